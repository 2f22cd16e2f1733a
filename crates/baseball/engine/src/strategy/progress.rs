use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::Opening;
use super::branch::Branch;
use crate::search::{CheckpointError, NO_LIMIT, Proofs};

/// Lets another thread watch one search, save it and stop it.
#[derive(Default)]
pub struct Progress {
    pub(super) openings: OnceLock<Vec<Opening>>,
    pub(super) proofs: Proofs,
    pub(super) is_stopped: AtomicBool,
    pub(super) has_enough: AtomicBool,
}

/// What a search knows so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// No strategy totals less.
    pub floor: u32,
    /// The total of the best strategy found, once there is one.
    pub best: Option<u32>,
    /// How many second guesses there are, up to symmetry, and how many might still do better.
    pub guesses: usize,
    pub open_guesses: usize,
}

impl Progress {
    /// Goes on from what [`Self::checkpoint`] gave for the same `rules`.
    pub fn resume(checkpoint: &[u8], rules: &str) -> Result<Self, CheckpointError> {
        Ok(Self {
            proofs: Proofs::read(checkpoint, rules)?,
            ..Self::default()
        })
    }

    /// `rules` is a line that names the pool, and the guesses allowed unless any are.
    pub fn checkpoint(&self, rules: &str) -> Vec<u8> {
        self.proofs.write(rules)
    }

    /// `None` until the search has begun.
    pub fn bounds(&self) -> Option<Bounds> {
        let openings = self.openings.get()?;
        let branches = || openings.iter().flat_map(|opening| &opening.branches);
        let best = openings.iter().map(Opening::best).min();
        Some(Bounds {
            floor: openings.iter().map(Opening::floor).min()?,
            best: best.filter(|&total| total < NO_LIMIT),
            guesses: branches().map(Branch::guesses).sum(),
            open_guesses: branches().map(Branch::open_guesses).sum(),
        })
    }

    /// Makes the search return the best strategy found, as soon as it has one.
    pub fn settle_for_best(&self) {
        self.has_enough.store(true, Relaxed);
    }

    /// Makes the search return soon, without a strategy.
    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
        self.settle_for_best();
    }
}
