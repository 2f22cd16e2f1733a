//! The weights while they learn.

use std::io;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use memmap2::MmapMut;
use prefetch_index::prefetch_index;
use zerocopy::FromBytes;

use crate::grid::Grid;
use crate::network::shape::{FEATURES, STEMS, TIPS_PER_STEM, features, swap_bits};

pub(super) const TIPS: usize = STEMS * TIPS_PER_STEM;
/// Every tip, then every stem.
pub(super) const ENTRIES: usize = TIPS + STEMS;

/// Zeroed memory for the [`Tables`].
pub(super) struct Memory(MmapMut);

impl Memory {
    pub fn new() -> io::Result<Self> {
        let memory = MmapMut::map_anon(3 * ENTRIES * size_of::<u32>())?;
        // Look-ups are scattered, and small pages would miss the address cache on most.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Self(memory))
    }

    pub fn tables(&mut self) -> Tables<'_> {
        let (weights, errors) = self.0.split_at_mut(ENTRIES * size_of::<u32>());
        Tables {
            weights: FromBytes::mut_from_bytes(weights).expect("pages are aligned"),
            errors: FromBytes::mut_from_bytes(errors).expect("pages are aligned"),
        }
    }
}

/// Threads share these without locks: now and then one overwrites another's small step.
#[derive(Clone, Copy)]
pub(super) struct Tables<'a> {
    weights: &'a [AtomicU32; ENTRIES],
    errors: &'a [[AtomicU32; 2]; ENTRIES],
}

/// A weight in fixed point. Its lowest byte is its damping, so a step touches no other memory.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Weight(pub i32);

impl Weight {
    const DOUBLING: f32 = (1 << 26) as f32;
    /// Zero, and so damped that it stays zero.
    pub const PRUNED: Self = Self(u8::MAX as i32);

    pub fn doublings(self) -> f32 {
        self.damped(0).0 as f32 / Self::DOUBLING
    }

    fn damped(self, damping: u8) -> Self {
        Self(self.0 & !0xff | i32::from(damping))
    }

    /// From 0, for a pruned weight, to 255.
    fn mobility(self) -> i32 {
        !self.0 & 0xff
    }
}

/// The sum of a sample of the errors that a weight has had a part in, and the sum of their sizes.
#[derive(Clone, Copy, Default)]
pub(super) struct Errors {
    pub net: f32,
    pub gross: f32,
}

/// Where a feature's tip is kept. The entries for small tiles, which change with every move,
/// share cache lines and pages.
#[inline(always)]
pub(super) fn tip_place(feature: u32) -> u32 {
    swap_bits(feature, 0xccc, 10)
}

/// Where a stem is kept, in the same manner.
#[inline(always)]
pub(super) fn stem_place(stem: u32) -> u32 {
    TIPS as u32 | swap_bits(stem, 0xcc, 6)
}

/// The entries that add up to a grid's value.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Places {
    tips: [u32; FEATURES],
    stems: [u32; FEATURES],
}

impl Places {
    #[inline(always)]
    pub fn find(&mut self, grid: Grid, is_last_stretch: bool) {
        for (index, feature) in features(grid, is_last_stretch).into_iter().enumerate() {
            self.tips[index] = tip_place(feature);
            self.stems[index] = stem_place(feature >> 8);
        }
    }

    /// The remainders change nothing, and spare the bounds checks.
    #[inline(always)]
    fn each(&self, mut visit: impl FnMut(usize)) {
        for &place in &self.stems {
            visit(TIPS + place as usize % STEMS);
        }
        for &place in &self.tips {
            visit(place as usize % TIPS);
        }
    }
}

impl Tables<'_> {
    #[inline(always)]
    pub fn weight(self, place: usize) -> Weight {
        Weight(self.weights[place].load(Relaxed) as i32)
    }

    #[inline(always)]
    pub fn set_weight(self, place: usize, weight: Weight) {
        self.weights[place].store(weight.0 as u32, Relaxed);
    }

    #[inline(always)]
    pub fn errors(self, place: usize) -> Errors {
        let [net, gross] = &self.errors[place];
        Errors {
            net: f32::from_bits(net.load(Relaxed)),
            gross: f32::from_bits(gross.load(Relaxed)),
        }
    }

    #[inline(always)]
    pub fn set_errors(self, place: usize, errors: Errors) {
        self.errors[place][0].store(errors.net.to_bits(), Relaxed);
        self.errors[place][1].store(errors.gross.to_bits(), Relaxed);
    }

    #[inline(always)]
    pub fn prefetch_weights(self, places: &Places) {
        for &place in &places.tips {
            prefetch_index(self.weights, place as usize);
        }
    }

    #[inline(always)]
    pub fn prefetch_errors(self, places: &Places) {
        places.each(|place| prefetch_index(self.errors, place));
    }

    /// In doublings of the odds. The dampings are added in too, and come to next to nothing.
    #[inline(always)]
    pub fn sum(self, places: &Places) -> f32 {
        let mut sum = 0;
        places.each(|place| sum += i64::from(self.weight(place).0));
        sum as f32 / Weight::DOUBLING
    }

    /// Changes the sum by `change`, less what the dampings hold back.
    #[inline(always)]
    pub fn adjust(self, places: &Places, change: f32) {
        let step = (change * (Weight::DOUBLING / (2 * FEATURES * 255) as f32)) as i32;
        // Rounding at random lets steps add up that are each too small to be stored.
        let dither = change.to_bits() as i32 & 0xff;
        places.each(|place| {
            let weight = self.weight(place);
            let step = (step * weight.mobility() + dither) & !0xff;
            self.set_weight(place, Weight(weight.0.wrapping_add(step)));
        });
    }

    /// Temporal coherence learning: a weight is damped as far as its errors cancel out.
    #[inline(always)]
    pub fn note_error(self, places: &Places, error: f32) {
        places.each(|place| {
            let Errors { net, gross } = self.errors(place);
            let net = net + error;
            let gross = gross + error.abs();
            self.set_errors(place, Errors { net, gross });
            let weight = self.weight(place);
            let damping = 254 - (254.0 * net.abs() / gross) as u8;
            let is_pruned = weight == Weight::PRUNED;
            self.set_weight(
                place,
                weight.damped(if is_pruned { u8::MAX } else { damping }),
            );
        });
    }
}
