//! The loops that score 32 guesses at once, compiled for each length and instruction set.

mod clues;
mod few;
mod lanes;
mod many;
mod split;

use fearless_simd::{Fallback, Simd};

pub use self::split::{MAX_PARTS, Splitter};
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

/// A question about a set of secrets. Answers that are no better than `limit` are of no interest.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub codes: &'a Codes,
    pub guesses: Guesses,
    pub set: &'a [Code],
    pub limit: u32,
    pub branching: Branching,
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

    /// The most different clues that a guess can get, or the limit if that is higher. An out
    /// that loses is not counted.
    fn most_clues(&self, query: Query, out_loses: bool, work: &mut u64) -> u32;

    /// Splits the splitter's set by `guess`.
    fn split(&self, codes: &Codes, splitter: &mut Splitter, guess: Code);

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

/// The kernel for the widest vector instructions that this processor has.
///
/// AVX-512 is passed over, because a block is 32 bytes, and so is SSE2, which cannot shuffle bytes.
pub fn fastest(length: usize) -> Box<dyn Kernel> {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return with(avx2, length);
    } else if let Some(sse) = fearless_simd::Level::new().as_sse4_2() {
        return with(sse, length);
    }
    #[cfg(target_arch = "aarch64")]
    if let Some(neon) = fearless_simd::Level::new().as_neon() {
        return with(neon, length);
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    if let Some(simd128) = fearless_simd::Level::new().as_wasm_simd128() {
        return with(simd128, length);
    }
    with(Fallback::new(), length)
}

/// A kernel for each instruction set that this processor has, and one without vectors.
#[cfg(test)]
pub fn every(length: usize) -> Vec<Box<dyn Kernel>> {
    let mut kernels = vec![fastest(length), with(Fallback::new(), length)];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    kernels.extend(
        fearless_simd::Level::new()
            .as_sse4_2()
            .map(|sse| with(sse, length)),
    );
    kernels
}

fn with<S: Simd>(simd: S, length: usize) -> Box<dyn Kernel> {
    match length {
        // No page offers this length.
        #[cfg(not(target_family = "wasm"))]
        2 => Box::new(Vectors::<S, 2>(simd)),
        3 => Box::new(Vectors::<S, 3>(simd)),
        4 => Box::new(Vectors::<S, 4>(simd)),
        5 => Box::new(Vectors::<S, 5>(simd)),
        _ => unreachable!("no rules have this length"),
    }
}

/// The most secrets of a set that two guesses can find, which holds for all its subsets too.
#[derive(Clone, Copy)]
pub struct Branching(pub u32);

impl Branching {
    /// If a guess could hit one secret and split the rest in every way.
    pub fn widest(length: usize) -> Self {
        Self(1 + branches(length) as u32)
    }

    pub fn in_three_guesses(self) -> u32 {
        self.0 * self.0
    }

    /// No `size` secrets total less.
    #[inline]
    pub fn floor(self, size: u32) -> u32 {
        let beyond = |found| size.saturating_sub(found);
        size + beyond(1) + beyond(self.0) + beyond(self.in_three_guesses())
    }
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

    fn most_clues(&self, query: Query, out_loses: bool, work: &mut u64) -> u32 {
        self.0.vectorize(
            #[inline(always)]
            || clues::most(*self, query, out_loses, work),
        )
    }

    fn split(&self, codes: &Codes, splitter: &mut Splitter, guess: Code) {
        self.0.vectorize(
            #[inline(always)]
            || split::split(*self, codes, splitter, guess),
        );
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
