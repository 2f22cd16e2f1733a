//! At length 5 there are too many slow positions, so only those of one strategy are kept.
//!
//! `cargo run --release --example opening` writes the file from those in `strategies`.

use std::collections::BTreeMap;

use sutja_baseball::Pool;

use super::fingerprint;
use crate::codes::{Code, Codes};
use crate::judge::{Assessment, BUDGET, MEMO_BITS};
use crate::kernel::{FEW, Guesses};
use crate::search::{Choice, Memo, Search, Tables};
use crate::strategy::Tree;
use crate::symmetry::Symmetry;

/// The entries are in big-endian bytes: a fingerprint (8), the name of the guess (4), the total (3)
/// and whether that is optimal (1).
pub fn look_up(codes: &Codes, set: &[Code]) -> Option<Assessment> {
    if codes.pool.length() != 5 || set.len() <= FEW {
        return None;
    }
    let symmetry = Symmetry::new(codes, set);
    let key = fingerprint(codes.pool, &symmetry, set).to_be_bytes();
    let (_, opening) = super::file::parts();
    let entries: &[[u8; 16]] = opening.as_chunks().0;
    let entry = entries.iter().find(|entry| entry.starts_with(&key))?;
    let bits = u128::from_be_bytes(*entry);
    Some(Assessment {
        choice: Choice {
            guess: symmetry.named((bits >> 32) as u32).next()?,
            total: bits as u32 >> 8,
        },
        exact: bits & 1 == 1,
    })
}

#[derive(Default)]
pub struct OpeningWriter(BTreeMap<u64, u64>);

impl OpeningWriter {
    /// Adds the positions of a whole game's strategy that a hint might not solve in time.
    pub fn add(&mut self, pool: Pool, tree: &Tree, is_optimal: bool) {
        let tables = Tables::new(pool, Guesses::Any);
        let mut memo = Memo::new(tables.codes.end(), MEMO_BITS);
        let codes = &tables.codes;
        let mut waiting = vec![(codes.all().collect::<Vec<_>>(), tree)];
        while let Some((set, tree)) = waiting.pop() {
            memo.forget();
            let mut search = Search::new(&tables, &memo);
            // The same position can take longer with its digits renamed.
            search.budget = BUDGET / 4;
            search.choose(&set, |_| true);
            if !search.gave_up() {
                continue;
            }
            let guess = codes.code(tree.guess.digits().iter().copied());
            let symmetry = Symmetry::new(codes, &set);
            let name = u64::from(symmetry.name(guess));
            let entry =
                name << 32 | u64::from(tree.total(codes, &set)) << 8 | u64::from(is_optimal);
            self.0
                .entry(fingerprint(pool, &symmetry, &set))
                .or_insert(entry);
            for part in codes.split(&set, guess) {
                waiting.extend(tree.after(codes.guess(part[0])).map(|next| (part, next)));
            }
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let entries = self.0.iter().flat_map(|(key, entry)| [key, entry]);
        entries.flat_map(|half| half.to_be_bytes()).collect()
    }
}
