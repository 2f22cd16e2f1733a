//! A stadium's scoreboard: slots for the digits, and lamps for strikes, balls and outs.

pub mod sound;

use maud::{Markup, Render, html};
use sutja_baseball::{Clue, OUTS_THAT_LOSE, Rules, Turn};

use super::keypad::state::Entry;
use crate::words::Lang;

/// `slots` is from [`fixed_slots`] or [`entry_slots`], and `count` from [`count`] or [`clue_lamps`].
pub fn view(slots: Markup, count: Markup) -> Markup {
    html! { div.scoreboard #scoreboard { (slots) div #count { (count) } } }
}

/// The board before a game.
pub fn hidden(length: usize) -> Markup {
    view(
        fixed_slots(&"?".repeat(length)),
        clue_lamps(length, None, 0),
    )
}

/// The last of `turns` under its lamps, for a player who has to wait.
pub fn last_guess(lang: Lang, rules: &Rules, turns: &[Turn]) -> Markup {
    let unknown = "?".repeat(rules.length());
    let digits = turns.last().map_or(unknown, |turn| turn.guess.to_string());
    view(fixed_slots(&digits), count(lang, rules, turns))
}

pub fn fixed_slots(digits: &str) -> Markup {
    html! { div.slots #shown-digits aria-hidden="true" { @for digit in digits.chars() { span { (digit) } } } }
}

/// Slots that a tap picks, through the handler that `pick` gives for a place.
pub fn entry_slots<H: Render>(
    lang: Lang,
    entry: &Entry,
    length: usize,
    pick: impl Fn(usize) -> H,
) -> Markup {
    html! {
        div.slots #slots {
            @for place in 0..length {
                @let digit = entry.slot(place);
                button.next[place == entry.next_place(length)] data-click=(pick(place))
                    aria-label={ (lang.place_called(lang.short_place(place))) ": " (digit.unwrap_or(lang.empty_cell())) } {
                    (digit.unwrap_or_default())
                }
            }
        }
    }
}

/// Lamps that are `lit` come on one by one, after `earlier` others.
pub fn lamps(kind: &str, lit: usize, all: usize, earlier: usize) -> Markup {
    html! {
        @for lamp in 0..all {
            @if lamp < lit { i class={ "lamp " (kind) " turn-" (earlier + lamp) } {} } @else { i.lamp {} }
        }
    }
}

/// A new `serial` lights them anew.
pub fn clue_lamps(length: usize, clue: Option<Clue>, serial: usize) -> Markup {
    let strikes = clue.map_or(0, Clue::strikes).into();
    let balls = clue.map_or(0, Clue::balls).into();
    html! {
        p id={ "strikes-" (serial) } aria-hidden="true" { b { "S" } (lamps("strike", strikes, length, 0)) }
        p id={ "balls-" (serial) } aria-hidden="true" { b { "B" } (lamps("ball", balls, length, strikes)) }
    }
}

/// The last clue, and the outs and tries so far.
pub fn count(lang: Lang, rules: &Rules, turns: &[Turn]) -> Markup {
    count_with(lang, rules, turns, turns.last().map(|turn| turn.clue))
}

pub fn count_with(lang: Lang, rules: &Rules, turns: &[Turn], clue: Option<Clue>) -> Markup {
    let outs = turns.iter().filter(|turn| turn.clue.is_out()).count();
    html! {
        (clue_lamps(rules.length(), clue, turns.len()))
        p #outs {
            b aria-hidden="true" { "O" }
            span.unseen { (lang.outs()) " " }
            span.unseen[rules.three_outs_lose()] { (outs) }
            @if rules.three_outs_lose() { (lamps("out", outs, OUTS_THAT_LOSE, 0)) }
        }
        (tries(lang, rules, turns.len()))
    }
}

pub fn tries(lang: Lang, rules: &Rules, used: usize) -> Markup {
    html! { p #tries { span.unseen { (lang.tries()) " " } (used) " / " (rules.tries()) } }
}
