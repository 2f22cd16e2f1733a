//! A 4×4 board with tiles of any size, and how it is fitted into a [`Grid`].

use sutja_twenty48::{Board, Direction, Tile};

use crate::grid::{Grid, slide_line};

/// Row by row: 0 for an empty cell, 1 for the tile 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ranks(pub [u8; 16]);

/// The largest rank that the network knows in every kind of position: 8192.
const KNOWN_TOP: u8 = 13;
/// It also knows the last stretch: a 16384 with every tile down to this rank, 512.
const LAST_STRETCH_FROM: u8 = 9;
/// New tiles soon fill a gap below this rank.
const LOWEST_LASTING_GAP: u8 = 5;

impl Ranks {
    /// `None` for another size than 4×4.
    pub fn of(board: &Board) -> Option<Self> {
        let cells = <[_; 16]>::try_from(board.cells()).ok()?;
        Some(Self(cells.map(|cell| cell.map_or(0, Tile::exponent))))
    }

    pub fn top(self) -> u8 {
        self.0.into_iter().fold(0, u8::max)
    }

    pub fn count(self, rank: u8) -> u8 {
        self.0
            .into_iter()
            .map(|other| u8::from(other == rank))
            .sum()
    }

    /// A bit for each cell that is `wanted`, the top left lowest.
    pub fn cells(self, wanted: impl Fn(usize) -> bool) -> u16 {
        (0..16).map(|cell| u16::from(wanted(cell)) << cell).sum()
    }

    /// The board after each legal move, before its new tile.
    pub fn moves(self) -> impl Iterator<Item = Self> {
        let all = Direction::ALL.into_iter().map(move |way| self.slid(way));
        all.filter(move |&slid| slid != self)
    }

    /// Each board that a new tile can make, with its chance.
    pub fn new_tiles(self) -> impl Iterator<Item = (Self, f64)> {
        let empty = f64::from(self.count(0));
        let both = move |cell: usize| {
            [(1, 0.9), (2, 0.1)].map(|(rank, chance)| {
                let mut board = self;
                board.0[cell] = rank;
                (board, chance / empty)
            })
        };
        (0..16)
            .filter(move |&cell| self.0[cell] == 0)
            .flat_map(both)
    }

    /// Before the new tile, and unchanged if nothing moves.
    pub fn slid(self, direction: Direction) -> Self {
        let mut slid = self;
        for line in 0..4 {
            let cells = [0, 1, 2, 3].map(|from_edge| match direction {
                Direction::Left => 4 * line + from_edge,
                Direction::Right => 4 * line + 3 - from_edge,
                Direction::Up => 4 * from_edge + line,
                Direction::Down => 4 * (3 - from_edge) + line,
            });
            for (cell, rank) in cells
                .into_iter()
                .zip(slide_line(cells.map(|cell| self.0[cell])))
            {
                slid.0[cell] = rank;
            }
        }
        slid
    }

    /// A like position that the network knows: all tiles above a missing one are halved, as often
    /// as it takes. Equal tiles stay equal and unequal ones unequal, so the same moves are legal.
    pub fn downgraded(mut self) -> Grid {
        while let Some(gap) = self.gap_to_close() {
            self.0 = self.0.map(|rank| rank - u8::from(rank > gap));
        }
        // Only sixteen different tiles can still pass the top rank, and then nothing moves.
        Grid::of(if self.top() > Grid::TOP_RANK {
            [0; 16]
        } else {
            self.0
        })
    }

    fn gap_to_close(self) -> Option<u8> {
        let top = self.top();
        let is_last_stretch =
            || top == KNOWN_TOP + 1 && (LAST_STRETCH_FROM..top).all(|rank| self.0.contains(&rank));
        if top <= KNOWN_TOP || is_last_stretch() {
            return None;
        }
        let mut gaps = (1..top).rev().filter(|rank| !self.0.contains(rank));
        // Closing a gap that merges are about to fill would promise one merge more than there is.
        let lasts = |&gap: &u8| {
            let below = self.0.into_iter().filter(|&rank| rank != 0 && rank < gap);
            let sixteen_bit_shares = below.map(|rank| (1_u32 << 16) >> (gap - rank).min(31));
            gap >= LOWEST_LASTING_GAP && sixteen_bit_shares.sum::<u32>() < 1 << 16
        };
        gaps.clone().find(lasts).or(gaps.next())
    }
}
