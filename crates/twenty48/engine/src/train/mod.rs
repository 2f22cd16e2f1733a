//! Making a network by self-play.

mod checkpoint;
mod learner;
pub mod model;
mod practice;
mod pruning;
mod tables;

use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::thread;

use learner::Learner;
pub use practice::Tally;
use tables::Memory;

use crate::endgame;
use crate::random::Random;

/// The moves of one round. Each round has its own dice, so a training can stop between any two.
const ROUND: u64 = if cfg!(test) { 10_000 } else { 1_000_000 };
/// How far undamped weights go toward making up for an error: at first, from [`SETTLING`] moves
/// until the pruning, and at the end. With nothing damped yet, the full rate would diverge.
const FIRST_RATE: f32 = 0.55;
const SETTLED_RATE: f32 = 1.0;
const LAST_RATE: f32 = 0.02;
const SETTLING: u64 = 40_000_000;
/// The endgame tables that each thread keeps.
const ENDGAME_BYTES: usize = 400 << 20;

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
        moves: 4_800_000_000,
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

/// A training under way. It takes up to 1.6 GB, and 0.4 GB for each thread.
pub struct Trainer {
    plan: Plan,
    memory: Memory,
    played: u64,
    /// For each thread.
    endgames: Vec<endgame::Tables>,
}

impl Trainer {
    pub fn new(plan: Plan) -> io::Result<Self> {
        let memory = Memory::new()?;
        Ok(Self {
            plan,
            memory,
            played: 0,
            endgames: Vec::new(),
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
                endgames: Vec::new(),
            })
        } else {
            Err(checkpoint::invalid(&format!(
                "the checkpoint is of another training, with seed {seed} and {moves} moves"
            )))
        }
    }

    pub fn save(&mut self, checkpoint: impl Write) -> io::Result<()> {
        let heading = [self.plan.seed, self.plan.moves, self.played];
        let is_pruned = self.played > self.plan.growing_moves();
        checkpoint::write(heading, self.memory.tables(), is_pruned, checkpoint)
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
        self.endgames
            .resize_with(threads.get(), || endgame::Tables::new(ENDGAME_BYTES));
        self.played += moves;
        let mut learners = (0..).zip(&mut self.endgames).map(|(thread, endgames)| {
            let random = Random::new(&[plan.seed, played, thread]);
            let moves = (moves + thread) / threads.get() as u64;
            Learner::new(tables, endgames, rate, random, moves)
        });
        let own = learners.next()?;
        thread::scope(|scope| {
            let spawn = |learner| scope.spawn(move || practice::practise(learner));
            let others: Vec<_> = learners.map(spawn).collect();
            let mut tally = practice::practise(own);
            for other in others {
                let other = other.join().expect("practice does not panic");
                tally.games += other.games;
                tally.won += other.won;
            }
            Some(tally)
        })
    }
}
