//! The best guess in each position that is too slow to search, up to symmetry.
//!
//! The file is a sorted list of [`Entry`]s, which `cargo run --release --example book` writes.

mod chapter;
pub mod file;
pub mod opening;

use sutja_baseball::Pool;

pub use self::chapter::Chapter;
use crate::codes::{Code, Codes};
use crate::search::{Choice, mix};
use crate::symmetry::Symmetry;

/// A position with fewer secrets is always searched. Shorter guesses split a set less well.
fn fewest_secrets(pool: Pool) -> usize {
    if pool.length() == 3 { 64 } else { 200 }
}

/// In big-endian bytes, so that they sort by key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    key: u32,
    /// The best guess, as the canonical form names it.
    name: u16,
    total: u16,
}

impl Entry {
    fn find(key: u32) -> Option<Self> {
        let (book, _) = file::parts();
        let entries: &[[u8; 8]] = book.as_chunks().0;
        let index = entries.binary_search_by_key(&key, |&bytes| Self::read(bytes).key);
        index.ok().map(|index| Self::read(entries[index]))
    }

    fn read(bytes: [u8; 8]) -> Self {
        let bits = u64::from_be_bytes(bytes);
        Self {
            key: (bits >> 32) as u32,
            name: (bits >> 16) as u16,
            total: bits as u16,
        }
    }

    fn bytes(self) -> [u8; 8] {
        (u64::from(self.key) << 32 | u64::from(self.name) << 16 | u64::from(self.total))
            .to_be_bytes()
    }
}

/// The pools of the game's rules at length 3 and 4.
fn pools() -> impl Iterator<Item = Pool> {
    let rules = |length| {
        [(1, true), (0, true), (0, false)]
            .map(|(lowest, leading_zero)| Pool::new(length, lowest..=9, leading_zero))
    };
    [3, 4].into_iter().flat_map(rules).flatten()
}

/// `set` must be what some turns leave: only for those is it checked that no two share a key.
pub fn look_up(codes: &Codes, set: &[Code]) -> Option<Choice> {
    if set.len() < fewest_secrets(codes.pool) || pools().all(|pool| pool != codes.pool) {
        return None;
    }
    let symmetry = Symmetry::new(codes, set);
    let entry = Entry::find(key(fingerprint(codes.pool, &symmetry, set)))?;
    Some(Choice {
        guess: symmetry.named(entry.name.into()).next()?,
        total: entry.total.into(),
    })
}

/// The same for all images of a set.
fn fingerprint(pool: Pool, symmetry: &Symmetry, set: &[Code]) -> u64 {
    let rules = [
        pool.length() as u64,
        pool.digits().len() as u64,
        pool.bars_leading_zero().into(),
    ];
    let numbers = rules.into_iter().chain(symmetry.canonical_form(set));
    numbers.fold(0, |hash, number| mix(hash ^ number))
}

fn key(fingerprint: u64) -> u32 {
    (fingerprint >> 32) as u32
}
