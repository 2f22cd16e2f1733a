//! The server's side of duels: the HTTP API, the database and the event streams.
//!
//! No duel lives only in memory, so any number of instances can share one database.
//! Internal to Sutja: the API of `docs/duel-api.md` and the database are stable, this interface is not.

mod api;
mod audience;
mod keys;
mod limits;
mod referee;
mod store;
mod upkeep;

pub use api::router;
pub use referee::{Referee, Settings};
pub use store::Location;
pub use upkeep::start;
