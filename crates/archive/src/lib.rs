//! Everything that is made from records of either game: saves, links, backups, statistics.
//!
//! Pure, like the rules, so that it is tested without a browser. Internal to Sutja: the
//! formats are stable, this interface is not.

mod address;
mod any_record;
pub mod backup;
mod daily;
mod dealing;
mod input;
mod kind;
pub mod link;
mod merge;
mod query;
mod rival;
mod save;
mod statistics;
mod stored;
mod summary;

pub use address::{Address, Wish};
pub use any_record::AnyRecord;
pub use daily::{Dailies, Streak};
pub use dealing::seed_that_fits;
pub use input::{InputError, Limit, decode};
pub use kind::{Kept, Kind};
pub use merge::{Changes, Shelf};
pub use query::Query;
pub use rival::{Opponent, Rival, read_turns, record_of_guesses, write_turns};
pub use save::{Save, SlotEntry, Verdict};
pub use statistics::{Category, Statistics};
pub use stored::{CHUNK_MOVES, StoredGame};
pub use summary::Summary;

/// FNV-1a, which notices accidents. It is part of the link format and of imported ids.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
