//! A transposition table in which the latest value takes the slot.

use crate::grid::Grid;

pub(crate) struct Table<const SLOTS: usize>(Box<[Slot; SLOTS]>);

#[derive(Clone, Copy, Default)]
struct Slot {
    grid: Grid,
    /// What was asked about the grid, such as the depth of a search.
    kind: u32,
    value: u32,
}

impl<const SLOTS: usize> Table<SLOTS> {
    pub fn new() -> Self {
        Self(crate::filled(Slot::default()))
    }

    #[inline(always)]
    pub fn get(&self, grid: Grid, kind: u32) -> Option<u32> {
        let slot = self.0[Self::place(grid, kind)];
        (slot.grid == grid && slot.kind == kind).then_some(slot.value)
    }

    /// Gives `value` back.
    #[inline(always)]
    pub fn put(&mut self, grid: Grid, kind: u32, value: u32) -> u32 {
        self.0[Self::place(grid, kind)] = Slot { grid, kind, value };
        value
    }

    #[inline(always)]
    fn place(grid: Grid, kind: u32) -> usize {
        let hash = (grid.0 ^ u64::from(kind)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> (u64::BITS - SLOTS.ilog2())) as usize
    }
}
