//! Expectimax over the values of a network or a model.
//!
//! All sums are of integers, so a value does not depend on the device, on the order of the cells
//! or on what the tables happen to hold.

use std::sync::Arc;

use crate::grid::{Grid, Slides};
use crate::network::{HORIZON, Network, STEPS_PER_MOVE};
use crate::table::Table;

/// The network's values are in this share of a move.
pub(crate) const ONE_MOVE: u32 = 256;
/// A narrow search always looks into a move this close to the best.
const LEAST_MARGIN: u32 = 16 * ONE_MOVE;

/// Which moves are looked into.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Width {
    Full,
    /// Only those that the network rates close to the best.
    Narrow,
}

/// What a search plays for. A move's value is above 0 and at most 2^24.
pub(crate) trait Measure {
    /// The value of a move that leaves `slid`, with no look ahead.
    fn estimate(&self, slid: Grid) -> u32;

    /// The value of a move, from the mean value of the boards after it.
    fn move_value(following: u32) -> u32;

    /// The value of a board, from those of its moves.
    #[inline(always)]
    fn choice(&self, values: [u32; 4]) -> u32 {
        largest(values)
    }

    /// Whether nothing that follows can change the estimate.
    fn is_settled(&self, _slid: Grid) -> bool {
        false
    }
}

impl Measure for Arc<Network> {
    #[inline(always)]
    fn estimate(&self, slid: Grid) -> u32 {
        // The upper bound keeps the sums of any network within 32 bits.
        let steps = self
            .value(slid)
            .clamp(0, 4 * HORIZON as i32 * STEPS_PER_MOVE);
        Self::move_value(steps as u32 * (ONE_MOVE / STEPS_PER_MOVE as u32))
    }

    #[inline(always)]
    fn move_value(following: u32) -> u32 {
        ONE_MOVE + following - following / HORIZON
    }
}

pub(crate) struct Search<M> {
    measure: M,
    slides: &'static Slides,
    /// The estimates are many and cheap, so they have a table that stays in the cache.
    shallow: Table<{ 1 << 13 }>,
    deep: Table<{ 1 << 16 }>,
}

impl<M: Measure> Search<M> {
    pub fn new(measure: M) -> Self {
        Self {
            measure,
            slides: Slides::get(),
            shallow: Table::new(),
            deep: Table::new(),
        }
    }

    /// The value of each of `Direction::ALL`, or 0 where it is no move.
    pub fn values(&mut self, grid: Grid, depth: u8, width: Width) -> [u32; 4] {
        let mut values = match width {
            Width::Narrow if depth > 1 => self.contenders(grid),
            _ => self.slides.of(grid).map(|slid| u32::from(slid != grid)),
        };
        for (value, slid) in values.iter_mut().zip(self.slides.of(grid)) {
            if *value != 0 {
                *value = self.value(slid, depth, width);
            }
        }
        values
    }

    /// The values at depth 1 of the moves that a narrow search looks into, and 0 for the rest.
    pub fn contenders(&mut self, grid: Grid) -> [u32; 4] {
        let values = self.shallow_values(grid);
        let best = largest(values);
        // The network is the less sure of a position, the worse it is.
        let margin = ((HORIZON * ONE_MOVE).saturating_sub(best) / 16).max(LEAST_MARGIN);
        values.map(|value| if value + margin < best { 0 } else { value })
    }

    /// The value of a board, or 0 if it has no move.
    #[inline(always)]
    pub fn board_value(&mut self, grid: Grid, depth: u8, width: Width) -> u32 {
        let values = match depth {
            1 => self.shallow_values(grid),
            _ => self.values(grid, depth, width),
        };
        self.measure.choice(values)
    }

    /// The mean of [`Self::board_value`] over the tiles that can appear on `slid`.
    fn expected_value(&mut self, slid: Grid, depth: u8, width: Width) -> u32 {
        let mut sum = 0;
        let mut tenths = 0;
        for [two, four] in slid.new_tiles() {
            sum += 9 * self.board_value(two, depth, width) + self.board_value(four, depth, width);
            tenths += 10;
        }
        sum / tenths.max(1)
    }

    /// The value of a move that leaves `slid`.
    fn value(&mut self, slid: Grid, depth: u8, width: Width) -> u32 {
        if depth == 1 || self.measure.is_settled(slid) {
            return self.shallow_value(slid);
        }
        // A search of depth 2 leaves nothing out at either width.
        let kind = 2 * u32::from(depth) + u32::from(width == Width::Narrow && depth > 2);
        if let Some(value) = self.deep.get(slid, kind) {
            return value;
        }
        let value = M::move_value(self.expected_value(slid, depth - 1, width));
        self.deep.put(slid, kind, value)
    }

    fn shallow_values(&mut self, grid: Grid) -> [u32; 4] {
        let mut values = [0; 4];
        for (value, slid) in values.iter_mut().zip(self.slides.of(grid)) {
            if slid != grid {
                *value = self.shallow_value(slid);
            }
        }
        values
    }

    #[inline(always)]
    fn shallow_value(&mut self, slid: Grid) -> u32 {
        match self.shallow.get(slid, 0) {
            Some(value) => value,
            None => self.shallow.put(slid, 0, self.measure.estimate(slid)),
        }
    }
}

#[inline(always)]
pub(crate) fn largest([a, b, c, d]: [u32; 4]) -> u32 {
    a.max(b).max(c.max(d))
}
