use std::fmt;

use sutja_kit::Roll;
use sutja_kit::text::{is_blank, narrow, number};

use crate::slide::slide;
use crate::{Direction, Origin, Step, Tile};

pub(crate) const MAX_CELLS: usize = 36;

/// The length of a board's side: 3 to 6, and 4 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "internal-wire",
    derive(borsh::BorshSerialize, borsh::BorshDeserialize)
)]
pub struct Size(u8);

impl Size {
    /// Every size, the smallest first.
    pub const ALL: [Self; 4] = [Self(3), Self(4), Self(5), Self(6)];

    /// The size with this side, if there is one.
    pub fn new(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    /// The cells in one row.
    pub fn side(self) -> usize {
        self.0.into()
    }

    fn cells(self) -> usize {
        self.side() * self.side()
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(4)
    }
}

/// The tiles in their cells. Cells are numbered row by row from 0 at the top left.
///
/// It displays with commas between cells, slashes between rows and 0 for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "internal-wire",
    derive(borsh::BorshSerialize, borsh::BorshDeserialize)
)]
pub struct Board {
    size: Size,
    pub(crate) cells: [Option<Tile>; MAX_CELLS],
}

impl Board {
    /// A board with no tiles.
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            cells: [None; MAX_CELLS],
        }
    }

    /// The board with `tile` in `cell`, if it has such a cell.
    /// Internal to Sutja: it may change in any release.
    #[doc(hidden)]
    #[must_use]
    pub fn with(mut self, cell: usize, tile: Option<Tile>) -> Self {
        if let Some(cell) = self.cells[..self.size.cells()].get_mut(cell) {
            *cell = tile;
        }
        self
    }

    /// The board after a move and before its new tile, if anything moves.
    /// Internal to Sutja: it may change in any release.
    #[doc(hidden)]
    pub fn slid(&self, direction: Direction) -> Option<Self> {
        slide(self, direction).map(|(board, _)| board)
    }

    /// The same with the move's step, and with a tile of the caller's choosing in a cell.
    /// Internal to Sutja: it may change in any release.
    #[doc(hidden)]
    pub fn played(&self, direction: Direction, new: Option<(usize, Tile)>) -> Option<(Self, Step)> {
        let (mut board, mut step) = slide(self, direction)?;
        if let Some((cell, tile)) = new {
            *step.origins.get_mut(cell)? = Some(Origin::Appeared);
            board = board.with(cell, Some(tile));
        }
        Some((board, step))
    }

    /// The length of a side.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Option<Tile>] {
        &self.cells[..self.size.cells()]
    }

    /// The largest tile, unless the board is empty.
    pub fn highest(&self) -> Option<Tile> {
        self.cells().iter().flatten().copied().max()
    }

    /// Reads a board that could be played on: of `size`, not empty, with no tile past its limit.
    pub(crate) fn read(size: Size, text: &str) -> Option<Self> {
        let text: String = text.chars().map(narrow).collect();
        let separates = |c: char| c == ',' || c == '/' || is_blank(c);
        let mut values = text.split(separates).filter(|value| !value.is_empty());
        let mut board = Self::empty(size);
        for cell in &mut board.cells[..size.cells()] {
            *cell = match number(values.next()?)? {
                0 => None,
                value => Some(Tile::new(value)?),
            };
        }
        let within_limit = usize::from(board.highest()?.exponent()) <= size.cells() + 1;
        (within_limit && values.next().is_none()).then_some(board)
    }

    /// Puts a 2, or one time in ten a 4, in a uniformly chosen empty cell, and returns that cell.
    pub(crate) fn add_tile(&mut self, roll: &mut Roll) -> Option<usize> {
        let empty = (0..self.size.cells()).filter(|&cell| self.cells[cell].is_none());
        let choices = empty.clone().count().max(1);
        let cell = empty.clone().nth(roll.below(choices as u32) as usize)?;
        self.cells[cell] = Some(match roll.below(10) {
            0 => Tile::FOUR,
            _ => Tile::TWO,
        });
        Some(cell)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, cell) in self.cells().iter().enumerate() {
            let separator = match (index, index % self.size.side()) {
                (0, _) => "",
                (_, 0) => "/",
                _ => ",",
            };
            write!(f, "{separator}{}", cell.map_or(0, Tile::value))?;
        }
        Ok(())
    }
}
