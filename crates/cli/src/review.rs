use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressIterator};
use serde_json::{Value, json};
use sutja_archive::AnyRecord;
use sutja_baseball::{Baseball, Rules, Turn};
use sutja_baseball_engine::Solver;
use sutja_kit::Record;
use sutja_pages::{Grade, Lang};
use sutja_twenty48::Twenty48;
use sutja_twenty48_engine::{Engine, Network, Review, WEIGHTS};
use sutja_worker::twenty48::moves_from;

use crate::input;
use crate::output::{Failure, Format};

const LANG: Lang = Lang::En;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file that holds a record or a replay link; - is standard input
    file: PathBuf,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    let record = input::read_record(&arguments.file)?;
    let summary = record.summary();
    if !summary.can_be_reviewed() {
        return Err(input::refuse(
            &arguments.file,
            "the coach knows only the 4×4 board",
        ));
    }
    if summary.moves == 0 {
        return Err(input::refuse(
            &arguments.file,
            "the game has no move to review",
        ));
    }
    let (mut text, mut fields) = match &record {
        AnyRecord::Baseball(record) => baseball(record),
        AnyRecord::Twenty48(record) => twenty48(record)?,
    };
    if let AnyRecord::Baseball(own) = &record
        && let Some((_, turns)) = record.rival().filter(|(_, turns)| !turns.is_empty())
    {
        let (other_text, other_fields) = guesses(own.game().rules(), &turns, 0);
        text += &format!("\n\n{}\n{other_text}", LANG.opponent());
        fields["opponent"] = other_fields;
    }
    fields["game"] = summary.kind.name().into();
    format.print(&text, &fields)
}

fn baseball(record: &Record<Baseball>) -> (String, Value) {
    let game = record.game();
    guesses(
        game.rules(),
        game.turns(),
        game.turns().len() - record.moves().len(),
    )
}

fn guesses(rules: &Rules, turns: &[Turn], given: usize) -> (String, Value) {
    let review = Solver::default().review(rules, turns, given);
    let (mut lines, mut guesses) = (Vec::new(), Vec::new());
    for guess in &review.guesses {
        let (turn, grade, reason) = (
            guess.turn,
            Grade::from(guess.grade),
            LANG.guess_reason(guess),
        );
        let figures = LANG.guess_figures(guess).join("  ");
        let (number, clue) = (guess.row + 1, LANG.short_clue(turn.clue));
        lines.push(format!(
            "{number:>3}  {}  {clue:<8}  {:<10}  {figures}\n     {reason}",
            turn.guess,
            LANG.grade(grade)
        ));
        guesses.push(json!({
            "turn": number, "guess": turn.guess.to_string(),
            "strikes": turn.clue.strikes(), "balls": turn.clue.balls(),
            "secrets_before": guess.secrets_before, "secrets_after": guess.secrets_after,
            "best": guess.best.to_string(), "loss": guess.loss, "luck": guess.luck,
            "grade": grade.name(), "reason": reason, "exact": guess.exact,
        }));
    }
    lines.push(format!("\n{}", LANG.sum_of_game(&review)));
    lines.extend(
        review
            .skill
            .map(|skill| format!("{}: {skill} of 100", LANG.skill())),
    );
    lines.extend((!review.exact).then(|| LANG.partly_estimated().into()));
    let fields = json!({
        "guesses": guesses, "optimal": review.optimal, "loss": review.loss, "luck": review.luck,
        "still_expected": review.still_expected, "skill": review.skill, "exact": review.exact,
    });
    (lines.join("\n"), fields)
}

fn twenty48(record: &Record<Twenty48>) -> Result<(String, Value), Failure> {
    let network = Network::read(WEIGHTS).map_err(|error| Failure::Other(error.to_string()))?;
    let (mut engine, progress) = (
        Engine::new(network),
        ProgressBar::new(record.moves().len() as u64),
    );
    let moves = moves_from(record, 0).progress_with(progress.clone());
    let review = Review::new(
        moves
            .map(|(before, played, after)| engine.judge(&before, played, &after))
            .collect(),
    );
    progress.finish_and_clear();

    let mut lines = vec![format!("{}: {}%", LANG.accuracy(), review.accuracy)];
    let mut moments = Vec::new();
    for place in (0..review.moves.len())
        .filter(|place| review.moments.contains(place) || review.unlucky.contains(place))
    {
        let (judged, played) = (review.moves[place], record.moves()[place]);
        let (board, reason) = (
            record.game_after(place).board().to_string(),
            LANG.move_reason(&review, place),
        );
        let (number, grade) = (
            LANG.move_number((place + 1).into()),
            LANG.grade(judged.grade.into()),
        );
        lines.push(format!(
            "\n{number}, {} on {board}\n     {grade}. {reason}",
            played.name()
        ));
        moments.push(json!({
            "move": place + 1, "board": board, "played": played.name(), "best": judged.best.name(),
            "grade": judged.grade.name(), "unlucky": review.unlucky.contains(&place), "reason": reason,
        }));
    }
    lines.extend(moments.is_empty().then(|| LANG.no_key_moments().into()));
    let grades: Vec<_> = review
        .moves
        .iter()
        .map(|judged| judged.grade.name())
        .collect();
    Ok((
        lines.join("\n"),
        json!({ "accuracy": review.accuracy, "grades": grades, "moments": moments }),
    ))
}
