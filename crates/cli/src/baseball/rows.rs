//! Guesses with their results, from arguments and from the lines of a file.

use std::path::Path;

use sutja_baseball::{Refusal, Turn};
use sutja_baseball_engine::{Contradiction, Pool, Position, Suspect};
use sutja_kit::text::excerpt;
use sutja_reading::{WrittenRow, read_clue, split_rows};

use crate::input;
use crate::output::Failure;

/// Well above the 30 tries of the longest game.
const MOST_ROWS: usize = 100;

/// A turn, and where the player will find it.
struct Row {
    place: String,
    turn: Turn,
}

/// The position after the file's lines and then the arguments.
pub fn read_position(
    pool: Pool,
    file: Option<&Path>,
    arguments: &[String],
) -> Result<Position, Failure> {
    let text = file.map(input::read_text).transpose()?.unwrap_or_default();
    let split = |text: &str| split_rows(text, pool.length(), MOST_ROWS + 1);
    let lines = split(&text).into_iter();
    let lines = lines.map(|row| (format!("line {}", row.line), row));
    let arguments = (1..).zip(arguments.iter().flat_map(|text| split(text)));
    let arguments = arguments.map(|(number, row)| (format!("row {number}"), row));

    let mut rows = Vec::new();
    for (place, row) in lines.chain(arguments) {
        let refuse =
            |cause| Failure::Refused(format!("{place}, \"{}\": {cause}", excerpt(&row.text)));
        if rows.len() == MOST_ROWS {
            return Err(refuse(format!("a game has at most {MOST_ROWS} rows")));
        }
        let turn = read_turn(pool, &row).map_err(refuse)?;
        rows.push(Row { place, turn });
    }
    let turns: Vec<_> = rows.iter().map(|row| row.turn).collect();
    Position::new(pool, &turns).map_err(|contradiction| blame(&contradiction, &rows))
}

fn read_turn(pool: Pool, row: &WrittenRow) -> Result<Turn, String> {
    if row.text.contains(char::REPLACEMENT_CHARACTER) {
        return Err("the text is in an unknown encoding; save it as UTF-8".into());
    }
    let guess = pool
        .read_guess(&row.guess)
        .map_err(|refusal| match refusal {
            Refusal::WrongLength => format!(
                "expected a guess of {} digits, then its result; see --length",
                pool.length()
            ),
            Refusal::DigitLeftOut => {
                let (low, high) = pool.digits().into_inner();
                format!("the guess has a digit outside {low}-{high}; see --digits")
            }
            Refusal::LeadingZero => format!("{refusal}; see --leading-zero"),
            other => other.to_string(),
        })?;
    let clue = read_clue(&row.result, pool.length());
    Ok(Turn::new(guess, clue.map_err(|error| error.to_string())?))
}

fn blame(contradiction: &Contradiction, rows: &[Row]) -> Failure {
    let describe = |suspect: &Suspect| {
        let Row { place, turn } = &rows[suspect.row];
        let could_be: Vec<_> = suspect.could_be.iter().map(ToString::to_string).collect();
        let could_be = could_be.join(" or ");
        format!("{place} ({}={}) could be {could_be}", turn.guess, turn.clue)
    };
    let suspects: Vec<_> = contradiction.suspects.iter().map(describe).collect();
    let correction = match (contradiction.wrong_rows, suspects.len()) {
        (1, 1) => "Correct this".to_owned(),
        (1, _) => "Correct one of these".to_owned(),
        (wrong, _) => format!("At least {wrong} of these are wrong"),
    };
    let suspects = suspects.join("; ");
    Failure::Refused(format!(
        "no secret fits all the results. {correction}: {suspects}"
    ))
}
