//! How the four directions of 2048 compare.

use maud::{Markup, Render, html};
use sutja_kit::Grade;
use sutja_twenty48::Direction;
use sutja_twenty48_engine::{Advice, percent};

use crate::games::twenty48::board::DIRECTIONS;
use crate::shell::chrome::meter;
use crate::words::Lang;

/// The value of a direction's `data-grade`.
pub fn grade_name(advice: &Advice, direction: Direction) -> &'static str {
    advice
        .of(direction)
        .map_or("none", |prospect| prospect.grade.name())
}

/// A direction's bar, with its figure if `is_detailed`, and its grade. In an endgame, the figure
/// is the exact one, and is shown even where the bar has no room.
pub fn appraisal(lang: Lang, advice: &Advice, direction: Direction, is_detailed: bool) -> Markup {
    html! {
        @match advice.of(direction) {
            Some(prospect) => {
                @match advice.exact().map(|exact| exact.chance(direction)) {
                    Some(Some(exact)) => {
                        @if is_detailed { (meter(percent(exact))) " " }
                        span.chance { (lang.exact_chance(exact)) } " "
                    }
                    Some(None) => { span.shifts.unseen[!is_detailed] { (lang.shifts_chain()) } " " }
                    None => {
                        (meter(percent(prospect.outlook.into()))) " "
                        @if is_detailed { span.chance { (lang.chance(prospect.outlook)) } " " }
                    }
                }
                span.grade { (lang.grade(prospect.grade)) }
            }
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
            @for direction in DIRECTIONS {
                li data-grade=[advice.map(|advice| grade_name(advice, direction))] {
                    button disabled[advice.is_some_and(|advice| advice.of(direction).is_none())] data-click=(play(direction)) {
                        span { (arrow(lang, direction)) } " "
                        @if let Some(advice) = advice { (appraisal(lang, advice, direction, true)) }
                    }
                }
            }
        }
    }
}

/// Whether a tried move holds. The best is told from the `mistaken` one, if there was any.
pub fn verdict(
    lang: Lang,
    advice: &Advice,
    tried: Direction,
    mistaken: Option<Direction>,
) -> Markup {
    html! {
        @if let Some(prospect) = advice.of(tried) {
            p #tried data-grade=(prospect.grade.name()) {
                span.grade { (lang.grade(prospect.grade)) " " (lang.chance(prospect.outlook)) } " "
                @if prospect.grade > Grade::Good {
                    (lang.fault(advice, tried)) " " (lang.try_fails())
                } @else {
                    (lang.try_holds())
                    @if advice.best == Some(tried) { " " (lang.merit(advice, mistaken)) }
                }
            }
        }
    }
}
