//! Trials of the coach, which tests run on a sample and the `trials` example at length.

mod calibration;
mod players;
mod rollouts;

pub use calibration::calibrate;
pub use players::Script;
pub use rollouts::roll_out;
use sutja_kit::Deal;

use crate::{Coach, Played, Review};

/// The games of the seeds `SEED-1`, `SEED-2` and so on.
pub fn seeded_games(script: Script, seed: &str) -> impl Iterator<Item = Played> {
    let seeds = (1..).map_while(move |number: u32| format!("{seed}-{number}").parse().ok());
    seeds.map(move |seed| script.play(Deal::Chosen(seed).dice()))
}

pub fn review(coach: &mut Coach, game: &Played) -> Review {
    Review::new(game.turns().map_while(|turn| coach.judge(&turn)).collect())
}
