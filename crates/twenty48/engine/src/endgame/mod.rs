//! Exact chances of a chain's next tile, for play that leaves the chain in place.

mod cache;
mod chain;
mod layer;
mod moves;
mod numbering;
mod table;

use borsh::{BorshDeserialize, BorshSerialize};
use sutja_twenty48::{Board, Direction, Tile};

pub(crate) use self::cache::{Lack, Tables};
pub(crate) use self::chain::Chain;
use crate::ranks::Ranks;

/// A table of ten free cells would take gigabytes.
const MOST_FREE_CELLS: u32 = 9;
/// The engine plays by chains of this many tiles, whose tables every device can build.
pub(crate) const PLAYED_LENGTH: usize = 8;
/// Chances are whole numbers out of this, so that every device and every order of sums agrees.
pub(crate) const CERTAIN: u32 = 1 << 30;
/// Room for a table of nine free cells.
const LONE_TABLE_BYTES: usize = 1 << 30;

/// For each of `Direction::ALL`, `None` where nothing moves or the chain would.
pub(crate) type Chances = [Option<u32>; 4];

/// What is known of a board's chain.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub enum Endgame {
    Exact(Exact),
    /// Its table was not waited for.
    Skipped,
    OutOfMemory,
}

/// Each move's chance of a second `tile` next to the chain's smallest, with best play.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Exact {
    pub tile: Tile,
    chances: Chances,
}

impl Endgame {
    /// Builds a table for this board alone, of up to nine free cells, which can take seconds.
    /// `None` if the board has no such chain.
    pub fn of(board: &Board) -> Option<Self> {
        let chain = Chain::of(Ranks::of(board)?, MOST_FREE_CELLS)?;
        Self::new(
            &chain,
            Tables::new(LONE_TABLE_BYTES).chances(&chain, usize::MAX),
        )
    }

    /// Whether the engine or the coach may need a table for the board.
    pub fn may_need_table(board: &Board) -> bool {
        let ranks = board.cells().iter().flatten().map(|tile| tile.exponent());
        let present = ranks.fold(0_u64, |present, rank| present | 1 << rank);
        (present >> chain::LEAST_RANK).count_ones() >= PLAYED_LENGTH as u32
    }

    pub(crate) fn new(chain: &Chain, chances: Result<Chances, Lack>) -> Option<Self> {
        let tile = Tile::new(1 << chain.shape.smallest)?;
        Some(match chances {
            Ok(chances) => Self::Exact(Exact { tile, chances }),
            Err(Lack::Unfinished(_)) => Self::Skipped,
            Err(Lack::Memory) => Self::OutOfMemory,
        })
    }
}

impl Exact {
    /// From 0 to 1. `None` if nothing moves that way, or the chain would.
    pub fn chance(&self, direction: Direction) -> Option<f64> {
        Some(f64::from(self.chances[direction as usize]?) / f64::from(CERTAIN))
    }

    /// Whether it has a chance, and no move has a better one.
    pub fn is_best(&self, direction: Direction) -> bool {
        let chance = self.chances[direction as usize];
        chance > Some(0) && self.chances.iter().all(|&other| other <= chance)
    }
}
