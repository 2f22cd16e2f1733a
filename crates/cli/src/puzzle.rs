use sutja_archive::{Kind, with_game};
use sutja_kit::puzzle::PuzzleId;
use sutja_kit::text::excerpt;

use crate::output::{Failure, Format};
use crate::printed::Printed;

#[derive(clap::Args)]
pub struct Arguments {
    /// baseball or 2048
    game: String,
    /// From 1 to 5
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    level: String,
    /// Any text of up to 200 characters
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: String,
    /// The version of the puzzles
    #[arg(long, value_name = "VERSION", default_value = "1")]
    generator: String,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    let id = PuzzleId::read(&arguments.generator, &arguments.level, &arguments.seed)
        .map_err(|error| Failure::Refused(error.to_string()))?;
    let puzzle = Kind::read(&arguments.game).and_then(|kind| with_game!(kind, G => G::puzzle(&id)));
    let (text, fields) = puzzle.ok_or_else(|| {
        let game = excerpt(&arguments.game);
        Failure::Refused(format!(
            "there are no puzzles of {game}; see --help for the games"
        ))
    })?;
    format.print(&text, &fields)
}
