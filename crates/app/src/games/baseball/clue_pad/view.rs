#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_baseball::Clue;
use sutja_baseball_engine::Contradiction;
use sutja_reading::read_clue;

use crate::platform::ui::Handler;
use crate::words::Lang;

/// A button for every result that a guess of `length` can get. The one that `typed` means is down.
pub fn buttons(
    lang: Lang,
    length: usize,
    typed: &str,
    choose: impl Fn(String) -> Handler,
) -> Markup {
    let current = read_clue(typed, length).ok();
    html! {
        div #clues role="group" aria-label=(lang.results()) {
            @for clue in Clue::all(length) {
                @let short = lang.short_clue(clue);
                @let is_a_word = clue.is_out() || clue.is_home_run();
                button.button type="button" aria-pressed=(current == Some(clue))
                    aria-label=[(!is_a_word).then(|| format!("{short}, {}", lang.clue(clue)))] data-click=(choose(short.clone())) { (short) }
            }
        }
    }
}

/// Says which results may be wrong. `row` gives the number under which a turn is shown, and
/// `correct` the handler that changes its result.
pub fn contradiction(
    lang: Lang,
    contradiction: &Contradiction,
    row: impl Fn(usize) -> usize,
    correct: impl Fn(usize, Clue) -> Handler,
) -> Markup {
    html! {
        div #contradiction {
            p.fault role="alert" { (lang.contradiction(contradiction, &row)) }
            @for suspect in &contradiction.suspects {
                div.suspect role="group" aria-label=(lang.row_could_be(row(suspect.row))) {
                    span aria-hidden="true" { (lang.row_could_be(row(suspect.row))) }
                    @for clue in &suspect.could_be {
                        button.button type="button" data-click=(correct(suspect.row, *clue)) { (lang.short_clue(*clue)) }
                    }
                }
            }
        }
    }
}
