//! Reading a board that somebody typed or copied from another app.

use std::{error, fmt};

use sutja_kit::text::{excerpt, is_blank, narrow, number};
use sutja_twenty48::{Board, Size, Tile};

/// The largest tile that a 4×4 game can make.
pub const LARGEST_TILE: u64 = 131_072;

/// Why a text is no 4×4 board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// It has this many cells, not 16.
    CellCount(usize),
    /// This value, shortened for quoting, is neither a tile nor a mark for an empty cell.
    NoTile(String),
    /// This tile is larger than [`LARGEST_TILE`].
    TooLarge(u64),
}

/// Reads 16 cells, row by row. `0`, `.`, `-` and `_` are empty cells.
///
/// ```
/// let board = sutja_twenty48_engine::read_board("[2, 4, 8, 16] / . . 2 4 / ---- / 0 0 0 2")?;
/// assert_eq!(board.to_string(), "2,4,8,16/0,0,2,4/0,0,0,0/0,0,0,2");
/// # Ok::<(), sutja_twenty48_engine::BoardError>(())
/// ```
pub fn read_board(text: &str) -> Result<Board, BoardError> {
    let text: String = text.chars().map(narrow).collect();
    let mut cells = Vec::new();
    for word in text.split(separates) {
        if word.chars().all(marks_empty) {
            cells.extend(word.chars().map(|_| None));
        } else {
            cells.push(read_cell(word)?);
        }
    }
    if cells.len() != 16 {
        return Err(BoardError::CellCount(cells.len()));
    }
    let place = |board: Board, (cell, tile)| board.with(cell, tile);
    Ok(cells
        .into_iter()
        .enumerate()
        .fold(Board::empty(Size::default()), place))
}

fn separates(character: char) -> bool {
    is_blank(character) || ",/\\;|[](){}\"'、│".contains(character)
}

fn marks_empty(character: char) -> bool {
    ".-_·–—".contains(character)
}

fn read_cell(word: &str) -> Result<Option<Tile>, BoardError> {
    let no_tile = || BoardError::NoTile(excerpt(word));
    match number(word).ok_or_else(no_tile)? {
        0 => Ok(None),
        value => match Tile::new(value).ok_or_else(no_tile)? {
            _ if value > LARGEST_TILE => Err(BoardError::TooLarge(value)),
            tile => Ok(Some(tile)),
        },
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CellCount(count) => write!(f, "a 4×4 board has 16 cells, and this has {count}"),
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
