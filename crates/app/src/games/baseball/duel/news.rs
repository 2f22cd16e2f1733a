//! Asking the server about the seats that home lists.
#![cfg(target_family = "wasm")]

use sutja_duel::{Reading, Readings, Seated, Seats};

use super::failure::Failure;
use super::{api, seats};
use crate::platform::browser::now;

/// Asks about the duels that may have changed or, with `of_all`, also about those that ended long
/// ago, since a rematch can follow any of them. Returns whether the server answered.
pub async fn ask(of_all: bool) -> bool {
    let mut asked = seats::all();
    // A key that no server gave could make the call too large for the other seats.
    asked.retain(|seat| seat.duel.len() <= 32 && seat.token.len() <= 64);
    asked.retain(|seat| of_all || seat.may_have_news(now()));
    for asked in asked.chunks(Seats::MOST) {
        let seats = asked.iter().map(|seat| Seated {
            id: seat.duel.clone(),
            token: seat.token.clone(),
        });
        let seats = seats.collect();
        let Ok(Readings { duels }) = api::post("/views", None, &Seats { seats }).await else {
            return false;
        };
        for (seat, reading) in asked.iter().zip(duels) {
            take_in(&seat.duel, reading);
        }
    }
    true
}

/// What cannot be kept, the next answer says again.
fn take_in(duel: &str, reading: Reading) {
    // The duel's own page may have changed the seat meanwhile.
    let Some(mut seat) = seats::load(duel) else {
        return;
    };
    match reading {
        Reading::View(view) => seat.learn(&view, now()).iter().for_each(seats::take_up),
        Reading::Problem(problem) if !Failure::Refused(problem.code).is_gone() => return,
        Reading::Problem(_) if seat.is_stale(now()) => return seats::forget(duel),
        Reading::Problem(_) => seat.expire(now()),
    }
    let _ = seats::keep(&seat);
}
