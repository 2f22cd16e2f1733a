//! What the scoreboard sounds and feels like.
#![cfg(target_family = "wasm")]

use std::iter::repeat_n;

use sutja_baseball::{Clue, Turn};

use crate::games::baseball::keypad::state::Entry;
use crate::shell::feel::Cue;

/// As far apart as the lamps come on.
const LAMP_MILLIS: u16 = 130;

/// An effect that follows the entry, and the player's own clues once their game is in view.
pub fn effect() -> impl FnMut(&Entry, Option<&[Turn]>) {
    let mut earlier: Option<(usize, usize, usize)> = None;
    move |entry, turns| {
        let typed = entry.text().len();
        let now = turns.map(|turns| (turns.len(), entry.refusals, typed));
        if let (Some(turns), Some((guesses, refusals, digits))) = (turns, earlier) {
            if turns.len() == guesses + 1 {
                of_clue(turns[guesses].clue).play();
            } else if entry.refusals > refusals {
                Cue::REFUSAL.play();
            } else if typed > digits {
                Cue::TICK.play();
            }
        }
        earlier = now;
    }
}

fn of_clue(clue: Clue) -> Cue {
    if clue.is_home_run() {
        return Cue::WIN;
    }
    if clue.is_out() {
        return Cue::LOSS;
    }
    let lamps = repeat_n(12, clue.strikes().into()).chain(repeat_n(4, clue.balls().into()));
    Cue::new(lamps.collect(), LAMP_MILLIS, 12)
}
