use std::path::Path;

use sutja_reading::read_board;
use sutja_twenty48::Board;

use crate::input::read_text;
use crate::output::Failure;

/// A board from its argument, and the `rest` of one that was not put in quotes.
pub fn read(first: &str, rest: &[String]) -> Result<Board, Failure> {
    let text = match (first, rest) {
        ("-", []) => read_text(Path::new("-"))?,
        // A row in each argument.
        (_, [_, _, _]) if !rest.concat().contains('/') => format!("{first}\n{}", rest.join("\n")),
        _ => format!("{first} {}", rest.join(" ")),
    };
    read_board(&text).map_err(|error| Failure::Refused(error.to_string()))
}
