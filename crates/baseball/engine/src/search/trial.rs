//! Bounding one guess after another on the same set.

use super::{Bound, EXACT, Search, Tables};
use crate::codes::Code;
use crate::kernel::{Branching, FEW, MAX_PARTS, Query, Splitter};

/// Enough to number the parts.
const PART_BITS: u32 = 5;

pub struct Trial<'a> {
    splitter: Splitter<'a>,
    pub branching: Branching,
    /// The secrets of `parts`, end to end.
    secrets: Vec<Code>,
    /// The parts of three or more secrets that have been looked at.
    parts: Vec<Part>,
    /// The size of the set, plus the bounds of all its parts.
    total: u32,
}

#[derive(Clone, Copy)]
struct Part {
    start: usize,
    size: usize,
    bound: Bound,
}

impl<'a> Trial<'a> {
    pub fn new(tables: &Tables, set: &'a [Code]) -> Self {
        Self {
            splitter: Splitter::new(&tables.codes, set),
            branching: Branching::widest(tables.codes.pool.length()),
            secrets: Vec::with_capacity(set.len()),
            parts: Vec::with_capacity(MAX_PARTS),
            total: 0,
        }
    }

    /// A lower bound for the strategies that begin with `guess`, from looking `depth` guesses
    /// ahead. It need not pass `limit`.
    ///
    /// All parts are raised a level at a time, so most guesses pass the limit on the cheap
    /// levels, before any large part has been solved.
    pub fn bound(&mut self, search: &mut Search, guess: Code, limit: u32, depth: u8) -> u32 {
        self.look_one_ahead(search, guess, limit);
        if depth == EXACT && self.total < limit {
            // Small parts first: what they add is the cheapest.
            self.parts.sort_by_key(|part| part.size);
            for level in [2, EXACT] {
                self.raise_by_shares(search, limit, level);
                for part in 0..self.parts.len() {
                    self.raise(search, part, limit, level);
                }
            }
        }
        self.total
    }

    fn look_one_ahead(&mut self, search: &mut Search, guess: Code, limit: u32) {
        let Tables { codes, kernel, .. } = search.tables;
        let branching = self.branching;
        let floor = |size: u16| branching.floor(size.into());
        kernel.split(codes, &mut self.splitter, guess);
        search.work += 20 + self.splitter.set.len() as u64 / 2;
        self.secrets.clear();
        self.parts.clear();
        let sizes = self.splitter.sizes;
        self.total = self.splitter.set.len() as u32 + sizes.into_iter().map(floor).sum::<u32>();

        let mut turns: [i32; MAX_PARTS] =
            std::array::from_fn(|part| urgency(sizes[part]) << PART_BITS | part as i32);
        while self.total < limit {
            let turn = turns.into_iter().fold(0, i32::max);
            if turn >> PART_BITS == 0 {
                break;
            }
            let part = turn as usize % (1 << PART_BITS);
            turns[part] = 0;
            let start = self.secrets.len();
            self.splitter.collect(part, &mut self.secrets);
            self.parts.push(Part {
                start,
                size: sizes[part].into(),
                bound: Bound {
                    total: floor(sizes[part]),
                    depth: 0,
                },
            });
            self.raise(search, self.parts.len() - 1, limit, 1);
        }
    }

    /// Asks each large part for only its share of what is missing to `limit`. The cost of a
    /// bound grows so steeply that several small raises are far cheaper than one large one.
    fn raise_by_shares(&mut self, search: &mut Search, limit: u32, level: u8) {
        let weight = |part: &Part| match part.size {
            size if size > FEW && part.bound.depth < level => size as u64,
            _ => 0,
        };
        let mut weight_left: u64 = self.parts.iter().map(weight).sum();
        for part in 0..self.parts.len() {
            let missing = u64::from(limit.saturating_sub(self.total));
            let share = match weight(&self.parts[part]) {
                0 => missing,
                weight => {
                    weight_left -= weight;
                    (missing * weight).div_ceil(weight_left + weight)
                }
            };
            self.raise(search, part, self.total + share as u32, level);
        }
    }

    /// Bounds one part at `level`, or only so far that the total reaches `goal`.
    #[inline]
    fn raise(&mut self, search: &mut Search, part: usize, goal: u32, level: u8) {
        let Part { start, size, bound } = &mut self.parts[part];
        if self.total < goal && bound.depth < level {
            let others = self.total - bound.total;
            let query = Query {
                branching: self.branching,
                ..search
                    .tables
                    .query(&self.secrets[*start..][..*size], goal - others)
            };
            let raised = search.bound(query, level);
            bound.depth = raised.depth;
            bound.total = bound.total.max(raised.total);
            self.total = others + bound.total;
        }
    }
}

/// Higher for the parts whose bounds rise the most for the work: those that fill one vector, then
/// the smaller ones, then the larger. 0 for a part whose floor is its total.
#[inline]
fn urgency(size: u16) -> i32 {
    const MIDDLE: i32 = 1 << 16;
    match usize::from(size) {
        ..=2 => 0,
        3..=FEW => MIDDLE + i32::from(size),
        _ => MIDDLE - i32::from(size),
    }
}
