//! The most different clues that one guess can get. With two tries left, each wins one secret.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::lanes::lanes_of;
use super::{Query, Vectors};
use crate::codes::{Code, Codes, LANES, MAX_LENGTH, bits, branches, clues_sharing};
use crate::symmetry::takes_lowest;

#[inline(always)]
pub fn most<S: Simd, const LENGTH: usize>(
    vectors: Vectors<S, LENGTH>,
    query: Query,
    out_loses: bool,
    work: &mut u64,
) -> u32 {
    let Query { codes, set, .. } = query;
    let size = set.len() as u32;
    let most_parts = branches(LENGTH) as u32 - u32::from(out_loses);
    let mut best = query.limit;
    for secrets in set.chunks(LANES) {
        if best >= size.min(most_parts + 1) {
            return best;
        }
        let places = vectors.load_secrets(codes, secrets);
        let parts = parts(vectors, query, &places, out_loses, work);
        let filled = u32::MAX >> (LANES - secrets.len());
        best = best.max(1 + u32::from(vectors.keep(filled, parts).reduce_max()));
    }

    let mut absent = codes.interchangeable_digits();
    for &secret in set {
        absent &= !codes.groups[codes.group(secret)];
    }
    for (chunk, groups) in codes.groups.chunks(LANES).enumerate() {
        if best >= size.min(most_parts) {
            break;
        }
        let most = parts_by_group(vectors, codes, set, chunk, out_loses);
        *work += u64::from(size);
        let filled = u32::MAX >> (LANES - groups.len());
        for lane in bits(filled & lanes_of(most.simd_gt(best as u8))) {
            if u32::from(most[lane]) > best && takes_lowest(groups[lane], absent) {
                for block in &codes.blocks[codes.blocks_of(chunk * LANES + lane)] {
                    let places = vectors.load_places(&block.digits);
                    let parts = parts(vectors, query, &places, out_loses, work);
                    best = best.max(vectors.keep(block.filled, parts).reduce_max().into());
                }
            }
        }
    }
    best
}

/// For the guess in each lane, how many clues can come after which the game goes on.
#[inline(always)]
fn parts<S: Simd, const LENGTH: usize>(
    vectors: Vectors<S, LENGTH>,
    Query { codes, set, .. }: Query,
    places: &[u8x32<S>; LENGTH],
    out_loses: bool,
    work: &mut u64,
) -> u8x32<S> {
    let mut seen = [vectors.splat(0); 4];
    for &secret in set {
        let clues = vectors.clues(&codes.weights[usize::from(secret)], places);
        vectors.see(&mut seen, clues);
    }
    *work += 8 + set.len() as u64;
    seen[0] &= vectors.splat(!u8::from(out_loses));
    vectors.parts(&seen)
}

/// For 32 groups, a number of such clues that no order of the group's digits exceeds.
#[inline(always)]
fn parts_by_group<S: Simd, const LENGTH: usize>(
    vectors: Vectors<S, LENGTH>,
    codes: &Codes,
    set: &[Code],
    chunk: usize,
    out_loses: bool,
) -> u8x32<S> {
    let mut sharing = [vectors.splat(0); MAX_LENGTH + 1];
    // Each count is cut back before it can overflow its byte.
    for secrets in set.chunks(128) {
        for &secret in secrets {
            let shared = vectors.load(&codes.shared[codes.group(secret)].as_chunks().0[chunk]);
            for (count, secrets) in sharing[..=LENGTH].iter_mut().enumerate() {
                vectors.count(secrets, shared.simd_eq(count as u8));
            }
        }
        for (count, secrets) in sharing[..=LENGTH].iter_mut().enumerate() {
            *secrets = (*secrets).min(clues_sharing(count, LENGTH) as u8);
        }
    }
    let mut parts = vectors.splat(0);
    for &secrets in &sharing[usize::from(out_loses)..=LENGTH] {
        parts += secrets;
    }
    parts
}
