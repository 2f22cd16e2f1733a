//! The coach's review of one side's guesses, as text and as JSON.

use serde_json::{Value, json};
use sutja_app::{Clues, Lang};
use sutja_baseball::{Rules, Turn};
use sutja_baseball_engine::Solver;

use super::steps;

const LANG: Lang = Lang::En;

pub fn of(rules: &Rules, turns: &[Turn], given: usize) -> (String, Value) {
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
