//! Expectimax over the values of a network or a model.
//!
//! All sums are of integers, so a value does not depend on the device, on the order of the cells
//! or on what the tables happen to hold.

use std::sync::Arc;

use crate::grid::{Grid, Slides};
use crate::network::{HORIZON, Network, ONE_MOVE};
use crate::table::Table;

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
        Self::move_value(self.value(slid))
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
    pub fn values(&mut self, grid: Grid, depth: u8) -> [u32; 4] {
        let mut values = [0; 4];
        for (value, slid) in values.iter_mut().zip(self.slides.of(grid)) {
            if slid != grid {
                *value = self.value(slid, depth);
            }
        }
        values
    }

    /// The value of a board, or 0 if it has no move.
    #[inline(always)]
    pub fn board_value(&mut self, grid: Grid, depth: u8) -> u32 {
        let values = match depth {
            1 => self.shallow_values(grid),
            _ => self.values(grid, depth),
        };
        self.measure.choice(values)
    }

    /// The mean of [`Self::board_value`] over the tiles that can appear on `slid`.
    fn expected_value(&mut self, slid: Grid, depth: u8) -> u32 {
        let mut sum = 0;
        let mut tenths = 0;
        for [two, four] in slid.new_tiles() {
            sum += 9 * self.board_value(two, depth) + self.board_value(four, depth);
            tenths += 10;
        }
        sum / tenths.max(1)
    }

    /// The value of a move that leaves `slid`.
    fn value(&mut self, slid: Grid, depth: u8) -> u32 {
        if depth == 1 || self.measure.is_settled(slid) {
            return self.shallow_value(slid);
        }
        if let Some(value) = self.deep.get(slid, depth.into()) {
            return value;
        }
        let value = M::move_value(self.expected_value(slid, depth - 1));
        self.deep.put(slid, depth.into(), value)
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
