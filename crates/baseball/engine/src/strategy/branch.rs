use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::codes::Code;
use crate::kernel::Prospect;
use crate::search::{Choice, NO_LIMIT, Search, Tables};

/// The secrets that give one clue to the first guess. Several threads try guesses on it at once.
pub struct Branch {
    pub set: Vec<Code>,
    prospects: Vec<Prospect>,
    /// The lowest total so far, above its prospect's index. So a tie goes to the earlier
    /// prospect, whichever thread ends first.
    best: AtomicU64,
}

impl Branch {
    pub fn new(tables: &Tables, set: Vec<Code>) -> Self {
        Self {
            prospects: tables.prospects(&set, NO_LIMIT, &mut 0),
            set,
            best: AtomicU64::new(u64::from(NO_LIMIT) << 32),
        }
    }

    /// How many guesses there are to try.
    pub fn guesses(&self) -> usize {
        self.prospects.len()
    }

    /// A guess at how long a try takes: the likely best guesses are the hardest to refute.
    pub fn effort(&self, index: usize) -> u64 {
        (self.set.len() as u64).pow(3) / (index as u64 + 4)
    }

    /// `None` if the search gave up.
    pub fn try_guess(&self, search: &mut Search, index: usize) -> Option<()> {
        let (total, best_index) = self.standing();
        let limit = total + u32::from(index < best_index);
        let Prospect { guess, floor, .. } = self.prospects[index];
        if floor < limit {
            let total = search.solve_guess(&self.set, guess, limit);
            if total < limit {
                self.best
                    .fetch_min(u64::from(total) << 32 | index as u64, Relaxed);
            }
        }
        (!search.gave_up()).then_some(())
    }

    /// Of the guesses tried so far.
    pub fn best(&self) -> Choice {
        let (total, index) = self.standing();
        let guess = self.prospects[index].guess;
        Choice { guess, total }
    }

    fn standing(&self) -> (u32, usize) {
        let best = self.best.load(Relaxed);
        ((best >> 32) as u32, best as u32 as usize)
    }
}
