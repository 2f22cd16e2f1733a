//! How the four directions of 2048 compare.

use maud::{Markup, Render, html};
use sutja_kit::Grade;
use sutja_twenty48::Direction;
use sutja_twenty48_engine::Advice;

use crate::shell::chrome::meter;
use crate::words::Lang;

/// A legal direction's grade, and the length of its bar in percent.
fn rating(advice: &Advice, direction: Direction) -> Option<(Grade, u8)> {
    let appraisal = advice.of(direction)?;
    Some((appraisal.grade, (100.0 * appraisal.share) as u8))
}

/// The value of a direction's `data-grade`.
pub fn grade_name(advice: &Advice, direction: Direction) -> &'static str {
    rating(advice, direction).map_or("none", |(grade, _)| grade.name())
}

/// A direction's bar and grade.
pub fn appraisal(lang: Lang, advice: &Advice, direction: Direction) -> Markup {
    html! {
        @match rating(advice, direction) {
            Some((grade, percent)) => { (meter(percent)) " " span.grade { (lang.grade(grade)) } }
            None => span.grade { (lang.cannot_move()) },
        }
    }
}

/// A direction's arrow and name.
pub fn arrow(lang: Lang, direction: Direction) -> Markup {
    let arrow = ['←', '→', '↑', '↓'][direction as usize];
    html! { span aria-hidden="true" { (arrow) " " } (lang.direction(direction)) }
}

/// A button for each direction, with the handler that `play` gives. They work before the advice comes.
pub fn rows<H: Render>(
    lang: Lang,
    advice: Option<&Advice>,
    play: impl Fn(Direction) -> H,
) -> Markup {
    html! {
        ul #comparison role="list" aria-label=(lang.comparison()) aria-busy=[advice.is_none().then_some("true")] {
            @for direction in Direction::ALL {
                li data-grade=[advice.map(|advice| grade_name(advice, direction))] {
                    button disabled[advice.is_some_and(|advice| advice.of(direction).is_none())] data-click=(play(direction)) {
                        span { (arrow(lang, direction)) } " "
                        @if let Some(advice) = advice { (appraisal(lang, advice, direction)) }
                    }
                }
            }
        }
    }
}
