//! Making a network by self-play.

mod checkpoint;
mod practice;
mod pruning;
mod tables;

use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::thread;

pub use practice::Tally;
use tables::Memory;

use crate::random::Random;

/// The moves of one round. Each round has its own dice, so a training can stop between any two.
const ROUND: u64 = 1_000_000;
/// The share of an error that undamped weights make up for, until the pruning and at the end.
const FIRST_RATE: f32 = 0.5;
const LAST_RATE: f32 = 0.05;

/// What decides a network. On one thread, the same plan gives the same bytes.
#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    pub moves: u64,
}

impl Plan {
    /// The moves before the pruning. The rest tune what it keeps, at a falling rate.
    fn growing_moves(self) -> u64 {
        (self.moves / 4 * 3).next_multiple_of(ROUND).min(self.moves)
    }
}

/// A training under way. It takes up to 800 MB.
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
        let is_pruned = |[seed, moves, played]: [u64; 3]| {
            played
                > Plan {
                    seed,
                    moves: moves.min(u64::MAX / 2),
                }
                .growing_moves()
        };
        let heading = checkpoint::read(tables, checkpoint, |heading| {
            if is_pruned(heading) {
                pruning::prune_all(tables);
            }
        })?;
        let [seed, moves, played] = heading;
        let can_change =
            !is_pruned(heading) && played.is_multiple_of(ROUND) && played <= plan.growing_moves();
        match seed == plan.seed && (moves == plan.moves || can_change) {
            true => Ok(Self {
                plan,
                memory,
                played,
            }),
            false => Err(checkpoint::invalid(&format!(
                "the checkpoint is of another training, with seed {seed} and {moves} moves"
            ))),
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
        let (plan, played, tables) = (self.plan, self.played, self.memory.tables());
        let moves = ROUND.min(plan.moves - played);
        if moves == 0 {
            return None;
        } else if played == plan.growing_moves() {
            pruning::prune(tables);
        }
        let tuned = played.saturating_sub(plan.growing_moves()) as f32;
        let to_tune = (plan.moves - plan.growing_moves()).max(1) as f32;
        let rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * (tuned / to_tune);
        let threads = threads.get() as u64;
        let practise = |thread| {
            let random = Random::new(&[plan.seed, played, thread]);
            practice::practise(tables, (moves + thread) / threads, rate, random)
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
