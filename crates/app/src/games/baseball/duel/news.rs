//! Asking the server about the seats that home and Together list.
#![cfg(target_family = "wasm")]

use sutja_together::Seated;
use sutja_together::duel::{Reading, Readings, Seats};
use wasm_bindgen_futures::spawn_local;

use super::failure::Failure;
use super::seat::HeldSeat;
use super::{api, seats};
use crate::platform::browser::{document, now, sleep};
use crate::platform::{extras, server};

const ASK_EVERY_MILLIS: i32 = 5_000;
const ASK_ABOUT_ALL_EVERY_MILLIS: i64 = 60_000;

/// Hands `take` what was last heard. Only for a player who has a seat does it load the extras,
/// which are to call [`keep_asking`].
pub fn await_seats(take: impl Fn(Vec<HeldSeat>) + 'static) {
    spawn_local(async move {
        while server::exists() && !extras::has_arrived() {
            let seats = seats::all();
            let has_seat = !seats.is_empty();
            take(seats);
            if has_seat {
                extras::load().await;
            }
            sleep(ASK_EVERY_MILLIS).await;
        }
    });
}

/// Hands `take` the seats after each answer, while the page is in view.
pub fn keep_asking(take: impl Fn(Vec<HeldSeat>) + 'static) {
    spawn_local(async move {
        let mut asked_about_all = 0;
        while server::exists() {
            if !document().hidden() {
                let now = now().unix_millis();
                let of_all = now >= asked_about_all + ASK_ABOUT_ALL_EVERY_MILLIS;
                if ask(of_all).await && of_all {
                    asked_about_all = now;
                }
                take(seats::all());
            }
            sleep(ASK_EVERY_MILLIS).await;
        }
    });
}

/// Asks about the duels that may have changed or, with `of_all`, also about those that ended long
/// ago, since a rematch can follow any of them. Returns whether the server answered.
async fn ask(of_all: bool) -> bool {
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
