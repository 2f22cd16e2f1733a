use std::{error, fmt};

/// The largest tile that a 4×4 game can make.
pub const LARGEST_TILE: u64 = 131_072;

/// In bytes, and far more than any drawing of a board takes.
pub const LONGEST_TEXT: usize = 100_000;

/// Why a text is no 4×4 board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// It has this many cells, not 16.
    CellCount(usize),
    /// It has this many rows, not 4.
    RowCount(usize),
    /// This row, from 1, has this many cells, not 4.
    RowLength(usize, usize),
    /// Its blanks or dashes may be empty cells or only layout.
    Ambiguous,
    /// This value, shortened for quoting, is neither a tile nor a mark for an empty cell.
    NoTile(String),
    /// This tile is larger than [`LARGEST_TILE`].
    TooLarge(u64),
    /// It is longer than [`LONGEST_TEXT`].
    TooLong,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CellCount(count) => write!(f, "a 4×4 board has 16 cells, and this has {count}"),
            Self::RowCount(count) => write!(f, "a 4×4 board has 4 rows, and this has {count}"),
            Self::RowLength(row, count) => write!(
                f,
                "a row has 4 cells, and row {row} has {count}: write 0 for each empty cell"
            ),
            Self::TooLong => write!(f, "a board's text takes at most {LONGEST_TEXT} bytes"),
            Self::Ambiguous => f.write_str(
                "the blanks or dashes may be empty cells or only layout: write 0 for each empty cell",
            ),
            Self::NoTile(value) => write!(
                f,
                "\"{value}\" is no tile: write 2, 4, 8 and so on, or 0 for an empty cell"
            ),
            Self::TooLarge(value) => write!(
                f,
                "{value} is no tile of a 4×4 board, whose largest is {LARGEST_TILE}"
            ),
        }
    }
}

impl error::Error for BoardError {}
