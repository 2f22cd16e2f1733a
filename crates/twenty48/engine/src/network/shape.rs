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

use crate::grid::Grid;

pub(crate) const STEMS: usize = 4 << 16;
pub(crate) const TIPS_PER_STEM: usize = 1 << 8;
pub(crate) const FEATURES: usize = 32;

/// What the patterns see of `grid`: each is a stem's number times 256, plus a tip's.
#[inline(always)]
pub(crate) fn features(grid: Grid) -> [u32; FEATURES] {
    let symmetries = grid.symmetries();
    let mut two_rows = [0; 16];
    for (way, grid) in symmetries.into_iter().enumerate() {
        (two_rows[way], two_rows[8 + way]) = (grid.0 as u32, (grid.0 >> 16) as u32);
    }
    let mut features = [0; FEATURES];
    for (index, rows) in two_rows.into_iter().enumerate() {
        let pattern = (index as u32 / 8) << 24;
        features[index] = pattern | (rows & 0xffff) << 8 | rows >> 16 & 0xff;
        let square = (rows & 0xff) << 8 | rows & 0xff_0000;
        features[16 + index] = 2 << 24 | pattern | square | rows >> 8 & 0xf | rows >> 20 & 0xf0;
    }
    features
}

/// Swaps the high two bits of the lower cells with the low two bits of the higher cells, among the
/// lowest `cells` (2, 4 or 6) of `ranks`. Sets of small tiles then have numbers close together.
/// Doing it twice undoes it.
#[inline(always)]
pub(crate) fn interleave(ranks: u32, cells: u32) -> u32 {
    let distance = 2 * cells - 2;
    let differing = (ranks ^ ranks >> distance) & 0xccc >> (12 - 2 * cells);
    ranks ^ differing ^ differing << distance
}
