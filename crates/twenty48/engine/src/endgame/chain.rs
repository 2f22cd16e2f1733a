//! The large tiles that an endgame leaves in place.

use std::array::from_fn;

use sutja_twenty48::Direction;

use super::PLAYED_LENGTH;
use super::numbering::{Cells, TOP_RANK};
use crate::grid::Grid;
use crate::ranks::Ranks;

/// No chain has a tile below 64.
pub(super) const LEAST_RANK: u8 = 6;

/// All that a chain's chances depend on, turned the same way for all eight symmetries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shape {
    /// A bit for each cell of the chain.
    pub cells: u16,
    /// The cell of its smallest tile, and that tile's rank.
    pub end: u8,
    pub smallest: u8,
}

impl Shape {
    pub fn free_cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..16).filter(move |cell| self.cells >> cell & 1 == 0)
    }

    pub fn free_count(self) -> u32 {
        self.cells.count_zeros()
    }

    /// Whether it fills a corner, so that two directions never shift it.
    #[cfg(feature = "train")]
    pub fn is_wedged(self) -> bool {
        let leftward = self.cells >> 1 & 0x7777;
        (leftward | self.cells >> 4) & !self.cells == 0
    }

    pub fn touches_end(self, cell: usize) -> bool {
        let end = usize::from(self.end);
        (cell / 4).abs_diff(end / 4) + (cell % 4).abs_diff(end % 4) == 1
    }
}

/// A rank that is larger than any tile's, and merges with nothing.
fn wall(cell: usize) -> u8 {
    64 + cell as u8
}

/// A chain on a board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chain {
    pub shape: Shape,
    /// The board, with walls for the chain.
    walled: Ranks,
    /// For each cell of the shape, the board's cell.
    turn: [u8; 16],
}

/// Where a move leaves an endgame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outcome {
    /// A tile like the smallest stands next to it.
    Made,
    Open(Cells),
}

impl Chain {
    /// One tile of each value, from the largest down to the first that is missing or twice there.
    /// `None` if that leaves too many cells free.
    pub fn of(board: Ranks, most_free_cells: u32) -> Option<Self> {
        let ranks = (LEAST_RANK..=board.top()).rev();
        let smallest = ranks.take_while(|&rank| board.count(rank) == 1).last()?;
        let chain = Self::ending_at(board, board.0.iter().position(|&rank| rank == smallest)?)?;
        (chain.shape.free_count() <= most_free_cells).then_some(chain)
    }

    /// What the engine plays by: the eight largest tiles, if they differ and are not yet finished.
    /// Values may be missing between them, and the last may have twins, each the end of a chain.
    pub fn played(board: Ranks) -> impl Iterator<Item = Self> + Clone {
        let mut sorted = board.0;
        sorted.sort_unstable();
        let largest = &sorted[16 - PLAYED_LENGTH..];
        let smallest = largest[0];
        let is_chain = smallest >= LEAST_RANK && largest.is_sorted_by(|a, b| a < b);
        let ends = (0..16).filter(move |&cell| is_chain && board.0[cell] == smallest);
        let chains = ends.filter_map(move |end| Self::ending_at(board, end));
        let is_finished = chains.clone().any(|chain| chain.is_finished());
        chains.filter(move |_| !is_finished)
    }

    fn ending_at(board: Ranks, end: usize) -> Option<Self> {
        let smallest = board.0[end];
        let is_held = |cell: usize| board.0[cell] > smallest || cell == end;
        let turned = |turn: Grid| {
            let turn = turn.ranks();
            let shape = Shape {
                cells: board.cells(|cell| is_held(turn[cell].into())),
                end: turn.iter().take_while(|&&cell| cell != end as u8).count() as u8,
                smallest,
            };
            (shape, turn)
        };
        let turns = Grid::of(from_fn(|cell| cell as u8)).symmetries();
        let (shape, turn) = turns.into_iter().map(turned).min()?;
        let walled = from_fn(|cell| {
            if is_held(cell) {
                wall(cell)
            } else {
                board.0[cell]
            }
        });
        (smallest < TOP_RANK).then_some(Self {
            shape,
            walled: Ranks(walled),
            turn,
        })
    }

    /// Whether a tile like the smallest already stands next to it.
    fn is_finished(&self) -> bool {
        self.outcome(self.walled) == Outcome::Made
    }

    /// `None` if nothing moves that way, or the chain would.
    pub(super) fn after(&self, direction: Direction) -> Option<Outcome> {
        let slid = self.walled.slid(direction);
        (slid != self.walled && keeps_walls(slid)).then(|| self.outcome(slid))
    }

    fn outcome(&self, board: Ranks) -> Outcome {
        let mut cells = 0;
        for (place, cell) in self.shape.free_cells().enumerate() {
            let rank = board.0[usize::from(self.turn[cell])];
            if rank == self.shape.smallest && self.shape.touches_end(cell) {
                return Outcome::Made;
            }
            cells |= Cells::from(rank) << (4 * place);
        }
        Outcome::Open(cells)
    }
}

fn keeps_walls(board: Ranks) -> bool {
    (0..16).all(|cell| board.0[cell] < wall(0) || board.0[cell] == wall(cell))
}
