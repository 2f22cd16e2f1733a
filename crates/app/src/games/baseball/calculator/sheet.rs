//! The calculator's rows, just as they were typed.

use sutja_archive::{Address, Query};
use sutja_baseball::{Baseball, Refusal, Rules, Turn};
use sutja_reading::{ClueError, read_clue, split_rows};

pub const MOST_ROWS: usize = 30;
/// Far more characters than any guess or result needs.
pub const LONGEST_FIELD: usize = 40;

#[derive(Clone)]
pub struct Sheet {
    pub rules: Rules,
    /// Never empty.
    pub rows: Vec<Row>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Row {
    pub guess: String,
    pub clue: String,
}

/// Why a row that has something in it is no turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Guess(Refusal),
    NoResult,
    Result(ClueError),
}

impl Row {
    fn new(guess: &str, clue: &str) -> Self {
        let [guess, clue] = [guess, clue].map(|text| text.chars().take(LONGEST_FIELD).collect());
        Self { guess, clue }
    }

    fn read(&self, rules: &Rules) -> Result<Turn, Fault> {
        let guess = rules.read_guess(&self.guess).map_err(Fault::Guess)?;
        match read_clue(&self.clue, rules.length()) {
            Ok(clue) => Ok(Turn::new(guess, clue)),
            Err(ClueError::Empty) => Err(Fault::NoResult),
            Err(error) => Err(Fault::Result(error)),
        }
    }
}

impl Sheet {
    /// Reads `g1`, `r1`, `g2`, … and the rules, and lists the keys that it had to pass over.
    pub fn read(query: &Query) -> (Self, Vec<&'static str>) {
        let (setup, ignored) = Address::<Baseball>::read_setup(query);
        let field = |letter, number| query.get(&format!("{letter}{number}")).unwrap_or_default();
        let rows = (1..=MOST_ROWS).map(|number| Row::new(field('g', number), field('r', number)));
        let mut sheet = Self {
            rules: *setup.rules(),
            rows: rows.filter(|row| *row != Row::default()).collect(),
        };
        sheet.keep_a_row_free();
        (sheet, ignored)
    }

    pub fn query(&self) -> Query {
        let mut query = Address::<Baseball>::setup_query(&self.rules.into());
        for (number, row) in (1..).zip(&self.rows) {
            for (letter, text) in [('g', &row.guess), ('r', &row.clue)] {
                let text = Some(text.as_str()).filter(|text| !text.is_empty());
                query = query.with(&format!("{letter}{number}"), text);
            }
        }
        query
    }

    /// The rows that can be read, each with its index.
    pub fn turns(&self) -> impl Iterator<Item = (usize, Turn)> {
        let rows = self.rows.iter().enumerate();
        rows.filter_map(|(index, row)| Some((index, row.read(&self.rules).ok()?)))
    }

    pub fn fault(&self, index: usize) -> Option<Fault> {
        let row = self.rows.get(index).filter(|row| **row != Row::default())?;
        row.read(&self.rules).err()
    }

    /// The rows in `text`, unless it is only what one field takes.
    pub fn rows_in(&self, text: &str) -> Option<Vec<Row>> {
        let length = self.rules.length();
        let rows = split_rows(text, length, MOST_ROWS + 1);
        let is_rows = match &rows[..] {
            [row] => row.guess.len() > 1 && row.result.contains(|c| !matches!(c, '0'..='9' | ' ')),
            rows => rows.len() > 1,
        };
        let rows = rows.iter().map(|row| match read_clue(&row.result, length) {
            // A field shows only a few characters.
            Ok(clue) if row.result.len() > 8 => Row::new(&row.guess, &clue.to_string()),
            _ => Row::new(&row.guess, &row.result),
        });
        (is_rows && read_clue(text, length).is_err()).then(|| rows.collect())
    }

    /// A new row comes once the last has both of its fields.
    pub fn keep_a_row_free(&mut self) {
        let is_filled = |row: &Row| !row.guess.is_empty() && !row.clue.is_empty();
        if self.rows.len() < MOST_ROWS && self.rows.last().is_none_or(is_filled) {
            self.rows.push(Row::default());
        }
    }
}
