//! The tile that a player is working toward.

use borsh::{BorshDeserialize, BorshSerialize};
use sutja_twenty48::{Board, Tile};

use crate::grid::Grid;

/// Twice the highest tile, and at least 2048. From an 8192 on there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub enum Goal {
    Tile2048,
    Tile4096,
    Tile8192,
}

impl Goal {
    pub const ALL: [Self; 3] = [Self::Tile2048, Self::Tile4096, Self::Tile8192];

    pub fn of(board: &Board) -> Option<Self> {
        Self::above(board.highest().map_or(0, Tile::value))
    }

    /// The goal of a board whose highest tile has this value.
    pub fn above(highest: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|goal| goal.value() > highest)
    }

    pub fn value(self) -> u64 {
        1 << self.rank()
    }

    pub(crate) fn rank(self) -> u8 {
        Tile::GOAL.exponent() + self as u8
    }

    #[inline(always)]
    pub(crate) fn is_on(self, grid: Grid) -> bool {
        grid.count(self.rank()) > 0
    }
}
