//! The cells of a row, and what each holds.

use sutja_kit::text::{excerpt, is_blank, number};
use sutja_twenty48::Tile;

use super::error::{BoardError, LARGEST_TILE};

/// Between two of these, a blank is an empty cell.
pub const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];
const NULLS: [&str; 5] = ["null", "none", "nil", "nan", "undefined"];

/// The values and marks in `text`.
pub fn words(text: &str) -> Vec<&str> {
    let separates = |c| is_blank(c) || DELIMITERS.contains(&c) || "\"'“”‘’`*、".contains(c);
    text.split(separates)
        .filter(|word| !word.is_empty())
        .collect()
}

/// Its words, where a run of marks such as `----` is that many cells.
pub fn spread(text: &str) -> Vec<&str> {
    let mut cells = Vec::new();
    for word in words(text) {
        let count = if is_marks(word) {
            word.chars().count()
        } else {
            1
        };
        cells.resize(cells.len() + count, word);
    }
    cells
}

/// The `width` cells of each row. Else the first row that has another number, and that number.
pub fn fit<'a>(rows: &[&'a str], width: usize) -> Result<Vec<&'a str>, (usize, usize)> {
    let mut cells = Vec::new();
    for (index, (row, fields)) in rows.iter().zip(fields(rows, width)).enumerate() {
        let as_fields: Option<Vec<_>> = fields.into_iter().map(only_word).collect();
        let count = words(row).len().max(as_fields.as_ref().map_or(0, Vec::len));
        let mut readings = as_fields.into_iter().chain([words(row), spread(row)]);
        let fitting = readings.find(|reading| reading.len() == width);
        cells.extend(fitting.ok_or((index, count))?);
    }
    Ok(cells)
}

/// Splits rows at their commonest delimiter, less a frame, an indent or a trailing separator.
fn fields<'a>(rows: &[&'a str], width: usize) -> Vec<Vec<&'a str>> {
    let uses = |delimiter: &char| -> usize {
        rows.iter().map(|row| row.matches(*delimiter).count()).sum()
    };
    let delimiter = DELIMITERS.into_iter().max_by_key(uses).unwrap_or_default();
    let mut table: Vec<Vec<_>> = rows
        .iter()
        .map(|row| row.split(delimiter).collect())
        .collect();
    if table.iter().any(|row| row.len() > width) {
        let is_vacant = |field: Option<&&str>| field.is_some_and(|field| words(field).is_empty());
        let all_start_vacant = table.iter().all(|row| is_vacant(row.first()));
        let all_end_vacant = table.iter().all(|row| is_vacant(row.last()));
        let drops_first = all_start_vacant && (delimiter == '|' || !all_end_vacant);
        for row in &mut table {
            if drops_first {
                row.remove(0);
            }
            if (all_end_vacant || !drops_first) && is_vacant(row.last()) {
                row.pop();
            }
        }
    }
    table
}

fn only_word(field: &str) -> Option<&str> {
    match words(field)[..] {
        [] => Some(""),
        [word] => Some(word),
        _ => None,
    }
}

fn is_marks(word: &str) -> bool {
    word.chars().all(|character| ".-_·–—".contains(character))
}

pub fn read_cell(word: &str) -> Result<Option<Tile>, BoardError> {
    if is_marks(word) || NULLS.iter().any(|null| null.eq_ignore_ascii_case(word)) {
        return Ok(None);
    }
    let no_tile = || BoardError::NoTile(excerpt(word));
    match whole_number(word).ok_or_else(no_tile)? {
        0 => Ok(None),
        value => match Tile::new(value).ok_or_else(no_tile)? {
            _ if value > LARGEST_TILE => Err(BoardError::TooLarge(value)),
            tile => Ok(Some(tile)),
        },
    }
}

/// Also `2.0`, `2.` and `1.024e+03`, without the kilobytes that parsing a float adds to a page.
fn whole_number(word: &str) -> Option<u64> {
    let (digits, power) = word
        .split_once("e+")
        .or(word.split_once("E+"))
        .unwrap_or((word, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = number::<u32>(power)?.checked_sub(fraction.len() as u32)?;
    number::<u64>(&[whole, fraction].concat())?.checked_mul(10_u64.checked_pow(zeros)?)
}
