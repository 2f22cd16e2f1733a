//! Guesses with their results, from arguments and from the lines of a file.

use std::path::Path;

use sutja_baseball::{Keystroke, Refusal, Turn};
use sutja_baseball_engine::{Contradiction, Pool, Position, Suspect, read_clue};
use sutja_kit::text::{excerpt, narrow};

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
    let text = text.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']));
    let lines = lines.filter(|(_, line)| !line.chars().all(separates));
    let lines = lines.map(|(number, line)| (format!("line {number}"), line));
    let arguments = (1..).zip(arguments);
    let arguments = arguments.map(|(number, row)| (format!("row {number}"), row.as_str()));

    let mut rows = Vec::new();
    for (place, text) in lines.chain(arguments) {
        let refuse = |cause| Failure::Refused(format!("{place}, \"{}\": {cause}", excerpt(text)));
        if rows.len() == MOST_ROWS {
            return Err(refuse(format!("a game has at most {MOST_ROWS} rows")));
        }
        let turn = read_turn(pool, text).map_err(refuse)?;
        rows.push(Row { place, turn });
    }
    let turns: Vec<_> = rows.iter().map(|row| row.turn).collect();
    Position::new(pool, &turns).map_err(|contradiction| blame(&contradiction, &rows))
}

fn read_turn(pool: Pool, text: &str) -> Result<Turn, String> {
    let (guess, result) = split(text.trim_matches(separates), pool.length());
    let guess = pool.read_guess(&guess.replace(separates, ""));
    let guess = guess.map_err(|refusal| match refusal {
        Refusal::WrongLength => format!(
            "expected a guess of {} digits, then its result",
            pool.length()
        ),
        Refusal::DigitLeftOut => {
            let (low, high) = pool.digits().into_inner();
            format!("the guess has a digit outside {low}-{high}; see --digits")
        }
        other => other.to_string(),
    })?;
    let clue = read_clue(result.trim_matches(separates), pool.length());
    Ok(Turn::new(guess, clue.map_err(|error| error.to_string())?))
}

/// The guess ends at `=`. Without one, it is the first number or, spelt out as in `1 2 3 4 1S`,
/// the first `length` digits.
fn split(text: &str, length: usize) -> (&str, &str) {
    if let Some(halves) = text.split_once(['=', '＝']) {
        return halves;
    }
    let is_digit = |character| matches!(Keystroke::from(character), Keystroke::Digit(_));
    let mut rest = text;
    for _ in 0..length {
        let number = rest.trim_start_matches(separates);
        rest = number.trim_start_matches(is_digit);
        if number.chars().nth(1).is_some_and(is_digit) {
            break;
        }
    }
    text.split_at(text.len() - rest.len())
}

/// What notes and spreadsheets put around a guess and its result.
fn separates(character: char) -> bool {
    Keystroke::from(character) == Keystroke::Separator || ":;|>→\"'".contains(narrow(character))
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
