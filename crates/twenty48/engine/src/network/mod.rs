//! The n-tuple network: a grid's value comes from the sum of a weight for each thing that it shows.

mod bits;
pub(crate) mod file;
pub(crate) mod scale;
pub(crate) mod shape;

pub use file::{MAX_NETWORK_BYTES, NetworkError};
use scale::Scale;
use shape::{STEMS, TIPS_PER_STEM, address, features};

use crate::grid::Grid;

/// A game without end is worth this many moves, each counting a little less than the one before.
pub const HORIZON: u32 = 4096;
/// Values are whole numbers, in this share of a move.
pub(crate) const ONE_MOVE: u32 = 2048;
pub(crate) const ENDLESS: u32 = HORIZON * ONE_MOVE;
/// One more than the stems that may have tips.
pub(crate) const TIP_BLOCKS: usize = 1 << 16;

/// The weights, ready for look-up in 36 MB.
pub struct Network {
    stems: Box<[Stem; STEMS]>,
    /// A block for each stem that has tips. The others share block 0, which is all zeros.
    tips: Box<[i16; TIP_BLOCKS * TIPS_PER_STEM]>,
    last_block: u16,
    scale: Scale,
}

#[derive(Clone, Copy, Default)]
struct Stem {
    weight: i16,
    block: u16,
}

impl Network {
    fn empty(scale: Scale) -> Self {
        Self {
            stems: crate::filled(Stem::default()),
            tips: crate::filled(0),
            last_block: 0,
            scale,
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

    /// The value of a grid that awaits its new tile.
    #[inline]
    pub(crate) fn value(&self, grid: Grid) -> u32 {
        self.scale.value(self.sum(grid))
    }

    #[inline]
    pub(crate) fn sum(&self, grid: Grid) -> i32 {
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
