use std::path::PathBuf;

use serde_json::{Value, json};
use sutja_archive::AnyRecord;
use sutja_baseball::Baseball;
use sutja_kit::Outcome;
use sutja_pages::Lang;
use sutja_twenty48::{Tile, Twenty48};

use crate::input;
use crate::output::{Failure, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file that holds a record or a replay link; - is standard input
    file: PathBuf,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    let record = input::read_record(&arguments.file)?;
    let summary = record.summary();
    let (picture, mut fields) = match &record {
        AnyRecord::Baseball(record) => baseball(record.game()),
        AnyRecord::Twenty48(record) => twenty48(record.game()),
    };
    fields["game"] = summary.kind.name().into();
    fields["moves"] = summary.moves.into();
    fields["outcome"] = summary.outcome.name().into();
    fields["over"] = summary.is_over.into();

    let standing = match (summary.outcome, summary.is_over) {
        (Outcome::Undecided, _) => "not finished",
        (Outcome::Won, false) => "won, and can go on",
        (outcome, _) => outcome.name(),
    };
    let text = format!(
        "{}, started {}\n{picture}\nMoves: {}. Outcome: {standing}.",
        Lang::En.game_name(summary.kind),
        summary.started,
        summary.moves,
    );
    format.print(&text, &fields)
}

fn baseball(game: &Baseball) -> (String, Value) {
    let mut lines = vec![Lang::En.baseball_rules(game.rules()), String::new()];
    let mut guesses = Vec::new();
    for (number, turn) in (1..).zip(game.turns()) {
        lines.push(format!(
            "{number:>3}  {}  {}",
            turn.guess,
            Lang::En.clue(turn.clue)
        ));
        let (strikes, balls) = (turn.clue.strikes(), turn.clue.balls());
        guesses
            .push(json!({ "guess": turn.guess.to_string(), "strikes": strikes, "balls": balls }));
    }
    lines.push(String::new());
    lines.extend(
        game.revealed_secret()
            .map(|secret| Lang::En.answer_was(secret)),
    );
    let secret = game.revealed_secret().map(|secret| secret.to_string());
    (
        lines.join("\n"),
        json!({ "guesses": guesses, "secret": secret }),
    )
}

fn twenty48(game: &Twenty48) -> (String, Value) {
    let board = game.board();
    let width = board.highest().map_or(0, |tile| tile.to_string().len()) + 2;
    let rows = board.cells().chunks(board.size().side());
    let draw = |cell: &Option<Tile>| {
        format!(
            "{:>width$}",
            cell.map_or(".".into(), |tile| tile.to_string())
        )
    };
    let picture: Vec<String> = rows
        .clone()
        .map(|row| row.iter().map(draw).collect())
        .collect();
    let values: Vec<Vec<u64>> = rows
        .map(|row| row.iter().map(|cell| cell.map_or(0, Tile::value)).collect())
        .collect();
    let text = format!("\n{}\n\nScore: {}", picture.join("\n"), game.score());
    (text, json!({ "board": values, "score": game.score() }))
}
