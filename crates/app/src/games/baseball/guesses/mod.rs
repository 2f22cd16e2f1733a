//! Guesses and their clues, as every screen of baseball lists them.

use maud::{Markup, html};
use sutja_baseball::{Clue, Guess, Turn};

use super::notes::state::Notes;
use crate::words::Lang;

/// A count such as `2S`, for the eye alone.
pub fn chip(kind: &str, text: &str) -> Markup {
    html! { i class=(kind) data-text=(text) aria-hidden="true" {} }
}

/// The eye gets the counts that are not 0, and the text holds the clue as `write` gives it.
pub fn chips(lang: Lang, clue: Clue, write: fn(Lang, Clue) -> String) -> Markup {
    let text = write(lang, clue);
    html! {
        span.chips {
            @if clue.is_home_run() {
                em.home-run { (text) }
            } @else if clue.is_out() {
                em.out { (text) }
            } @else {
                @if clue.strikes() > 0 { (chip("strike", &format!("{}S", clue.strikes()))) }
                @if clue.balls() > 0 { (chip("ball", &format!("{}B", clue.balls()))) }
                span.unseen { (text) }
            }
        }
    }
}

/// The same elements with or without notes, or a screen reader would read them anew.
fn digits(guess: Guess, notes: &Notes) -> Markup {
    html! {
        b.digits {
            @for (place, &digit) in guess.digits().iter().enumerate() {
                span class=[notes.look(place, digit)] { (digit) }
            }
        }
    }
}

/// The newest guess comes into view, wherever its list was scrolled to.
fn news(turns: &[Turn], index: usize) -> Option<usize> {
    (index + 1 == turns.len()).then_some(index)
}

/// What the player's notes, or a step of reasoning, mark in the list.
#[derive(Default)]
pub struct Marking {
    pub notes: Notes,
    pub cited_rows: Vec<usize>,
    /// A key that brings those rows into view.
    pub news: Option<usize>,
}

/// The guesses so far, the newest first.
pub fn list(lang: Lang, turns: &[Turn], marking: &Marking) -> Markup {
    html! {
        // Safari drops the role of a list that has no markers, unless it is spelled out.
        ol #guesses role="list" reversed aria-label=(lang.guesses()) aria-live="polite"
            tabindex=[(!turns.is_empty()).then_some(0)] {
            @for (index, Turn { guess, clue, .. }) in turns.iter().enumerate().rev() {
                @let is_cited = marking.cited_rows.contains(&index);
                li id={ "guess-" (index + 1) } .cited[is_cited]
                    data-news=[if is_cited { marking.news } else { news(turns, index) }] {
                    small { (index + 1) } " " (digits(*guess, &marking.notes)) " " (chips(lang, *clue, Lang::clue))
                }
            }
        }
    }
}

/// Given rows, from the first on.
pub fn clues(lang: Lang, turns: &[Turn], marking: &Marking) -> Markup {
    html! {
        @for (index, Turn { guess, clue, .. }) in turns.iter().enumerate() {
            @let is_cited = marking.cited_rows.contains(&index);
            li.cited[is_cited] data-news=[if is_cited { marking.news } else { None }] {
                small { (index + 1) } " " (digits(*guess, &marking.notes)) " " (chips(lang, *clue, Lang::clue))
            }
        }
    }
}

/// One side of a game for two.
pub struct Side<'a> {
    /// Tells the sides apart.
    pub key: &'a str,
    pub name: &'a str,
    pub under_name: Markup,
    pub turns: &'a [Turn],
    pub notes: Notes,
}

impl Side<'_> {
    /// Its guesses, the newest first. `wrap` gets each one's index and result.
    pub fn view(&self, lang: Lang, wrap: impl Fn(usize, Markup) -> Markup) -> Markup {
        html! {
            section {
                h2 { (self.name) }
                (self.under_name)
                ol id=(self.key) role="list" reversed aria-label=(self.name) aria-live="polite" {
                    @for (row, Turn { guess, clue, .. }) in self.turns.iter().enumerate().rev() {
                        li id={ (self.key) "-" (row) } data-news=[news(self.turns, row)] {
                            small { (row + 1) } " " (digits(*guess, &self.notes)) " "
                            (wrap(row, chips(lang, *clue, Lang::short_clue)))
                        }
                    }
                }
            }
        }
    }
}
