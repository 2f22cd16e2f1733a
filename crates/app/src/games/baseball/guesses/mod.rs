//! Guesses and their clues, as every screen of baseball lists them.

use maud::{Markup, html};
use sutja_baseball::{Rules, Turn};

use crate::words::Lang;

/// Strikes, then balls, packed together so that they read as counts and not as places.
pub fn marks(strikes: u8, balls: u8) -> Markup {
    html! {
        span.marks aria-hidden="true" {
            @for _ in 0..strikes { i.strike {} }
            @for _ in 0..balls { i.ball {} }
            @if strikes + balls == 0 { i.out {} }
        }
    }
}

/// How many of the tries are used.
pub fn tries(lang: Lang, rules: &Rules, turns: &[Turn]) -> Markup {
    html! { p { (lang.tries()) " " b { (turns.len()) } " / " (rules.tries()) } }
}

/// The newest guess comes into view, wherever its list was scrolled to.
fn news(turns: &[Turn], index: usize) -> Option<usize> {
    (index + 1 == turns.len()).then_some(index)
}

/// What a step of reasoning marks in the list.
#[derive(Default)]
pub struct Marking {
    pub cited_rows: Vec<usize>,
    /// A key that brings those rows into view.
    pub news: Option<usize>,
    pub digits_in: Vec<u8>,
    pub digits_out: Vec<u8>,
}

/// The guesses so far, the newest first.
pub fn list(lang: Lang, turns: &[Turn]) -> Markup {
    marked_list(lang, turns, &Marking::default())
}

pub fn marked_list(lang: Lang, turns: &[Turn], marking: &Marking) -> Markup {
    html! {
        // Safari drops the role of a list that has no markers, unless it is spelled out.
        ol #guesses role="list" reversed aria-label=(lang.guesses()) aria-live="polite"
            tabindex=[(!turns.is_empty()).then_some(0)] {
            @for (index, Turn { guess, clue, .. }) in turns.iter().enumerate().rev() {
                @let is_cited = marking.cited_rows.contains(&index);
                li id={ "guess-" (index + 1) } .home-run[clue.is_home_run()] .is-out[clue.is_out()]
                    .cited[is_cited] data-news=[if is_cited { marking.news } else { news(turns, index) }] {
                    small { (index + 1) } " "
                    // The same elements with or without marks, or a screen reader would read them anew.
                    b {
                        @for digit in guess.digits() {
                            span.is-in[marking.digits_in.contains(digit)].is-not-in[marking.digits_out.contains(digit)] { (digit) }
                        }
                    } " "
                    (marks(clue.strikes(), clue.balls()))
                    span.clue { (lang.clue(*clue)) }
                }
            }
        }
    }
}

/// One side's guesses in a game for two, the newest first.
///
/// `key` tells the sides apart, and `wrap` gets each guess's index and result.
pub fn side(
    lang: Lang,
    key: &str,
    name: &str,
    under_name: Markup,
    turns: &[Turn],
    wrap: impl Fn(usize, Markup) -> Markup,
) -> Markup {
    html! {
        section {
            h2 { (name) }
            (under_name)
            ol id=(key) role="list" reversed aria-label=(name) aria-live="polite" {
                @for (row, Turn { guess, clue, .. }) in turns.iter().enumerate().rev() {
                    li id={ (key) "-" (row) } .home-run[clue.is_home_run()] .is-out[clue.is_out()]
                        data-news=[news(turns, row)] {
                        small { (row + 1) } " " b { (guess) } " "
                        (wrap(row, html! { span.clue { (lang.short_clue(*clue)) } }))
                    }
                }
            }
        }
    }
}
