//! Branch and bound over sets of secrets.
//!
//! A set's total is the fewest guesses, added up over its secrets, that find them all.

mod choice;
mod memo;
mod proofs;
mod trial;

use std::sync::atomic::{AtomicBool, Ordering};

use sutja_baseball::Pool;

pub use self::choice::Choice;
use self::memo::Bound;
pub use self::memo::{Memo, checksum, mix};
pub use self::proofs::{CheckpointError, Proofs};
use self::trial::Trial;
use crate::codes::{Code, Codes};
use crate::estimate;
use crate::kernel::{self, Branching, FEW, Guesses, Kernel, Prospect, Query};
use crate::symmetry::Symmetry;

/// A limit that every total is below.
pub const NO_LIMIT: u32 = 1 << 23;
/// The depth of a bound that is the total itself.
const EXACT: u8 = u8::MAX;
/// A set of up to this size is searched faster than it is looked up.
const NOT_REMEMBERED: usize = 8;
/// The width of a search that leaves out no guess.
pub const EVERY_GUESS: usize = usize::MAX;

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
            branching: Branching::widest(self.codes.pool.length()),
        }
    }

    /// One of each kind of guess that might total less than `limit`, the likely best first.
    pub fn prospects(&self, set: &[Code], limit: u32, work: &mut u64) -> Vec<Prospect> {
        self.prospects_for(self.query(set, limit), work)
    }

    fn prospects_for(&self, query: Query, work: &mut u64) -> Vec<Prospect> {
        let symmetry = Symmetry::new(&self.codes, query.set);
        *work += 1000 + 8 * query.set.len() as u64;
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
    /// How many of the likely best guesses are tried on a set of more than [`FEW`]. Short of
    /// [`EVERY_GUESS`], totals and bounds are those of a strategy that is so restricted.
    pub width: usize,
    pub proofs: Option<&'a Proofs>,
}

impl<'a> Search<'a> {
    pub fn new(tables: &'a Tables, memo: &'a Memo) -> Self {
        Self {
            tables,
            memo,
            work: 0,
            budget: u64::MAX,
            stop: None,
            width: EVERY_GUESS,
            proofs: None,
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
        self.bound(self.tables.query(set, limit), EXACT).total
    }

    /// As [`Self::solve`], for the strategies that begin with `guess`.
    pub fn solve_guess(&mut self, set: &[Code], guess: Code, limit: u32) -> u32 {
        let key = self
            .memo
            .key(set)
            .at_width(self.width_for(set))
            .after(guess);
        let known = self.proofs.and_then(|proofs| proofs.get(key));
        if let Some(known) = known.filter(|known| known.depth == EXACT || known.total >= limit) {
            return known.total;
        }
        let work_before = self.work;
        let total = Trial::new(self.tables, set).bound(self, guess, limit, EXACT);
        if let Some(proofs) = self.proofs.filter(|_| !self.gave_up()) {
            let depth = if total < limit { EXACT } else { 0 };
            proofs.offer(key, Bound { total, depth }, self.work - work_before);
        }
        total
    }

    /// A lower bound from looking `depth` guesses ahead, which need not pass `limit`.
    fn bound(&mut self, query: Query, depth: u8) -> Bound {
        let Query { set, limit, .. } = query;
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
        let key = (size > not_remembered).then(|| self.memo.key(set).at_width(self.width_for(set)));
        let proofs = self.proofs.filter(|_| size >= Proofs::FEWEST_SECRETS);
        let known = key.and_then(|key| self.memo.get(key).or_else(|| proofs?.get(key)));
        if let Some(known) = known
            && (known.depth >= depth || known.total >= limit)
        {
            return known;
        }
        let work_before = self.work;
        let floor = known.map_or(0, |known| known.total);
        let total = match depth {
            1 => tables.kernel.floor(query, &mut self.work),
            _ if size <= FEW => tables.kernel.solve_few(query, &mut self.work),
            _ => self.bound_every_guess(query, floor, depth),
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
            if let Some(proofs) = proofs {
                proofs.offer(key, bound, self.work - work_before);
            }
        }
        bound
    }

    fn width_for(&self, set: &[Code]) -> usize {
        if set.len() > FEW {
            self.width
        } else {
            EVERY_GUESS
        }
    }

    fn prospects(&mut self, mut query: Query) -> Vec<Prospect> {
        let width = self.width_for(query.set);
        if width != EVERY_GUESS {
            // Which guesses make the cut must not depend on the limit.
            query.limit = NO_LIMIT;
        }
        let mut prospects = self.tables.prospects_for(query, &mut self.work);
        prospects.truncate(width);
        prospects
    }

    fn bound_every_guess(&mut self, mut query: Query, floor: u32, depth: u8) -> u32 {
        let kernel = &self.tables.kernel;
        query.branching =
            Branching(kernel.most_clues(Query { limit: 0, ..query }, false, &mut self.work));
        let mut best = query.limit;
        let mut trial = Trial::new(self.tables, query.set);
        trial.branching = query.branching;
        for prospect in self.prospects(query) {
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
