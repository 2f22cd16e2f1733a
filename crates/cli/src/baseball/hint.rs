use std::path::PathBuf;

use serde_json::json;
use sutja_app::{Clues, Lang};
use sutja_baseball_engine::{Constraint, Hint, Limits, Position, Solver, deduce};

use super::game::{self, Game};
use super::rows::read_position;
use super::steps::{self, spaced};
use crate::output::{Failure, Format};

/// More secrets than this are only counted.
const MOST_LISTED: usize = 12;

#[derive(clap::Args)]
pub struct Arguments {
    /// The turns so far, such as 1234=1S2B
    #[arg(value_name = "GUESS=RESULT")]
    rows: Vec<String>,
    /// Earlier turns, with a guess and its result on each line; - is standard input
    #[arg(long)]
    file: Option<PathBuf>,
    #[command(flatten)]
    game: game::Arguments,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    let game = Game::new(&arguments.game)?;
    let position = read_position(game.pool, arguments.file.as_deref(), &arguments.rows)?;
    let limits = game.limits_after(position.turns());
    let hint = Solver::new().hint(&position, limits);
    let steps = deduce(game.pool, position.turns());
    let clues = Clues {
        pool: game.pool,
        turns: position.turns(),
    };
    let text = if position.is_solved() {
        format!("Solved: the secret is {}.", hint.best)
    } else {
        let mut lines = steps::lines(&steps, clues);
        lines.push(secrets_left(&position));
        lines.extend(steps::settled(&position.facts()));
        lines.extend([advice(&hint), chance(&hint, limits)]);
        lines.join("\n")
    };
    let fields = json!({
        "candidates": hint.candidates,
        "best": hint.best.to_string(),
        "total": hint.total,
        "exact": hint.exact,
        "win_chance": hint.chance.share(),
        "win_chance_exact": hint.chance.exact,
        "steps": steps::fields(&steps, clues),
    });
    format.print(&text, &fields)
}

fn secrets_left(position: &Position) -> String {
    let secrets = position.secrets();
    let mut text = format!("Secrets left: {}", secrets.len());
    if secrets.len() <= MOST_LISTED {
        text += &format!(" ({})", spaced(secrets));
    }
    text
}

fn advice(hint: &Hint) -> String {
    let limit = match hint.constraint {
        Constraint::Free => "",
        Constraint::LastTry => " (a possible secret, as this is the last try)",
        Constraint::AvoidsThirdOut => " (of those that cannot be a third out)",
        Constraint::WinsMore => " (chosen for its chance of winning)",
    };
    let proof = if hint.exact { "exact" } else { "an estimate" };
    format!(
        "Best guess: {}{limit}\nGuesses to go: {:.3} on average, {} in total ({proof})",
        hint.best,
        hint.expected(),
        hint.total
    )
}

fn chance(hint: &Hint, limits: Limits) -> String {
    if limits.are_reached() {
        "Under these rules the game is already lost; see --tries and --outs".into()
    } else {
        Lang::En.chance_to_win(hint.chance)
    }
}
