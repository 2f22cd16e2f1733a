//! What the rows prove, as the commands print it.

use serde_json::{Value, json};
use sutja_app::{Clues, Lang};
use sutja_baseball_engine::{Facts, Step};

pub fn lines(steps: &[Step], clues: Clues) -> Vec<String> {
    let line = |(number, step): (usize, &Step)| {
        let kind = Lang::En.deduction(step.deduction());
        format!("{number}. {kind}: {}", Lang::En.step_sentence(step, clues))
    };
    (1..).zip(steps).map(line).collect()
}

/// Rows and places count from 1.
pub fn fields(steps: &[Step], clues: Clues) -> Value {
    let fields = |step: &Step| {
        let rows = (0..clues.turns.len()).filter(|&row| step.uses_row(row));
        let proves = step.proves().facts().map(|fact| {
            json!({ "digit": fact.digit, "place": fact.place.map(|place| place + 1), "holds": fact.holds })
        });
        json!({
            "deduction": step.deduction().name(),
            "rows": rows.map(|row| row + 1).collect::<Value>(),
            "proves": proves.collect::<Value>(),
            "sentence": Lang::En.step_sentence(step, clues),
        })
    };
    steps.iter().map(fields).collect()
}

/// The digits that are certain and those that are excluded, where there are any.
pub fn settled(facts: &Facts) -> Vec<String> {
    let kinds = [("Certain", &facts.certain), ("Excluded", &facts.excluded)];
    let kinds = kinds.into_iter().filter(|(_, digits)| !digits.is_empty());
    (kinds.map(|(label, digits)| format!("{label}: {}", spaced(digits)))).collect()
}

pub fn spaced(items: &[impl ToString]) -> String {
    let words: Vec<_> = items.iter().map(ToString::to_string).collect();
    words.join(" ")
}
