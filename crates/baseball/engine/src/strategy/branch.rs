use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::round::Round;
use crate::codes::Code;
use crate::search::{EVERY_GUESS, NO_LIMIT, Search, Tables};

/// The secrets that give one clue to the first guess. Several threads try guesses on it at once.
pub struct Branch {
    pub set: Vec<Code>,
    /// The likely best first, each with the total that it is proved to take at least.
    guesses: Vec<(Code, AtomicU32)>,
    best: Mutex<Best>,
}

/// The lowest total so far. A tie goes to the earlier guess and then the narrower search,
/// whichever thread ends first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Best {
    pub total: u32,
    index: usize,
    /// Of the search that found it.
    pub width: usize,
    pub guess: Code,
}

impl Branch {
    pub fn new(tables: &Tables, set: Vec<Code>) -> Self {
        let prospects = tables.prospects(&set, NO_LIMIT, &mut 0).into_iter();
        Self {
            set,
            guesses: prospects
                .map(|prospect| (prospect.guess, prospect.floor.into()))
                .collect(),
            best: Mutex::new(Best {
                total: NO_LIMIT,
                index: 0,
                guess: 0,
                width: EVERY_GUESS,
            }),
        }
    }

    /// How many guesses there are to try.
    pub fn guesses(&self) -> usize {
        self.guesses.len()
    }

    /// `None` if the search gave up.
    pub fn try_guess(&self, search: &mut Search, index: usize, round: Round) -> Option<()> {
        let (guess, ref floor) = self.guesses[index];
        let width = round.width;
        let best = self.best();
        let wins_ties = (index, width) < (best.index, best.width);
        let limit = best.total - best.total / 1000 * round.slack + u32::from(wins_ties);
        if floor.load(Relaxed) >= limit {
            return Some(());
        }
        search.width = width;
        let total = search.solve_guess(&self.set, guess, limit);
        if search.gave_up() {
            return None;
        }
        if total < limit {
            let mut best = self.lock();
            *best = best.min(Best {
                total,
                index,
                width,
                guess,
            });
        }
        if width == EVERY_GUESS {
            floor.fetch_max(total, Relaxed);
        }
        Some(())
    }

    pub fn best(&self) -> Best {
        *self.lock()
    }

    /// No strategy totals less.
    pub fn floor(&self) -> u32 {
        self.floors().min().unwrap_or(0)
    }

    /// How many guesses might still beat the best.
    pub fn open_guesses(&self) -> usize {
        let best = self.best().total;
        self.floors().filter(|&floor| floor < best).count()
    }

    fn floors(&self) -> impl Iterator<Item = u32> {
        self.guesses.iter().map(|(_, floor)| floor.load(Relaxed))
    }

    fn lock(&self) -> MutexGuard<'_, Best> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
