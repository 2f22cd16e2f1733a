//! The search, asked about boards.

use std::sync::Arc;

use sutja_twenty48::{Board, Direction};

use crate::grid::Grid;
use crate::network::Network;
use crate::ranks::Ranks;
use crate::search::{ONE_MOVE, Search, Width, largest};

/// The depth of autoplay, and of `sutja 2048 hint`.
pub const HINT_DEPTH: u8 = 4;
/// The depth for playing as fast as a page can draw.
pub const QUICK_DEPTH: u8 = 3;
/// The deepest search. Each level takes about ten times as long as the one before.
pub const MAX_DEPTH: u8 = 6;

/// A network and the tables of its search. No answer depends on what was asked before.
///
/// Depth 1 rates a move by the board that it leaves, and each further level adds one new tile and
/// one move. A board of another size than 4×4 has no move.
pub struct Engine {
    pub(crate) search: Search<Arc<Network>>,
}

impl Engine {
    pub fn new(network: impl Into<Arc<Network>>) -> Self {
        Self {
            search: Search::new(network.into()),
        }
    }

    /// Rates every move, by a search that leaves nothing out.
    pub fn values(&mut self, board: &Board, depth: u8) -> Values {
        Values(
            self.search
                .values(grid(board), depth.clamp(1, MAX_DEPTH), Width::Full),
        )
    }

    /// Picks a move faster than [`Self::values`], by looking only into the moves that
    /// depth 1 rates close to the best.
    pub fn choose(&mut self, board: &Board, depth: u8) -> Option<Direction> {
        let grid = grid(board);
        let contenders = self.search.contenders(grid);
        Values(
            match contenders.iter().filter(|&&value| value != 0).count() {
                0 | 1 => contenders,
                _ => self
                    .search
                    .values(grid, depth.clamp(1, MAX_DEPTH), Width::Narrow),
            },
        )
        .best()
    }
}

/// What the engine makes of each direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Values(pub(crate) [u32; 4]);

impl Values {
    /// The moves that the engine expects to last, on the scale that ends at [`crate::HORIZON`].
    /// `None` if nothing moves that way.
    pub fn of(self, direction: Direction) -> Option<f32> {
        let value = self.0[direction as usize];
        (value != 0).then(|| value as f32 / ONE_MOVE as f32)
    }

    /// The first of the moves with the largest value.
    pub fn best(self) -> Option<Direction> {
        let best = largest(self.0);
        Direction::ALL
            .into_iter()
            .find(|&direction| best != 0 && self.0[direction as usize] == best)
    }
}

fn grid(board: &Board) -> Grid {
    Ranks::of(board).map(Ranks::downgraded).unwrap_or_default()
}
