//! The sizes of the parts that each guess makes of a set of any size.
//!
//! A part of `m` secrets costs at least `2m - 1` more guesses, and one more for each secret
//! beyond those that two guesses can reach. A guess's floor is `3n - SAVINGS + excess`, where
//! the excess is small enough for the lanes of a vector.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x32};

use super::lanes::lanes_of;
use super::{Guesses, Prospect, Query, Vectors};
use crate::codes::{Code, LANES, MAX_GROUPS, MAX_LENGTH, bits, branches, clues_sharing, code_at};
use crate::symmetry::{Twins, takes_lowest};

/// The most that a guess saves on three guesses a secret: one a part, and two for a hit.
const SAVINGS: u32 = branches(MAX_LENGTH) as u32 + 2;
/// The most secrets whose counts and excess fit in a byte.
const BYTEFUL: usize = 255 - SAVINGS as usize;

/// For each clue but a home run, how many secrets give it to each guess of a block.
type Sizes<S> = [u16x32<S>; branches(MAX_LENGTH)];

#[inline(always)]
pub fn floor<S: Simd, const LENGTH: usize>(
    vectors: Vectors<S, LENGTH>,
    query: Query,
    work: &mut u64,
) -> u32 {
    let many = Many::new(vectors, query);
    let by_group = many.excess_by_group(work);
    let codes = query.codes;
    let mut absent = codes.interchangeable_digits();
    for run in &many.runs {
        absent &= !codes.groups[run.group];
    }
    let mut best = query.limit;
    // The most promising groups go first, so that the others need not be scored at all.
    let mut excess = by_group.iter().copied().min().unwrap_or(0);
    while many.total(excess.into()) < best {
        for (chunk, by_group) in by_group.as_chunks().0.iter().enumerate() {
            for lane in bits(lanes_of(vectors.load(by_group).simd_eq(excess))) {
                let group = chunk * LANES + lane;
                if many.total(excess.into()) < best && takes_lowest(codes.groups[group], absent) {
                    for block in codes.blocks_of(group) {
                        let (_, excess) = many.score(group, block, work);
                        best = best.min(many.total(excess.reduce_min()));
                    }
                }
            }
        }
        excess += 1;
        if excess == u8::MAX {
            break;
        }
    }
    best
}

#[inline(always)]
pub fn prospects<S: Simd, const LENGTH: usize>(
    vectors: Vectors<S, LENGTH>,
    query: Query,
    twins: &Twins,
    costs: &[u32],
    work: &mut u64,
) -> Vec<Prospect> {
    let many = Many::new(vectors, query);
    let by_group = many.excess_by_group(work);
    let too_much = (query.limit.saturating_add(SAVINGS)).saturating_sub(3 * query.set.len() as u32);
    let too_much = too_much.min(u16::MAX.into()) as u16;
    let mut prospects = Vec::new();
    for (group, &digits) in query.codes.groups.iter().enumerate() {
        if u16::from(by_group[group]) >= too_much || !twins.takes_lowest(digits) {
            continue;
        }
        for block in query.codes.blocks_of(group) {
            let (sizes, excess) = many.score(group, block, work);
            let possible = many.possible(group, block);
            for lane in bits(excess.simd_lt(too_much).to_bitmask() as u32) {
                let mut rank = 0;
                for sizes in &sizes[..branches(LENGTH)] {
                    rank += costs[usize::from(sizes[lane])];
                }
                *work += 8;
                prospects.push(Prospect {
                    guess: code_at(block, lane),
                    floor: many.total(excess[lane]),
                    rank,
                    is_possible: possible >> lane & 1 == 1,
                });
            }
        }
    }
    prospects
}

/// The secrets of one group.
struct Run<'a> {
    group: usize,
    secrets: &'a [Code],
}

struct Many<'a, S, const LENGTH: usize> {
    vectors: Vectors<S, LENGTH>,
    query: Query<'a>,
    runs: Vec<Run<'a>>,
}

impl<'a, S: Simd, const LENGTH: usize> Many<'a, S, LENGTH> {
    #[inline(always)]
    fn new(vectors: Vectors<S, LENGTH>, query: Query<'a>) -> Self {
        let codes = query.codes;
        let mut runs = Vec::with_capacity(query.set.len().min(MAX_GROUPS));
        for secrets in query
            .set
            .chunk_by(|&a, &b| codes.group(a) == codes.group(b))
        {
            let group = codes.group(secrets[0]);
            runs.push(Run { group, secrets });
        }
        Self {
            vectors,
            query,
            runs,
        }
    }

    #[inline(always)]
    fn total(&self, excess: u16) -> u32 {
        (3 * self.query.set.len() as u32 + u32::from(excess)).saturating_sub(SAVINGS)
    }

    /// The lanes of a block that hold one of the secrets.
    #[inline(always)]
    fn possible(&self, group: usize, block: usize) -> u32 {
        let mut lanes = 0;
        if let Ok(run) = self.runs.binary_search_by_key(&group, |run| run.group) {
            for &secret in self.runs[run].secrets {
                let secret = usize::from(secret);
                lanes |= u32::from(secret / LANES == block) << (secret % LANES);
            }
        }
        lanes
    }

