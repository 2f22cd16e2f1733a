//! The coach's review of a game of 2048, as `sutja review` prints it.

use indicatif::{ProgressBar, ProgressIterator};
use serde_json::{Value, json};
use sutja_app::Lang;
use sutja_twenty48_engine::{Judgement, MomentKind, Move, Pattern, Review};

use super::weights::coach_for;
use crate::output::Failure;

const LANG: Lang = Lang::En;

/// The text and the JSON fields.
pub fn of(moves: &[Move]) -> Result<(String, Value), Failure> {
    let unjudged = || Failure::Other("the coach cannot judge this game".into());
    let mut coach = coach_for(&moves.last().ok_or_else(unjudged)?.2)?;
    let progress = ProgressBar::new(moves.len() as u64);
    let judged = moves
        .iter()
        .progress_with(progress.clone())
        .map(|turn| coach.judge(turn));
    let review = Review::new(judged.collect::<Option<_>>().ok_or_else(unjudged)?);
    progress.finish_and_clear();

    let story = LANG.story(&review).join(" ");
    let mut text = format!("{story}\n\n{}: {}", LANG.accuracy(), review.accuracy);
    let mut moments = Vec::new();
    let mut highlights = Vec::new();
    for moment in &review.moments {
        let place = moment.place;
        let judged = &review.moves[place];
        let board = moves[place].0.to_string();
        let reason = LANG.move_reason(&review, place);
        let advice = judged.pattern().map(|pattern| LANG.lesson(pattern));
        text += &format!(
            "\n\n{}, {} on {board}\n     {}, {}. {reason}",
            LANG.move_number((place + 1).into()),
            judged.played.name(),
            LANG.move_title(&review, place),
            LANG.swing(judged),
        );
        if judged.is_marked_down() {
            // With no pattern, the title was the grade.
            let grade = advice.map(|_| format!("{}. ", LANG.grade(judged.prospect.grade)));
            let grade = grade.unwrap_or_default();
            text += &format!(
                "\n     {grade}{}: {}.",
                LANG.move_better(),
                judged.best().name()
            );
        }
        text.extend(advice.map(|advice| format!(" {advice}")));
        text.extend(
            LANG.endgame_in_words(&judged.advice)
                .map(|line| format!("\n     {line}")),
        );
        let list = if moment.kind == MomentKind::Find {
            &mut highlights
        } else {
            &mut moments
        };
        list.push(json!({
            "move": place + 1,
            "board": board,
            "played": judged.played.name(),
            "best": judged.best().name(),
            "grade": judged.prospect.grade.name(),
            "unlucky": judged.is_unlucky,
            "pattern": judged.pattern().map(Pattern::name),
            "reason": reason,
            "advice": advice,
        }));
    }
    if review.moments.is_empty() {
        text += &format!("\n{}", LANG.no_key_moments());
    }
    let fields = json!({
        "accuracy": review.accuracy,
        "grades": review.moves.iter().map(|judged| judged.prospect.grade.name()).collect::<Value>(),
        "chances": review.moves.iter().map(Judgement::chance).collect::<Value>(),
        "story": story,
        "moments": moments,
        "highlights": highlights,
    });
    Ok((text, fields))
}
