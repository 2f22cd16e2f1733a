use std::path::PathBuf;

use serde_json::Value;
use sutja_app::{GameUi, Lang};
use sutja_archive::{with_game, with_inner};
use sutja_kit::Game;
use sutja_reading::read_game;
use sutja_twenty48::Twenty48;

use crate::output::{Failure, Format};
use crate::printed::Printed;
use crate::{input, twenty48};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file that holds a record or a replay link; - is standard input
    file: PathBuf,
    /// The file holds a game of 2048 that was played elsewhere, with a board on each line
    #[arg(long)]
    boards: bool,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    if arguments.boards {
        let text = input::read_text(&arguments.file)?;
        let moves = read_game(&text).map_err(|error| input::refuse(&arguments.file, error))?;
        return print(twenty48::review::of(&moves)?, Twenty48::NAME, format);
    }
    let record = input::read_record(&arguments.file)?;
    let summary = record.summary();
    if !summary.rules.has_coach() {
        let why = with_game!(summary.kind(), G => G::why_no_coach(Lang::En));
        return Err(input::refuse(&arguments.file, why));
    }
    if summary.moves == 0 {
        return Err(input::refuse(
            &arguments.file,
            "the game has no move to review",
        ));
    }
    let review = with_inner!(AnyRecord, &record, record => Printed::review(record))?;
    print(review, summary.kind().name(), format)
}

fn print((text, mut fields): (String, Value), game: &str, format: Format) -> Result<(), Failure> {
    fields["game"] = game.into();
    format.print(&text, &fields)
}
