//! The loops that score 32 guesses at once, compiled for each length and instruction set.

mod few;
mod lanes;
mod many;

use fearless_simd::{Level, Simd, dispatch};

use crate::codes::{Code, Codes, LANES, branches};
use crate::symmetry::Twins;

/// The most secrets that [`Kernel::solve_few`] takes.
pub const FEW: usize = LANES;

/// Which guesses a strategy may play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guesses {
    /// Any legal guess.
    Any,
    /// Only the secrets that are still possible.
    StillPossible,
}

/// A question about a set of secrets. Totals of `limit` or more are of no interest.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub codes: &'a Codes,
    pub guesses: Guesses,
    pub set: &'a [Code],
    pub limit: u32,
}

/// A guess, with what the sizes of its parts say about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub guess: Code,
    /// No strategy that begins with the guess totals less.
    pub floor: u32,
    /// Lower for a guess that is likely to be better.
    pub rank: u32,
    pub is_possible: bool,
}

/// Each method adds to `work` about one unit for each secret scored against one block.
pub trait Kernel: Send + Sync {
    /// The optimal total of up to [`FEW`] secrets, or the limit if that is lower.
    fn solve_few(&self, query: Query, work: &mut u64) -> u32;

    /// A lower bound from looking one guess ahead.
    fn floor(&self, query: Query, work: &mut u64) -> u32;

    /// The guesses that tell something and whose floor is below the limit, leaving out most of
    /// those that only swap twins. A rank is the sum of `costs` over the sizes of the parts.
    fn prospects(
        &self,
        query: Query,
        twins: &Twins,
        costs: &[u32],
        work: &mut u64,
    ) -> Vec<Prospect>;
}

pub fn new(level: Level, length: usize) -> Box<dyn Kernel> {
    fn with<S: Simd>(simd: S, length: usize) -> Box<dyn Kernel> {
        match length {
            2 => Box::new(Vectors::<S, 2>(simd)),
            3 => Box::new(Vectors::<S, 3>(simd)),
            4 => Box::new(Vectors::<S, 4>(simd)),
            _ => Box::new(Vectors::<S, 5>(simd)),
        }
    }
    dispatch!(level, simd => with(simd, length))
}

/// The total of `size` secrets if every guess could hit one and split the rest in every way.
#[inline]
pub fn size_floor(size: u32, length: usize) -> u32 {
    let (mut total, mut left, mut found) = (0, size, 1);
    while left > 0 {
        total += left;
        left = left.saturating_sub(found);
        found *= branches(length) as u32;
    }
    total
}

#[derive(Clone, Copy)]
struct Vectors<S, const LENGTH: usize>(S);

impl<S: Simd, const LENGTH: usize> Kernel for Vectors<S, LENGTH> {
    fn solve_few(&self, query: Query, work: &mut u64) -> u32 {
        self.0.vectorize(
            #[inline(always)]
            || few::solve(*self, query, work),
        )
    }

    fn floor(&self, query: Query, work: &mut u64) -> u32 {
        self.0.vectorize(
            #[inline(always)]
            || match query.set.len() {
                ..=FEW => few::floor(*self, query, work),
                _ => many::floor(*self, query, work),
            },
        )
    }

    fn prospects(
        &self,
        query: Query,
        twins: &Twins,
        costs: &[u32],
        work: &mut u64,
    ) -> Vec<Prospect> {
        self.0.vectorize(
            #[inline(always)]
            || many::prospects(*self, query, twins, costs, work),
        )
    }
}
