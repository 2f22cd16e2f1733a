//! Finding each guess and its result in notes, tables and other programs' output.

use sutja_baseball::{Keystroke, Pool};

use crate::clue::read_clue;
use crate::unicode::normalise;

/// A guess and its result, told apart but not yet read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenRow {
    /// The line that it begins on, from 1.
    pub line: usize,
    /// That line, for quoting.
    pub text: String,
    pub guess: String,
    pub result: String,
}

/// The first `most` rows of `text`, for guesses of `length` digits.
///
/// Headings, a table's rules and the numbers of rows are left out. A result may stand on the line
/// after its guess.
pub fn split_rows(text: &str, length: usize, most: usize) -> Vec<WrittenRow> {
    let text = normalise(text).replace("\r\n", "\n");
    let has_digits = text.contains(is_digit);
    let mut rows: Vec<WrittenRow> = Vec::new();
    for (line, text) in (1..).zip(text.split(['\n', '\r'])) {
        if text.chars().all(|c| separates(c) || "=+_`".contains(c)) {
            continue;
        }
        let is_result = read_clue(&tidy(text), length).is_ok();
        let is_full = rows.len() == most;
        match rows.last_mut() {
            None if has_digits && !is_result && !text.contains(is_digit) => {}
            Some(row) if is_result && row.result.is_empty() => row.result = tidy(text),
            _ if is_full => break,
            _ => {
                let row = text.trim_matches(separates);
                let (guess, result) = split(after_label(row, length).unwrap_or(row), length);
                rows.push(WrittenRow {
                    line,
                    text: text.into(),
                    guess: guess.replace(separates, ""),
                    result: tidy(result),
                });
            }
        }
    }
    rows
}

/// What follows a row's number or prompt, as in `3. 1234 1S`, `3회 1234 1S` or `Guess: 1234`.
fn after_label(row: &str, length: usize) -> Option<&str> {
    let (lead, first, rest) = next_number(row)?;
    let after_number = || {
        let (gap, second, tail) = next_number(rest)?;
        let rest = &rest[gap.len()..];
        let is_guess = |text| split(text, length).0.matches(is_digit).count() == length;
        // In `1 2 3 4` or `1:2:3:4`, nothing sets the first digit apart from the rest.
        let next_gap = next_number(tail).map_or("", |(gap, ..)| gap);
        let sets_apart = |c| !separates(c) || (":;|\t".contains(c) && !next_gap.contains(c));
        let is_numbered = if gap.contains(sets_apart) {
            is_guess(rest) || (second.len() > 1 && gap.contains(separates))
        } else {
            second.len() == length || (second.len() > 1 && !is_guess(row))
        };
        (first.len() <= 2 && !gap.contains('=') && is_numbered).then_some(rest)
    };
    after_number().or_else(|| lead.trim_end().ends_with(':').then(|| &row[lead.len()..]))
}

/// The guess ends at `=`, or with its first number of several digits. One that is spelt out, as in
/// `1 2 3 4 1S`, ends where a result begins.
fn split(row: &str, length: usize) -> (&str, &str) {
    let has_label = |text: &str| {
        text.split(separates)
            .skip(1)
            .any(|word| word.starts_with(|c| !is_digit(c)))
    };
    if let Some(halves) = row.split_once('=').filter(|(guess, _)| !has_label(guess)) {
        return halves;
    }
    let (mut rest, mut at_length, mut readable) = (row, row, None);
    for count in 1..=Pool::LENGTHS.end() + 1 {
        let next = next_number(rest).filter(|(gap, ..)| gap.chars().all(separates));
        let Some((_, number, tail)) = next else { break };
        rest = tail;
        if count <= length {
            at_length = rest;
        }
        // `5 1 2 3 4 out` may be a guess of five digits, so it is not taken for `4 out`.
        let may_end = count <= length || readable.is_none() || !rest.contains(is_digit);
        if may_end && read_clue(&tidy(rest), length).is_ok() {
            readable = Some(rest);
        }
        if number.len() > 1 {
            break;
        }
    }
    row.split_at(row.len() - readable.unwrap_or(at_length).len())
}

/// What stands before the first number, that number, and the rest.
fn next_number(text: &str) -> Option<(&str, &str, &str)> {
    let (before, from) = text.split_at(text.find(is_digit)?);
    let rest = from.trim_start_matches(is_digit);
    Some((before, &from[..from.len() - rest.len()], rest))
}

/// A result without the arrows before it, or a table's bars and padding.
fn tidy(result: &str) -> String {
    let cells = result
        .trim_matches(separates)
        .split(|c| separates(c) && !",:-".contains(c));
    cells
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// What notes, tables and spreadsheets put around a guess and its result.
fn separates(character: char) -> bool {
    Keystroke::from(character) == Keystroke::Separator
        || ":;|>→⇒\"'“”‘’[]*•".contains(character)
        || ('─'..='╿').contains(&character)
}
