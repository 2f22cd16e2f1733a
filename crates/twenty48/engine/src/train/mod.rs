//! Making a network by self-play.

mod checkpoint;
pub mod model;
mod practice;
mod pruning;
mod tables;

use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::thread;

use practice::Lesson;
pub use practice::Tally;
use tables::Memory;

use crate::random::Random;

/// The moves of one round. Each round has its own dice, so a training can stop between any two.
const ROUND: u64 = if cfg!(test) { 10_000 } else { 1_000_000 };
/// The share of an error that undamped weights make up for: at first, from [`SETTLING`] moves
/// until the pruning, and at the end.
const FIRST_RATE: f32 = 0.5;
const SETTLED_RATE: f32 = 0.15;
const LAST_RATE: f32 = 0.01;
const SETTLING: u64 = 400_000_000;
/// From this many moves on, the network reaches 16384 often enough to drill the way to 32768.
const DRILLING: u64 = 800_000_000;
const DRILLS: usize = 128;

/// What decides a network. On one thread, the same plan gives the same bytes.
#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    pub moves: u64,
}

impl Plan {
    /// The plan of [`crate::WEIGHTS`].
    pub const SHIPPED: Self = Self {
        seed: 2048,
        moves: 1_280_000_000,
    };
    /// Weeks of training, and far from any overflow.
    pub const MOST_MOVES: u64 = 1_000_000_000_000;

    /// The moves before the pruning. The rest tune what it keeps, at a falling rate.
    fn growing_moves(self) -> u64 {
        (self.moves - self.moves / 4)
            .next_multiple_of(ROUND)
            .min(self.moves)
    }

    fn rate(self, played: u64) -> f32 {
        let growing = self.growing_moves();
        let rate = if played.min(growing) < SETTLING {
            FIRST_RATE
        } else {
            SETTLED_RATE
        };
        let tuned = played.saturating_sub(growing) as f32 / (self.moves - growing).max(1) as f32;
        rate + (LAST_RATE - rate) * tuned
    }
}

/// A training under way. It takes up to 1.6 GB.
pub struct Trainer {
    plan: Plan,
    memory: Memory,
    played: u64,
}

impl Trainer {
    pub fn new(plan: Plan) -> io::Result<Self> {
        let memory = Memory::new()?;
        Ok(Self {
            plan,
            memory,
            played: 0,
        })
    }

    /// Goes on from what [`Self::save`] wrote. Until the pruning, the plan may change its length.
    pub fn resume(plan: Plan, checkpoint: impl Read) -> io::Result<Self> {
        let mut memory = Memory::new()?;
        let tables = memory.tables();
        let is_pruned =
            |[seed, moves, played]: [u64; 3]| played > Plan { seed, moves }.growing_moves();
        let heading = checkpoint::read(tables, checkpoint, |heading| {
            if is_pruned(heading) {
                pruning::prune_all(tables);
            }
        })?;
        let [seed, moves, played] = heading;
        let can_change =
            !is_pruned(heading) && played.is_multiple_of(ROUND) && played <= plan.growing_moves();
        if seed == plan.seed && played <= moves && (moves == plan.moves || can_change) {
            Ok(Self {
                plan,
                memory,
                played,
            })
        } else {
            Err(checkpoint::invalid(&format!(
                "the checkpoint is of another training, with seed {seed} and {moves} moves"
            )))
        }
    }

    pub fn save(&mut self, checkpoint: impl Write) -> io::Result<()> {
        let heading = [self.plan.seed, self.plan.moves, self.played];
        checkpoint::write(heading, self.memory.tables(), checkpoint)
    }

    /// The network as it stands, as a file for [`crate::Network::read`].
    pub fn network_file(&mut self) -> Vec<u8> {
        pruning::network_file(self.memory.tables())
    }

    pub fn moves_played(&self) -> u64 {
        self.played
    }

    /// Plays the next round, unless the plan is done.
    pub fn play_round(&mut self, threads: NonZeroUsize) -> Option<Tally> {
        let plan = self.plan;
        let played = self.played;
        let tables = self.memory.tables();
        let moves = ROUND.min(plan.moves - played);
        if moves == 0 {
            return None;
        } else if played == plan.growing_moves() {
            pruning::prune(tables);
        }
        let rate = plan.rate(played);
        let drills = if played < DRILLING { 0 } else { DRILLS };
        let threads = threads.get() as u64;
        let practise = |thread| {
            let random = Random::new(&[plan.seed, played, thread]);
            let moves = (moves + thread) / threads;
            practice::practise(
                tables,
                Lesson {
                    moves,
                    rate,
                    drills,
                },
                random,
            )
        };
        self.played += moves;
        thread::scope(|scope| {
            let spawn = |thread| scope.spawn(move || practise(thread));
            let others: Vec<_> = (1..threads).map(spawn).collect();
            let mut tally = practise(0);
            for other in others {
                let other = other.join().expect("practice does not panic");
                tally.games += other.games;
                tally.moves += other.moves;
            }
            Some(tally)
        })
    }
}
