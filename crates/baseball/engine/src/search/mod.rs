//! Branch and bound over sets of secrets.
//!
//! A set's total is the fewest guesses, added up over its secrets, that find them all.

mod choice;
mod memo;

use std::sync::atomic::{AtomicBool, Ordering};

use fearless_simd::Level;
use sutja_baseball::Pool;

pub use self::choice::Choice;
use self::memo::Bound;
pub use self::memo::{Memo, mix};
use crate::codes::{CLUE_NUMBERS, Code, Codes, home_run};
use crate::estimate;
use crate::kernel::{self, FEW, Guesses, Kernel, Prospect, Query, size_floor};
use crate::symmetry::Symmetry;

/// A limit that every total is below.
pub const NO_LIMIT: u32 = 1 << 23;
/// The depth of a bound that is the total itself.
const EXACT: u8 = u8::MAX;

/// What never changes during a search, and can be shared between threads.
pub struct Tables {
    pub codes: Codes,
    pub costs: Vec<u32>,
    guesses: Guesses,
    kernel: Box<dyn Kernel>,
}

impl Tables {
    pub fn new(pool: Pool, guesses: Guesses, level: Level) -> Self {
        let codes = Codes::new(pool);
        Self {
            costs: estimate::costs(pool.length(), codes.end()),
            codes,
            guesses,
            kernel: kernel::new(level, pool.length()),
        }
    }

    fn query<'a>(&'a self, set: &'a [Code], limit: u32) -> Query<'a> {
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
        prospects.sort_unstable_by_key(|prospect| (prospect.rank, prospect.guess));
        prospects
    }
}

pub struct Search<'a> {
    tables: &'a Tables,
    memo: &'a mut Memo,
    pub work: u64,
    pub budget: u64,
    pub stop: Option<&'a AtomicBool>,
}

/// The secrets that give one clue.
struct Part<'a> {
    set: &'a [Code],
    bound: Bound,
}

impl<'a> Search<'a> {
    pub fn new(tables: &'a Tables, memo: &'a mut Memo) -> Self {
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
        self.bound_guess(set, guess, limit, EXACT, &mut Vec::new())
    }

    /// A lower bound from looking `depth` guesses ahead, which need not pass `limit`.
    fn bound(&mut self, set: &[Code], limit: u32, depth: u8) -> Bound {
        let (tables, size) = (self.tables, set.len());
        let depth = if size <= FEW && depth > 1 {
            EXACT
        } else {
            depth
        };
        if size <= 2 {
            return Bound {
                total: 2 * size as u32 - 1,
                depth: EXACT,
            };
        }
        let key = (size > 8).then(|| self.memo.key(set));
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
        let (mut best, mut buffer) = (limit, Vec::new());
        for prospect in self.tables.prospects(set, limit, &mut self.work) {
            if best <= floor || self.gave_up() {
                break;
            }
            if prospect.floor < best {
                best = best.min(self.bound_guess(set, prospect.guess, best, depth, &mut buffer));
            }
        }
        best
    }

    /// Raises the bounds of all of a guess's parts a level at a time. Most guesses pass the
    /// limit on the cheap levels, before any large part has been solved.
    fn bound_guess(
        &mut self,
        set: &[Code],
        guess: Code,
        limit: u32,
        depth: u8,
        buffer: &mut Vec<Code>,
    ) -> u32 {
        let mut parts = self.parts(set, guess, buffer);
        let mut total = set.len() as u32 + parts.iter().map(|part| part.bound.total).sum::<u32>();
        let levels = (1..depth.min(3)).chain((depth == EXACT).then_some(EXACT));
        for level in levels {
            for part in parts.iter_mut().filter(|part| part.bound.depth < level) {
                if total >= limit || self.gave_up() {
                    return total.max(limit);
                }
                let others = total - part.bound.total;
                let bound = self.bound(part.set, limit - others, level);
                part.bound = Bound {
                    total: bound.total.max(part.bound.total),
                    ..bound
                };
                total = others + part.bound.total;
            }
        }
        total
    }

    /// The parts, the largest first, each bounded by its size.
    fn parts<'b>(&mut self, set: &[Code], guess: Code, buffer: &'b mut Vec<Code>) -> Vec<Part<'b>> {
        let codes = &self.tables.codes;
        let length = codes.pool.length();
        self.work += 40 + 3 * set.len() as u64;
        buffer.resize(CLUE_NUMBERS * set.len(), 0);
        let mut sizes = [0; CLUE_NUMBERS];
        for &secret in set {
            let clue = usize::from(codes.clue(guess, secret));
            buffer[clue * set.len() + sizes[clue]] = secret;
            sizes[clue] += 1;
        }
        sizes[usize::from(home_run(length))] = 0;
        let sets = buffer
            .chunks(set.len())
            .zip(sizes)
            .filter(|&(_, size)| size > 0);
        let part = |(room, size): (&'b [Code], usize)| Part {
            set: &room[..size],
            bound: Bound {
                total: size_floor(size as u32, length),
                depth: if size <= 2 { EXACT } else { 0 },
            },
        };
        let mut parts = Vec::with_capacity(20);
        parts.extend(sets.map(part));
        parts.sort_by_key(|part| std::cmp::Reverse(part.set.len()));
        parts
    }
}
