//! Everything that is made from records of any game: saves, links, backups, statistics.
//!
//! Pure, like the rules, so that it is tested without a browser. Internal to Sutja: the
//! formats are stable, this interface is not.

#[macro_use]
pub mod games;

mod address;
mod any_record;
mod any_setup;
pub mod backup;
mod daily;
mod fingerprint;
mod input;
mod library;
pub mod link;
mod merge;
pub mod progress;
mod query;
mod rating;
mod rival;
mod save;
mod shelf;
mod statistics;
mod stored;
mod summary;

pub use address::{Address, DealChoice};
pub use daily::{Dailies, Streak};
pub use fingerprint::fingerprint;
pub use games::{AnyRecord, AnySetup, Kind, Listed};
#[cfg(not(target_family = "wasm"))]
pub use input::decode;
pub use input::{InputError, Limit};
pub use library::Library;
pub use merge::{Changes, Merger};
pub use query::Query;
pub use rating::Rating;
pub use rival::{Opponent, Rival};
pub use save::{Save, SaveOutcome, SlotEntry, SlotWrite};
pub use shelf::Shelf;
pub use statistics::{Category, Statistics};
pub use stored::{CHUNK_MOVES, StoredGame};
pub use summary::Summary;
