use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use sutja_archive::{AnyRecord, Limit, decode};
use sutja_baseball::Baseball;
use sutja_kit::Outcome;
use sutja_pages::Lang;
use sutja_twenty48::{Tile, Twenty48};

use crate::output::{Failure, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file that holds a record or a replay link; - is standard input
    file: PathBuf,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    let record = read(&arguments.file)?;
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

fn read(path: &Path) -> Result<AnyRecord, Failure> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin {
        "standard input".into()
    } else {
        path.display().to_string()
    };
    let refuse = |cause: &dyn std::fmt::Display| Failure::Refused(format!("{name}: {cause}"));
    let source: Box<dyn Read> = match is_stdin {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(|error| refuse(&error))?),
    };
    // One byte past the limit shows that it is passed, however much more there is.
    let mut bytes = Vec::new();
    let mut limited = source.take(Limit::RECORD.bytes() as u64 + 1);
    limited
        .read_to_end(&mut bytes)
        .map_err(|error| refuse(&error))?;
    Limit::RECORD
        .check(bytes.len())
        .map_err(|error| refuse(&error))?;
    AnyRecord::open(&decode(&bytes)).map_err(|error| refuse(&error))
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