    /// For each group, an excess that no order of its digits gets below: that of secrets
    /// spread evenly over the clues with their number of shared digits. 255 is no group.
    #[inline(always)]
    fn excess_by_group(&self, work: &mut u64) -> [u8; MAX_GROUPS] {
        let vectors = self.vectors;
        let codes = self.query.codes;
        let size = self.query.set.len();
        let mut by_group = [0; MAX_GROUPS];
        if size <= BYTEFUL {
            let chunks = &mut by_group.as_chunks_mut().0[..codes.groups.len().div_ceil(LANES)];
            for (chunk, by_group) in chunks.iter_mut().enumerate() {
                let mut sharing = [vectors.splat(0); MAX_LENGTH + 1];
                for run in &self.runs {
                    let shared = vectors.load(&codes.shared[run.group].as_chunks().0[chunk]);
                    let secrets = vectors.splat(run.secrets.len() as u8);
                    for (count, sum) in sharing[..=LENGTH].iter_mut().enumerate() {
                        *sum += shared
                            .simd_eq(count as u8)
                            .select(secrets, vectors.splat(0));
                    }
                }
                let hit = sharing[LENGTH].min(1);
                sharing[LENGTH] -= hit;
                let mut excess = vectors.splat(SAVINGS as u8) - hit - hit;
                for (count, &secrets) in sharing[..=LENGTH].iter().enumerate() {
                    let clues = clues_sharing(count, LENGTH);
                    excess -= secrets.min(clues as u8);
                    excess += secrets.saturating_sub(clues as u8 * self.query.branching.0 as u8);
                }
                excess.store_array(by_group);
                *work += 2 * self.runs.len() as u64;
            }
        }
        by_group[codes.groups.len()..].fill(u8::MAX);
        by_group
    }

    /// Each lane's sizes and excess. The excess is `u16::MAX` for a guess that may not be
    /// played or that tells nothing.
    #[inline(always)]
    fn score(&self, group: usize, block: usize, work: &mut u64) -> (Sizes<S>, u16x32<S>) {
        let simd = self.vectors.0;
        let possible = self.possible(group, block);
        let playable = match self.query.guesses {
            Guesses::Any => self.query.codes.blocks[block].filled,
            Guesses::StillPossible => possible,
        };
        let hit = self.vectors.keep(possible, self.vectors.splat(1));
        let mut sizes = [u16x32::splat(simd, 0); branches(MAX_LENGTH)];
        let mut runs = &self.runs[..];
        while !runs.is_empty() && playable != 0 {
            runs = self.tally(runs, group, block, &mut sizes);
        }
        sizes[branches(LENGTH) - clues_sharing(LENGTH, LENGTH)] -= widen(hit);
        *work += 24 + (self.query.set.len() + self.runs.len()) as u64;

        let mut excess = u16x32::splat(simd, SAVINGS as u16) - widen(hit + hit);
        let mut largest = u16x32::splat(simd, 0);
        for &size in &sizes[..branches(LENGTH)] {
            excess -= size.min(1);
            excess += size.saturating_sub(self.query.branching.0 as u16);
            excess += size.saturating_sub(self.query.branching.in_three_guesses() as u16);
            largest = largest.max(size);
        }
        let tells = largest.simd_lt(self.query.set.len() as u16).to_bitmask();
        let useful = fearless_simd::mask16x32::from_bitmask(simd, tells & u64::from(playable));
        (sizes, useful.select(excess, u16x32::splat(simd, u16::MAX)))
    }

    /// Counts as many runs as bytes can hold, a home run as all balls, and returns the others.
    #[inline(always)]
    fn tally<'r>(
        &self,
        mut runs: &'r [Run<'a>],
        group: usize,
        block: usize,
        sizes: &mut Sizes<S>,
    ) -> &'r [Run<'a>] {
        let vectors = self.vectors;
        let codes = self.query.codes;
        let places = vectors.load_places(&codes.blocks[block].digits);
        let shared_with = &codes.shared[group];
        // By shared digits: how many secrets in all, and how many with 1, 2, … strikes.
        let mut totals = [0; MAX_LENGTH + 1];
        let mut striking = [[vectors.splat(0); LENGTH]; MAX_LENGTH + 1];
        let mut counted = 0;
        while let [run, rest @ ..] = runs
            && counted + run.secrets.len() <= BYTEFUL
        {
            let shared = shared_with[run.group];
            let all_balls = vectors.splat(shared);
            let mut counts = striking[usize::from(shared)];
            for &secret in run.secrets {
                let clues = vectors.clues(&codes.weights[usize::from(secret)], &places) - all_balls;
                for (strikes, count) in counts.iter_mut().enumerate().skip(1) {
                    vectors.count(count, clues.simd_eq((strikes * LENGTH) as u8));
                }
            }
            striking[usize::from(shared)][1..].copy_from_slice(&counts[1..]);
            totals[usize::from(shared)] += run.secrets.len() as u8;
            counted += run.secrets.len();
            runs = rest;
        }
        let mut first = 0;
        for shared in 0..=LENGTH {
            let mut no_strike = vectors.splat(totals[shared]);
            for strikes in 1..clues_sharing(shared, LENGTH) {
                no_strike -= striking[shared][strikes];
                sizes[first + strikes] += widen(striking[shared][strikes]);
            }
            sizes[first] += widen(no_strike);
            first += clues_sharing(shared, LENGTH);
        }
        runs
    }
}

#[inline(always)]
fn widen<S: Simd>(bytes: u8x32<S>) -> u16x32<S> {
    let (low, high) = bytes.widen();
    low.combine(high)
}
