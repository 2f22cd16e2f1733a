//! The n-tuple network: a grid's value is the sum of a weight for each thing that it shows.

mod bits;
pub(crate) mod file;
pub(crate) mod shape;

pub use file::{MAX_NETWORK_BYTES, NetworkError};
use shape::{STEMS, TIPS_PER_STEM, address, features};

use crate::grid::Grid;

/// A value counts the moves that a game can expect to last, each a little less than the one
/// before, so that a game without end is worth this many.
pub const HORIZON: u32 = 4096;
/// A weight of 1 is this share of a move.
pub(crate) const STEPS_PER_MOVE: i32 = 2;
/// One more than the stems that may have tips.
pub(crate) const TIP_BLOCKS: usize = 1 << 16;

/// The weights, ready for look-up in 36 MB.
pub struct Network {
    stems: Box<[Stem; STEMS]>,
    /// A block for each stem that has tips. The others share block 0, which is all zeros.
    tips: Box<[i16; TIP_BLOCKS * TIPS_PER_STEM]>,
    last_block: u16,
}

#[derive(Clone, Copy, Default)]
struct Stem {
    weight: i16,
    block: u16,
}

impl Network {
    fn empty() -> Self {
        Self {
            stems: crate::filled(Stem::default()),
            tips: crate::filled(0),
            last_block: 0,
        }
    }

    fn set_stem(&mut self, stem: usize, weight: i16) {
        self.stems[stem].weight = weight;
    }

    fn add_tips(&mut self, stem: usize) -> Option<&mut [i16; TIPS_PER_STEM]> {
        self.last_block = self.last_block.checked_add(1)?;
        self.stems[stem].block = self.last_block;
        self.tips[usize::from(self.last_block) * TIPS_PER_STEM..].first_chunk_mut()
    }

    /// The value of a grid that awaits its new tile, in steps.
    #[inline]
    pub(crate) fn value(&self, grid: Grid) -> i32 {
        let mut sum = 0;
        let grid = grid.wrapped();
        let mut addresses = features(grid, grid.is_last_stretch());
        for feature in &mut addresses {
            *feature = address(*feature);
        }
        for address in addresses {
            let stem = self.stems[address as usize / TIPS_PER_STEM % STEMS];
            let tip = usize::from(stem.block) * TIPS_PER_STEM + address as usize % TIPS_PER_STEM;
            sum += i32::from(stem.weight) + i32::from(self.tips[tip]);
        }
        sum
    }
}
