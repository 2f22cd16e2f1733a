//! The server's side of duels and rooms: the HTTP API, the database and the event streams.
//!
//! Nothing lives only in memory, so any number of instances can share one database.
//! Internal to Sutja: the API of `docs/api.md` and the database are stable, this interface is not.

mod api;
mod audience;
mod clock;
mod duels;
mod keys;
mod limits;
mod referee;
mod rooms;
mod store;
mod upkeep;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use api::router;
pub use referee::{Referee, Settings};
pub use store::Location;
pub use upkeep::start;

/// A call that panicked must not end all later ones.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
