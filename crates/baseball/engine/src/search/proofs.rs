//! The bounds that were slow to prove. They are all that a search needs to catch up after a stop.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{error, fmt};

use super::memo::{Bound, Key, checksum};

const TITLE: &str = "sutja baseball checkpoint 1\n";

/// Unlike the memo, it never drops one.
#[derive(Default)]
pub struct Proofs(Mutex<BTreeMap<u128, Bound>>);

/// Why some bytes are no checkpoint to go on from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CheckpointError {
    /// They are no checkpoint, or one of a later release.
    Unknown,
    Damaged,
    /// It is for the rules of this name.
    OtherRules(String),
}

impl Proofs {
    /// No smaller set is slow.
    pub const FEWEST_SECRETS: usize = 128;
    /// About ten milliseconds of work.
    pub const SLOW: u64 = 4_000_000;

    pub fn get(&self, Key(key): Key) -> Option<Bound> {
        self.bounds().get(&key).copied()
    }

    pub fn offer(&self, Key(key): Key, bound: Bound, work: u64) {
        if work >= Self::SLOW {
            self.bounds().insert(key, bound);
        }
    }

    /// The title, a line that names the rules, 20 bytes for each bound, and a checksum.
    pub fn write(&self, rules: &str) -> Vec<u8> {
        let mut file = format!("{TITLE}{rules}\n").into_bytes();
        for (key, bound) in self.bounds().iter() {
            file.extend(key.to_le_bytes());
            file.extend((bound.total << 8 | u32::from(bound.depth)).to_le_bytes());
        }
        file.extend(checksum(0, &file).to_le_bytes());
        file
    }

    pub fn read(file: &[u8], rules: &str) -> Result<Self, CheckpointError> {
        if !file.starts_with(TITLE.as_bytes()) {
            return Err(CheckpointError::Unknown);
        }
        let (named, entries) = contents(file).ok_or(CheckpointError::Damaged)?;
        if named != rules {
            return Err(CheckpointError::OtherRules(named.into()));
        }
        let entry = |&[key @ .., depth, a, b, c]: &[u8; 20]| {
            let total = u32::from_le_bytes([a, b, c, 0]);
            (u128::from_le_bytes(key), Bound { total, depth })
        };
        Ok(Self(Mutex::new(entries.iter().map(entry).collect())))
    }

    fn bounds(&self) -> MutexGuard<'_, BTreeMap<u128, Bound>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn contents(file: &[u8]) -> Option<(&str, &[[u8; 20]])> {
    let (checked, sum) = file.split_last_chunk()?;
    let body = checked.get(TITLE.len()..)?;
    let (rules, rest) = body.split_at(body.iter().position(|&byte| byte == b'\n')?);
    (*sum == checksum(0, checked).to_le_bytes())
        .then_some((str::from_utf8(rules).ok()?, rest[1..].as_chunks().0))
}

impl fmt::Display for CheckpointError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown => f.write_str("this is no checkpoint that this release of Sutja reads"),
            Self::Damaged => f.write_str("the checkpoint is damaged or cut short"),
            Self::OtherRules(rules) => write!(f, "the checkpoint is for other rules: {rules}"),
        }
    }
}

impl error::Error for CheckpointError {}
