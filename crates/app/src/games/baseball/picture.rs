//! A game's clues, without its digits, for the picture that is shared.

use maud::{Markup, html};
use sutja_baseball::{Clue, Turn};

use crate::shell::sharing::picture::{DIM, GOLD, GREEN, PANEL_HEIGHT, PANEL_WIDTH, RED};
use crate::words::Lang;

const ROW_WIDTH: usize = 450;
const ROW_HEIGHT: usize = 76;

pub fn draw(lang: Lang, turns: &[Turn]) -> Markup {
    let columns = turns
        .len()
        .div_ceil(if turns.len() > 10 { 10 } else { 5 })
        .max(1);
    let rows = turns.len().div_ceil(columns).max(1);
    // A long game is drawn smaller, to fit.
    let width = (ROW_WIDTH * columns).max(PANEL_WIDTH);
    let height = (ROW_HEIGHT * rows + 60).max(PANEL_HEIGHT);
    html! {
        svg width=(PANEL_WIDTH) height=(PANEL_HEIGHT) viewBox={ "0 0 " (width) " " (height) } font-size="32" {
            @for (index, turn) in turns.iter().enumerate() {
                @let x = (width - ROW_WIDTH * columns) / 2 + index / rows * ROW_WIDTH;
                @let y = (height - ROW_HEIGHT * (rows - 1)) / 2 + index % rows * ROW_HEIGHT;
                g transform={ "translate(" (x) "," (y) ")" } {
                    text x="40" y="11" fill=(DIM) { (index + 1) }
                    (lamps(turn.clue))
                    text x="420" y="11" text-anchor="end" font-weight="700" {
                        @if turn.clue.is_home_run() { (turn.clue.strikes()) "S" } @else { (lang.short_clue(turn.clue)) }
                    }
                }
            }
        }
    }
}

fn lamps(clue: Clue) -> Markup {
    html! {
        @for lamp in 0..usize::from(clue.strikes() + clue.balls()) {
            @let x = 100 + 48 * lamp;
            @if lamp < clue.strikes().into() {
                circle cx=(x) r="20" fill=(GOLD) {}
            } @else {
                circle cx=(x) r="16" fill="none" stroke=(GREEN) stroke-width="8" {}
            }
        }
        @if clue.is_out() { path d="M86-14l28 28m0-28L86 14" stroke=(RED) stroke-width="9" stroke-linecap="round" {} }
    }
}
