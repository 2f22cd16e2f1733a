//! A game of number baseball, or a puzzle, as the commands print it.

use serde_json::{Value, json};
use sutja_app::{Clues, Lang};
use sutja_archive::Rival;
use sutja_baseball::{Baseball, Rules, Turn};
use sutja_baseball_engine::{Puzzle, Solver};
use sutja_kit::Record;
use sutja_kit::puzzle::PuzzleId;

use super::steps;
use crate::output::Failure;
use crate::printed::Printed;

const LANG: Lang = Lang::En;

impl Printed for Baseball {
    fn position(&self) -> (String, Value) {
        let mut lines = vec![LANG.baseball_rules(self.rules()), String::new()];
        let (rows, guesses) = rows(self.turns());
        lines.extend(rows);
        lines.push(String::new());
        lines.extend(self.revealed_secret().map(|secret| LANG.answer_was(secret)));
        let secret = self.revealed_secret().map(|secret| secret.to_string());
        (
            lines.join("\n"),
            json!({ "guesses": guesses, "secret": secret }),
        )
    }

    fn puzzle(id: &PuzzleId) -> Option<(String, Value)> {
        let puzzle = Puzzle::new(id);
        let clues = Clues {
            pool: (&Rules::default()).into(),
            turns: &puzzle.clues,
        };
        let steps = puzzle.steps();
        let (rows, fields) = rows(&puzzle.clues);
        let parts = [
            rows.join("\n"),
            steps::lines(&steps, clues).join("\n"),
            format!("Answer: {}", puzzle.answer),
        ];
        let sentences = steps.iter().map(|step| LANG.step_sentence(step, clues));
        let fields = json!({
            "clues": fields,
            "answer": puzzle.answer.to_string(),
            "steps": sentences.collect::<Value>(),
        });
        Some((parts.join("\n\n"), fields))
    }

    fn review(record: &Record<Self>) -> Result<(String, Value), Failure> {
        let game = record.game();
        let given = game.turns().len() - record.moves().len();
        let (mut text, mut fields) = guesses(game.rules(), game.turns(), given);
        let other = Rival::of(record).and_then(|(_, turns)| game.rules().read_turns(turns));
        if let Some(turns) = other.filter(|turns| !turns.is_empty()) {
            let (other_text, other_fields) = guesses(game.rules(), &turns, 0);
            text += &format!("\n\n{}\n{other_text}", LANG.opponent());
            fields["opponent"] = other_fields;
        }
        Ok((text, fields))
    }
}

fn guesses(rules: &Rules, turns: &[Turn], given: usize) -> (String, Value) {
    let review = Solver::default().review(rules, turns, given);
    let clues = Clues {
        pool: rules.into(),
        turns,
    };
    let mut lines = Vec::new();
    if let Some(story) = LANG.story_of_guesses(&review) {
        let skill = review.skill.unwrap_or_default();
        let luck = review.luck_percentile.unwrap_or_default();
        lines.push(format!(
            "Skill: {skill} of 100. Luck percentile: {luck}.\n{story}\n"
        ));
    }
    for (number, turn) in (1..).zip(turns).take(given) {
        let clue = LANG.short_clue(turn.clue);
        lines.push(format!("{number:>3}  {}  {clue:<8}  Given", turn.guess));
    }
    let mut guesses = Vec::new();
    for guess in &review.guesses {
        let turn = guess.turn;
        let grade = guess.grade;
        let reason = LANG.guess_reason(guess);
        let figures = [LANG.guess_outlook(guess), LANG.guess_figures(guess).into()].concat();
        let figures = figures.join("  ");
        let number = guess.row + 1;
        let clue = LANG.short_clue(turn.clue);
        lines.push(format!(
            "{number:>3}  {}  {clue:<8}  {:<10}  {figures}\n     {reason}",
            turn.guess,
            LANG.grade(grade)
        ));
        let known = steps::settled(&guess.facts).join("; ").to_lowercase();
        lines.extend((!known.is_empty()).then(|| format!("     Known before: {known}")));
        let overlooked = guess.overlooked.map(|missed| &guess.steps[missed.step]);
        lines.extend(
            overlooked.map(|step| format!("     Overlooked: {}", LANG.step_sentence(step, clues))),
        );
        guesses.push(json!({
            "turn": number, "guess": turn.guess.to_string(),
            "strikes": turn.clue.strikes(), "balls": turn.clue.balls(),
            "secrets_before": guess.secrets_before, "secrets_after": guess.secrets_after,
            "best": guess.best.to_string(), "loss": guess.loss, "luck": guess.luck,
            "grade": grade.name(), "reason": reason, "exact": guess.exact,
            "win_chance": guess.chance.share(), "best_win_chance": guess.best_chance.share(),
            "win_chance_exact": guess.chance.exact && guess.best_chance.exact,
            "steps": steps::fields(&guess.steps, clues),
            "overlooked": guess.overlooked.map(|missed| missed.step),
        }));
    }
    lines.push(format!("\n{}", LANG.sum_of_game(&review)));
    lines.extend(LANG.caveats(&review).map(String::from));
    let fields = json!({
        "guesses": guesses, "optimal": review.optimal, "loss": review.loss, "luck": review.luck,
        "still_expected": review.still_expected, "skill": review.skill, "exact": review.exact,
        "luck_percentile": review.luck_percentile,
    });
    (lines.join("\n"), fields)
}

/// A line and the JSON fields of each.
fn rows(turns: &[Turn]) -> (Vec<String>, Vec<Value>) {
    let row = |(number, Turn { guess, clue, .. }): (usize, &Turn)| {
        (
            format!("{number:>3}  {guess}  {}", LANG.clue(*clue)),
            json!({ "guess": guess.to_string(), "strikes": clue.strikes(), "balls": clue.balls() }),
        )
    };
    (1..).zip(turns).map(row).unzip()
}
