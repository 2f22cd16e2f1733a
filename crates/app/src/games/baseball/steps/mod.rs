//! The reasoner's steps, as hints, the calculator and the review tell them.

mod fact_words;
mod words;

use maud::{Markup, html};
use sutja_baseball::{Pool, Turn};
use sutja_baseball_engine::Step;

use crate::words::Lang;

/// The rows that a step was deduced from.
#[derive(Clone, Copy)]
pub struct Clues<'a> {
    pub pool: Pool,
    pub turns: &'a [Turn],
}

/// A step under its `heading` and its kind.
pub fn view(lang: Lang, heading: &str, step: &Step, clues: Clues) -> Markup {
    let (argument, conclusion) = lang.step_parts(step, clues);
    html! {
        p.step {
            small { (heading) " · " (lang.deduction(step.deduction())) } " "
            (argument) " " b { (conclusion) }
        }
    }
}

/// All the steps, for whoever opens them.
pub fn folded(lang: Lang, steps: &[Step], clues: Clues) -> Markup {
    html! {
        @if !steps.is_empty() {
            details.steps {
                summary { (lang.reasoning()) }
                @for (number, step) in (1..).zip(steps) {
                    (view(lang, &lang.step_number(number, steps.len()), step, clues))
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use sutja_baseball::Rules;
    use sutja_baseball_engine::{Deduction, deduce};
    use sutja_reading::read_clue;

    use super::*;

    /// The first step of this kind that the rows allow, in both languages.
    fn told(rows: &str, kind: Deduction) -> [String; 2] {
        let rules = Rules::default();
        let turn = |row: &str| {
            let (guess, clue) = row.split_once('=').unwrap();
            Turn::new(
                rules.read_guess(guess).unwrap(),
                read_clue(clue, 4).unwrap(),
            )
        };
        let turns: Vec<_> = rows.split(' ').map(turn).collect();
        let pool = (&rules).into();
        let steps = deduce(pool, &turns);
        let step = steps.iter().find(|step| step.deduction() == kind).unwrap();
        Lang::ALL.map(|lang| {
            lang.step_sentence(
                step,
                Clues {
                    pool,
                    turns: &turns,
                },
            )
        })
    }

    #[test]
    fn counting_names_what_the_hits_leave() {
        assert_eq!(
            told("1234=1B 5678=1S1B", Deduction::Counting),
            [
                "답의 숫자가 1234(1B)에 1개, 5678(1S1B)에 2개 있어요. \
                 4개 중 남은 1개는 9에서 나와야 해요. 그래서 9는 답에 있어요.",
                "1234 (1B) holds 1 of the secret's digits, and 5678 (1S1B) holds 2. \
                 That leaves 1 of the 4 for the other digits: 9. So 9 is in."
            ]
        );
    }

    #[test]
    fn a_digit_that_two_rows_share_is_counted_once() {
        let [_, fewest] = told("5798=2B 4692=3B", Deduction::Counting);
        assert!(
            fewest.contains("Only 9 can have been counted twice. Together they hold at least 4."),
            "{fewest}"
        );
        let [_, most] = told("1234=1B 1567=1B", Deduction::Counting);
        assert!(
            most.contains("Both have 1. Together they hold at most 2."),
            "{most}"
        );
    }

    #[test]
    fn facts_of_several_kinds_join_into_one_sentence() {
        let [korean, english] = told("1234=1B 1256=3B", Deduction::Comparing);
        assert!(
            korean.ends_with("그래서 5, 6은 답에 있고, 3, 4는 답에 없어요."),
            "{korean}"
        );
        assert!(
            english.ends_with("So 5 and 6 are in, and 3 and 4 are not in."),
            "{english}"
        );
    }
}
