//! Which cells the network looks at together.
//!
//! Four patterns of six cells, each laid on the board in eight ways. Four of a pattern's cells
//! (`S`) are its stem and the other two (`t`) its tip:
//!
//! ```text
//! S S S S    . . . .    S S t .    . . . .
//! t t . .    S S S S    S S t .    S S t .
//! . . . .    t t . .    . . . .    S S t .
//! . . . .    . . . .    . . . .    . . . .
//! ```
//!
//! A stem has a weight, and so has each of its tips. Most tips are pruned, leaving the stem's.
//!
//! The last stretch, from the 16384 to the 32768, has a second set of weights.

use crate::grid::Grid;

pub(crate) const STEMS: usize = 2 * 4 * (1 << 16);
pub(crate) const TIPS_PER_STEM: usize = 1 << 8;
pub(crate) const FEATURES: usize = 32;

/// What the patterns see of `grid`: each is a stem's number times 256, plus a tip's.
#[inline(always)]
pub(crate) fn features(grid: Grid, is_last_stretch: bool) -> [u32; FEATURES] {
    let symmetries = grid.symmetries();
    let mut two_rows = [0; 16];
    for (way, grid) in symmetries.into_iter().enumerate() {
        (two_rows[way], two_rows[8 + way]) = (grid.0 as u32, (grid.0 >> 16) as u32);
    }
    let mut features = [0; FEATURES];
    for (index, rows) in two_rows.into_iter().enumerate() {
        let pattern = u32::from(is_last_stretch) << 26 | (index as u32 / 8) << 24;
        features[index] = pattern | (rows & 0xffff) << 8 | rows >> 16 & 0xff;
        let square = (rows & 0xff) << 8 | rows & 0xff_0000;
        features[16 + index] = 2 << 24 | pattern | square | rows >> 8 & 0xf | rows >> 20 & 0xf0;
    }
    features
}

/// Where a finished network keeps a feature. In the stem and in the tip, the low two bits of each
/// cell go to the low end, so that sets of small tiles, which change with every move, share cache
/// lines and pages. It is its own inverse.
#[inline(always)]
pub(crate) fn address(feature: u32) -> u32 {
    swap_bits(swap_bits(feature, 0xcc00, 6), 0xc, 2)
}

/// Swaps the bits under `mask` with those `distance` above them.
#[inline(always)]
pub(crate) fn swap_bits(bits: u32, mask: u32, distance: u32) -> u32 {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ differing ^ differing << distance
}
