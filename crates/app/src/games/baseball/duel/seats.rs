//! The seats in storage.
#![cfg(target_family = "wasm")]

use super::api;
use super::seat::{HeldSeat, Standing};
use crate::platform::browser::now;
use crate::platform::store::StorageFailure;
use crate::platform::store::list::SEATS;

pub fn load(duel: &str) -> Option<HeldSeat> {
    HeldSeat::read(duel, &SEATS.get_at(duel)?, now())
}

pub fn keep(seat: &HeldSeat) -> Result<(), StorageFailure> {
    SEATS.set_at(&seat.duel, Some(&seat.write()))
}

/// Keeps a rematch's seat, unless it is known already. The duel before it still leads there.
pub fn take_up(seat: &HeldSeat) {
    if load(&seat.duel).is_none() {
        let _ = keep(seat);
    }
}

/// Forgets the seats of duels that expired long ago, and gives the rest.
pub fn all() -> Vec<HeldSeat> {
    let seats = SEATS.keys().into_iter().filter_map(|duel| load(&duel));
    let (stale, rest): (Vec<_>, _) = seats.partition(|seat| seat.is_stale(now()));
    for seat in stale {
        let _ = SEATS.set_at(&seat.duel, None);
    }
    rest
}

/// Asks the server how a seat's duel stands, and keeps what it says.
pub async fn ask_about(seat: &HeldSeat) {
    let answer = api::read(&seat.duel, Some(&seat.token)).await;
    // The duel's own page may have changed the seat meanwhile.
    let Some(mut seat) = load(&seat.duel) else {
        return;
    };
    match answer {
        Ok(view) => seat.learn(&view, now()).iter().for_each(take_up),
        Err(failure) if failure.is_gone() && seat.is_open() => {
            seat.set_standing(Standing::Expired, now());
        }
        Err(_) => return,
    }
    // The next answer says it again.
    let _ = keep(&seat);
}
