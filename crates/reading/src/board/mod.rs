//! Reading a board that somebody typed or copied from another app.

mod cells;
mod error;
mod game;
mod rows;

use cells::{DELIMITERS, fit, read_cell, spread, words};
pub use error::{BoardError, LARGEST_TILE, LONGEST_TEXT};
pub use game::{GameError, GameReader, read_game};
use sutja_twenty48::{Board, Size, Tile};

use crate::unicode::normalise;

const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;

/// Reads a table of four rows, a list of 16 cells, or 16 hexadecimal exponents.
///
/// ```
/// let board = sutja_reading::read_board("[2, 4, 8, 16] / ,,2,4 / ---- / __ __ __ 2")?;
/// assert_eq!(board.to_string(), "2,4,8,16/0,0,2,4/0,0,0,0/0,0,0,2");
/// # Ok::<(), sutja_reading::BoardError>(())
/// ```
pub fn read_board(text: &str) -> Result<Board, BoardError> {
    if text.len() > LONGEST_TEXT {
        return Err(BoardError::TooLong);
    }
    let text = plain(text);
    let rows = rows::split(&text);
    let tiles = match rows::without_captions(&rows) {
        inner if inner.len() >= SIDE => read_rows(inner),
        // What looked like a caption may be a row with a slip in it.
        inner => read_rows(inner).or_else(|_| read_rows(&rows)),
    };
    let tiles = read_exponents(&text).map_or(tiles, Ok)?;
    let place = |board: Board, (cell, tile)| board.with(cell, tile);
    Ok(tiles
        .into_iter()
        .enumerate()
        .fold(Board::empty(Size::default()), place))
}

/// `text` with one kind of bar, and no comma inside a tile.
fn plain(text: &str) -> String {
    let text = normalise(text).replace(|character| "│┃║┆┊¦".contains(character), "|");
    // No tile's last three digits are a tile, so `2,048` cannot be two cells.
    (10..=LARGEST_TILE.ilog2()).fold(text, |text, exponent| {
        let tile = (1 << exponent).to_string();
        let (thousands, rest) = tile.split_at(tile.len() - 3);
        text.replace(&[thousands, ",", rest].concat(), &tile)
    })
}

fn read_exponents(text: &str) -> Option<Vec<Option<Tile>>> {
    let [word] = words(text)[..] else { return None };
    let digits = word.strip_prefix("0x").unwrap_or(word);
    let tile = |digit: char| digit.to_digit(16).map(|exponent| Tile::new(1 << exponent));
    (digits.len() == CELLS).then(|| digits.chars().map(tile).collect())?
}

fn read_rows(rows: &[&str]) -> Result<Vec<Option<Tile>>, BoardError> {
    // A word that is no tile says more than a count does.
    for word in rows.iter().flat_map(|row| words(row)) {
        read_cell(word)?;
    }
    let cells = match (read_list(rows), rows) {
        (Some(cells), _) => cells,
        (None, [line]) => read_line(line)?,
        (None, _) => read_table(rows)?,
    };
    cells.into_iter().map(read_cell).collect()
}

/// Four rows, if leaving out what may be only layout gives them in just one way.
fn read_table<'a>(rows: &[&'a str]) -> Result<Vec<&'a str>, BoardError> {
    let kept = |is_layout: fn(&str) -> bool| -> Vec<_> {
        rows.iter().copied().filter(|row| !is_layout(row)).collect()
    };
    let all = kept(rows::is_rule);
    let readings = [
        all.clone(),
        kept(rows::may_be_rule),
        kept(|row| rows::is_rule(row) || rows::is_vacant(row)),
        kept(|row| rows::may_be_rule(row) || rows::is_vacant(row)),
    ];
    let mut tables = readings.iter().filter(|rows| rows.len() == SIDE);
    match tables.next() {
        Some(table) if tables.any(|other| other != table) => Err(BoardError::Ambiguous),
        Some(table) => {
            fit(table, SIDE).map_err(|(row, count)| BoardError::RowLength(row + 1, count))
        }
        None if all.iter().all(|row| words(row).len() == 1) => {
            Err(BoardError::CellCount(all.len()))
        }
        None => Err(BoardError::RowCount(all.len())),
    }
}

/// One line holds four rows between bars or semicolons, or else all the cells.
fn read_line(line: &str) -> Result<Vec<&str>, BoardError> {
    for between_rows in ['|', ';'] {
        let rows = line
            .split(between_rows)
            .filter(|row| !row.trim().is_empty());
        let rows: Vec<_> = rows.collect();
        if rows.len() == SIDE
            && let Ok(cells) = fit(&rows, SIDE)
        {
            return Ok(cells);
        }
    }
    // A ruled table that has lost its line breaks.
    if line.contains("-|") && has_gap(line) {
        return Err(BoardError::Ambiguous);
    }
    let values = words(line).len();
    if values == CELLS - 1 && line.trim_end().ends_with(DELIMITERS) {
        return Err(BoardError::CellCount(values));
    }
    fit(&[line], CELLS).map_err(|(_, count)| BoardError::CellCount(count))
}

/// Sixteen written cells in lines of any length, unless blanks or runs of marks could shift them.
fn read_list<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let column: Vec<_> = lines.iter().flat_map(|line| words(line)).collect();
    if column.len() == CELLS && lines.iter().all(|line| words(line).len() <= 1) {
        return Some(column);
    }
    let cells: Vec<_> = lines.iter().flat_map(|line| spread(line)).collect();
    if cells.len() != CELLS {
        return None;
    }
    let any_line = |holds: fn(&str) -> bool| lines.iter().any(|line| holds(line));
    let is_ruled = any_line(rows::may_be_rule)
        || any_line(|line| line.contains("---|") || line.contains("|-|-|-|-|"));
    let keeps_rows = !any_line(|line| !spread(line).len().is_multiple_of(SIDE));
    let may_be_faulty_rows = lines.iter().filter(|line| !rows::is_vacant(line)).count() == SIDE
        || any_line(|line| words(line).len() == SIDE && spread(line).len() > SIDE);
    let may_be_larger_board = matches!(lines.len(), 5 | 6) && any_line(has_gap);
    let is_wrapped = !may_be_faulty_rows && !may_be_larger_board;
    ((keeps_rows || is_wrapped) && !(is_ruled && any_line(has_gap))).then_some(cells)
}

/// Whether only blanks stand between two delimiters of a kind. A line of stray tabs has no gap.
fn has_gap(line: &str) -> bool {
    let splits_at_gap = |delimiter| {
        let mut inner = line.split(delimiter);
        inner.next();
        inner.next_back();
        inner.any(rows::is_vacant)
    };
    !line.trim().is_empty() && DELIMITERS.into_iter().any(splits_at_gap)
}
