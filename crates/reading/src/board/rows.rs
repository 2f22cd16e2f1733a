//! Which parts of a text are a board's rows, and which only frame them.

use super::cells::{DELIMITERS, read_cell, spread, words};

/// The parts of `text` that may be rows.
pub fn split(text: &str) -> Vec<&str> {
    let parts = text.split(|character| "\n\r/\\[](){}".contains(character));
    let has_cells = |row: &&str| {
        let has_fields = |delimiter: &char| row.matches(*delimiter).count() >= 3;
        !words(row).is_empty() || DELIMITERS.iter().any(has_fields)
    };
    let mut rows: Vec<_> = parts.filter(has_cells).collect();
    let blank_header = drop_markdown_rule(&mut rows).filter(|&header| is_vacant(rows[header]));
    let is_barred = |row: &&&str| row.contains('|') && !is_drawn(row);
    // Markdown insists on a header, so a board's table often has a blank one.
    if let Some(header) = blank_header.filter(|_| rows.iter().filter(is_barred).count() == 5) {
        rows.remove(header);
    }
    rows.retain(|row| !is_drawn(row));
    rows
}

/// Markdown's rule can look like a row of dashes, but has its own place. Returns the header's.
fn drop_markdown_rule(rows: &mut Vec<&str>) -> Option<usize> {
    let header = rows.iter().position(|row| row.contains('|'))?;
    let rule = *rows.get(header + 1)?;
    let count = |part| rows.iter().filter(|row| row.contains(part)).count();
    let dashes = |row: &str| row.matches('-').count();
    let is_spare = match count("|") {
        ..5 => rule.contains("---") && count("--") == 1,
        5 => true,
        // Else the first line is a rule on top, and the second an empty row.
        _ => dashes(rule) >= dashes(rows[header]),
    };
    (is_spare && is_dashes(rule) && words(rule).len() >= 4).then(|| {
        rows.remove(header + 1);
        header
    })
}

/// The rows without what titles, heads or follows them, as `board =` or `A B C D` does.
pub fn without_captions<'a, 'b>(mut rows: &'a [&'b str]) -> &'a [&'b str] {
    let is_caption = |row: &str| {
        let words = words(row);
        let is_prose = |word: &&str| {
            !word.starts_with(|c: char| c.is_ascii_digit()) && read_cell(word).is_err()
        };
        words.iter().any(is_prose) || matches!(&*words.concat(), "0123" | "1234")
    };
    while let [first, rest @ ..] = rows
        && is_caption(first)
    {
        rows = rest;
    }
    while let [rest @ .., last] = rows
        && is_caption(last)
    {
        rows = rest;
    }
    rows
}

/// Whether it has delimiters and nothing between them.
pub fn is_vacant(row: &str) -> bool {
    words(row).is_empty()
}

/// Whether it may be a line that rules a table, though dashes also mark empty cells.
pub fn may_be_rule(row: &str) -> bool {
    is_dashes(row) && (row.contains("--") || is_rule(row))
}

/// Whether it is a line that cannot be one row of empty cells.
pub fn is_rule(row: &str) -> bool {
    is_dashes(row) && words(row).len() != 4 && spread(row).len() != 4
}

fn is_dashes(row: &str) -> bool {
    let is_dash = |character| "-_–—".contains(character);
    row.contains(is_dash) && words(row).concat().chars().all(|c| is_dash(c) || c == ':')
}

/// Whether it is a line with corners or joints, which no empty cell has.
fn is_drawn(row: &str) -> bool {
    let draws = |c| "+=:".contains(c) || ('─'..='╿').contains(&c);
    row.contains(draws) && !row.contains(|c: char| c.is_ascii_alphanumeric())
}
