//! The search, asked about boards.

use std::sync::Arc;

use sutja_twenty48::{Board, Direction};

use crate::advice::{Advice, best_direction};
use crate::grid::Grid;
use crate::network::Network;
use crate::ranks::Ranks;
use crate::search::{Search, Width};

/// The depth of a hint.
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
    pub(crate) search: Search,
}

impl Engine {
    pub fn new(network: impl Into<Arc<Network>>) -> Self {
        Self {
            search: Search::new(network.into()),
        }
    }

    /// Rates every move, by a search that leaves nothing out.
    pub fn advise(&mut self, board: &Board, depth: u8) -> Advice {
        Advice::new(
            self.search
                .values(grid(board), depth.clamp(1, MAX_DEPTH), Width::Full),
        )
    }

    /// Picks a move faster than [`Self::advise`], by looking only into the moves that
    /// depth 1 rates close to the best.
    pub fn choose(&mut self, board: &Board, depth: u8) -> Option<Direction> {
        let grid = grid(board);
        let contenders = self.search.contenders(grid);
        best_direction(
            match contenders.iter().filter(|&&value| value != 0).count() {
                0 | 1 => contenders,
                _ => self
                    .search
                    .values(grid, depth.clamp(1, MAX_DEPTH), Width::Narrow),
            },
        )
    }
}

fn grid(board: &Board) -> Grid {
    Ranks::of(board).map(Ranks::downgraded).unwrap_or_default()
}
