//! Steps on one byte for each of 32 guesses.
//!
//! They and their callers are always inlined, and loop without closures, because only code that
//! is inlined into `Simd::vectorize` is compiled with the wider instructions.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x16, u8x32};

use super::Vectors;
use crate::codes::{Code, Codes, LANES, MAX_LENGTH, Weights, home_run};

/// A bit for each clue number that a lane has met, eight numbers to a vector.
pub type Seen<S> = [u8x32<S>; 4];

impl<S: Simd, const LENGTH: usize> Vectors<S, LENGTH> {
    /// How many vectors of [`Seen`] hold a clue other than a home run.
    const SEEN_VECTORS: usize = (LENGTH * LENGTH - 1) / 8 + 1;

    #[inline(always)]
    pub fn splat(self, byte: u8) -> u8x32<S> {
        u8x32::splat(self.0, byte)
    }

    #[inline(always)]
    pub fn load(self, bytes: &[u8; LANES]) -> u8x32<S> {
        u8x32::load_array_ref(self.0, bytes)
    }

    #[inline(always)]
    pub fn load_places(self, digits: &[[u8; LANES]; MAX_LENGTH]) -> [u8x32<S>; LENGTH] {
        let mut places = [self.splat(0); LENGTH];
        for (place, digits) in places.iter_mut().zip(digits) {
            *place = self.load(digits);
        }
        places
    }

    /// The digits of up to 32 secrets.
    #[inline(always)]
    pub fn load_secrets(self, codes: &Codes, set: &[Code]) -> [u8x32<S>; LENGTH] {
        let mut places = [[0; LANES]; MAX_LENGTH];
        for (lane, &secret) in (0..LANES).zip(set) {
            for (place, &digit) in places.iter_mut().zip(&codes.digits(secret)[..LENGTH]) {
                place[lane] = digit;
            }
        }
        self.load_places(&places)
    }

    /// `value` in the lanes whose bit is set, and 0 in the others.
    #[inline(always)]
    pub fn keep(self, lanes: u32, value: u8x32<S>) -> u8x32<S> {
        mask8x32::from_bitmask(self.0, lanes.into()).select(value, self.splat(0))
    }

    /// Adds one in the lanes where `hit` is set.
    #[inline(always)]
    pub fn count(self, counter: &mut u8x32<S>, hit: mask8x32<S>) {
        *counter -= hit.select(self.splat(u8::MAX), self.splat(0));
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16], indices: u8x32<S>) -> u8x32<S> {
        u8x32::block_splat(u8x16::load_array_ref(self.0, table)).swizzle_dyn_within_blocks(indices)
    }

    /// The clue's number between one code and the code in each lane.
    #[inline(always)]
    pub fn clues(self, weights: &Weights, places: &[u8x32<S>; LENGTH]) -> u8x32<S> {
        let mut clues = self.splat(0);
        for (by_digit, &digits) in weights.iter().zip(places) {
            clues += self.look_up(by_digit, digits);
        }
        clues
    }

    #[inline(always)]
    pub fn see(self, seen: &mut Seen<S>, clues: u8x32<S>) {
        const BIT: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
        for (index, seen) in seen[..Self::SEEN_VECTORS].iter_mut().enumerate() {
            *seen |= self.look_up(&BIT, (clues - 8 * index as u8).min(8));
        }
    }

    /// How many clues other than a home run each lane has met.
    #[inline(always)]
    pub fn parts(self, seen: &Seen<S>) -> u8x32<S> {
        let counted = (!(1_u32 << home_run(LENGTH))).to_le_bytes();
        let mut parts = self.splat(0);
        for (&seen, counted) in seen[..Self::SEEN_VECTORS].iter().zip(counted) {
            parts += (seen & counted).count_ones();
        }
        parts
    }
}

#[inline(always)]
pub fn lanes_of<S: Simd>(mask: mask8x32<S>) -> u32 {
    mask.to_bitmask() as u32
}
