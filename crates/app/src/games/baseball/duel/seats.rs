//! The seats in storage.
#![cfg(target_family = "wasm")]

use super::seat::HeldSeat;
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

pub fn forget(duel: &str) {
    let _ = SEATS.set_at(duel, None);
}

pub fn all() -> Vec<HeldSeat> {
    SEATS.keys().iter().filter_map(|duel| load(duel)).collect()
}
