//! Each game's progress in the store.
#![cfg(target_family = "wasm")]

use sutja_archive::Kind;
use sutja_archive::progress::Progress;

use crate::platform::store::list::PRACTICE;
use crate::shell::storage;

pub fn read(kind: Kind) -> Progress {
    Progress::read(&PRACTICE.get_at(kind.name()).unwrap_or_default())
}

pub fn write(kind: Kind, progress: &Progress) {
    storage::report_saving(PRACTICE.set_at(kind.name(), Some(&progress.to_string())));
}
