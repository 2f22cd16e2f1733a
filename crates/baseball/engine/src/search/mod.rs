//! Branch and bound over sets of secrets.
//!
//! A set's total is the fewest guesses, added up over its secrets, that find them all.

mod choice;
mod memo;
mod trial;

use std::sync::atomic::{AtomicBool, Ordering};

use sutja_baseball::Pool;

pub use self::choice::Choice;
use self::memo::Bound;
pub use self::memo::{Memo, mix};
use self::trial::Trial;
use crate::codes::{Code, Codes};
use crate::estimate;
use crate::kernel::{self, FEW, Guesses, Kernel, Prospect, Query};
use crate::symmetry::Symmetry;

/// A limit that every total is below.
pub const NO_LIMIT: u32 = 1 << 23;
/// The depth of a bound that is the total itself.
const EXACT: u8 = u8::MAX;
/// A set of up to this size is searched faster than it is looked up.
const NOT_REMEMBERED: usize = 8;

/// What never changes during a search, and can be shared between threads.
pub struct Tables {
    pub codes: Codes,
    pub costs: Vec<u32>,
    guesses: Guesses,
    pub kernel: Box<dyn Kernel>,
}

impl Tables {
    pub fn new(pool: Pool, guesses: Guesses) -> Self {
        Self::with_kernel(pool, guesses, kernel::fastest(pool.length()))
    }

    pub fn with_kernel(pool: Pool, guesses: Guesses, kernel: Box<dyn Kernel>) -> Self {
        let codes = Codes::new(pool);
        Self {
            costs: estimate::costs(pool.length(), codes.end()),
            codes,
            guesses,
            kernel,
        }
    }

    pub fn query<'a>(&'a self, set: &'a [Code], limit: u32) -> Query<'a> {
        Query {
            codes: &self.codes,
            guesses: self.guesses,
            set,
            limit,
        }
    }

    /// One of each kind of guess that might total less than `limit`, the likely best first.
    pub fn prospects(&self, set: &[Code], limit: u32, work: &mut u64) -> Vec<Prospect> {
        let symmetry = Symmetry::new(&self.codes, set);
        *work += 1000 + 8 * set.len() as u64;
        let query = self.query(set, limit);
        let mut prospects = self
            .kernel
            .prospects(query, &symmetry.twins, &self.costs, work);
        prospects.retain(|prospect| symmetry.is_representative(prospect.guess));
        prospects.sort_by_key(|prospect| prospect.rank);
        prospects
    }
}

pub struct Search<'a> {
    tables: &'a Tables,
    memo: &'a Memo,
    /// About one unit for each secret scored against one block of guesses.
    pub work: u64,
    pub budget: u64,
    pub stop: Option<&'a AtomicBool>,
}

impl<'a> Search<'a> {
    pub fn new(tables: &'a Tables, memo: &'a Memo) -> Self {
        Self {
            tables,
            memo,
            work: 0,
            budget: u64::MAX,
            stop: None,
        }
    }

    pub fn tables(&self) -> &'a Tables {
        self.tables
    }

    /// Once this is true, results mean nothing and are not remembered.
    pub fn gave_up(&self) -> bool {
        self.work > self.budget || self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }

    /// The optimal total if it is below `limit`, and otherwise at least `limit`.
    pub fn solve(&mut self, set: &[Code], limit: u32) -> u32 {
        self.bound(set, limit, EXACT).total
    }

    /// As [`Self::solve`], for the strategies that begin with `guess`.
    pub fn solve_guess(&mut self, set: &[Code], guess: Code, limit: u32) -> u32 {
        Trial::new(self.tables, set).bound(self, guess, limit, EXACT)
    }

    /// A lower bound from looking `depth` guesses ahead, which need not pass `limit`.
    fn bound(&mut self, set: &[Code], limit: u32, depth: u8) -> Bound {
        let tables = self.tables;
        let size = set.len();
        if size <= 2 {
            return Bound {
                total: 2 * size as u32 - 1,
                depth: EXACT,
            };
        }
        let depth = if size <= FEW && depth > 1 {
            EXACT
        } else {
            depth
        };
        // A floor of one vector is found again faster than its slot is fetched.
        let not_remembered = if depth == 1 { FEW } else { NOT_REMEMBERED };
        let key = (size > not_remembered).then(|| self.memo.key(set));
        let known = key.and_then(|key| self.memo.get(key));
        if let Some(known) = known
            && (known.depth >= depth || known.total >= limit)
        {
            return known;
        }
        let floor = known.map_or(0, |known| known.total);
        let total = match depth {
            1 => tables
                .kernel
                .floor(tables.query(set, limit), &mut self.work),
            _ if size <= FEW => tables
                .kernel
                .solve_few(tables.query(set, limit), &mut self.work),
            _ => self.bound_every_guess(set, floor, limit, depth),
        };
        let bound = Bound {
            total: total.max(floor),
            // A search that stopped at its limit may prove more under a higher one.
            depth: if total < limit {
                depth
            } else {
                known.map_or(0, |known| known.depth)
            },
        };
        if let Some(key) = key
            && !self.gave_up()
        {
            self.memo.put(key, bound);
        }
        bound
    }

    fn bound_every_guess(&mut self, set: &[Code], floor: u32, limit: u32, depth: u8) -> u32 {
        let mut best = limit;
        let mut trial = Trial::new(self.tables, set);
        for prospect in self.tables.prospects(set, limit, &mut self.work) {
            if best <= floor || self.gave_up() {
                break;
            }
            if prospect.floor < best {
                best = best.min(trial.bound(self, prospect.guess, best, depth));
            }
        }
        best
    }
}
