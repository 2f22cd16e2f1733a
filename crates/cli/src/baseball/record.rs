//! A game of number baseball, or a puzzle, as the commands print it.

use serde_json::{Value, json};
use sutja_app::{Clues, Lang};
use sutja_archive::Rival;
use sutja_baseball::{Baseball, Rules, Turn};
use sutja_baseball_engine::Puzzle;
use sutja_kit::Record;
use sutja_kit::puzzle::PuzzleId;

use super::{review, steps};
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
        let (mut text, mut fields) = review::of(game.rules(), game.turns(), given);
        let other = Rival::of(record).and_then(|(_, turns)| game.rules().read_turns(turns));
        if let Some(turns) = other.filter(|turns| !turns.is_empty()) {
            let (other_text, other_fields) = review::of(game.rules(), &turns, 0);
            text += &format!("\n\n{}\n{other_text}", LANG.opponent());
            fields["opponent"] = other_fields;
        }
        Ok((text, fields))
    }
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
