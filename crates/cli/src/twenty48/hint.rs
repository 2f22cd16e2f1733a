use std::path::Path;

use serde_json::{Map, json};
use sutja_reading::read_board;
use sutja_twenty48::Direction;
use sutja_twenty48_engine::{Engine, HINT_DEPTH};

use super::weights::Weights;
use crate::input::read_text;
use crate::output::{Failure, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// 16 values, row by row, such as "2 4 8 16/0 0 2 4/0 0 0 0/0 0 0 2"; - is standard input
    #[arg(allow_hyphen_values = true)]
    board: String,
    /// The rest of a board that was not put in quotes.
    #[arg(hide = true)]
    rest: Vec<String>,
    /// How many moves to look ahead, 1 to 6
    #[arg(long, value_name = "D", default_value_t = HINT_DEPTH, value_parser = super::depths())]
    depth: u8,
    #[command(flatten)]
    weights: Weights,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    let text = match (arguments.board.as_str(), arguments.rest.as_slice()) {
        ("-", []) => read_text(Path::new("-"))?,
        // A row in each argument.
        (first, rest @ [_, _, _]) if !rest.concat().contains('/') => {
            format!("{first}\n{}", rest.join("\n"))
        }
        (first, rest) => format!("{first} {}", rest.join(" ")),
    };
    let board = read_board(&text).map_err(|error| Failure::Refused(error.to_string()))?;
    let advice = Engine::new(arguments.weights.read()?).advise(&board, arguments.depth);

    let mut text = match advice.best {
        Some(best) => format!("Best move: {}", best.name()),
        None => "No tile can move.".into(),
    };
    let mut moves: Vec<_> = advice.moves().collect();
    moves.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    let mut values = Map::new();
    for (direction, prospect) in moves {
        let name = direction.name();
        let value = prospect.value;
        text += &format!("\n  {name:<5} {value:>7.1}  {}", prospect.grade.name());
        values.insert(name.into(), json!(value));
    }
    format.print(
        &text,
        &json!({ "best": advice.best.map(Direction::name), "moves": values }),
    )
}
