//! Each game's progress in the store.
#![cfg(target_family = "wasm")]

use std::cell::RefCell;

use sutja_archive::Kind;
use sutja_archive::progress::Progress;

use crate::platform::store::list::PRACTICE;
use crate::shell::storage;

thread_local! {
    static WRITTEN: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn read(kind: Kind) -> Progress {
    Progress::read(&PRACTICE.get_at(kind.name()).unwrap_or_default())
}

pub fn write(kind: Kind, progress: &Progress) {
    let text = progress.to_string();
    storage::report_saving(PRACTICE.set_at(kind.name(), Some(&text)));
    WRITTEN.set(Some(text));
}

/// Whether no other tab has written since, which spares each move the merging of a long history.
pub fn is_as_written(kind: Kind) -> bool {
    WRITTEN.with_borrow(|written| *written == PRACTICE.get_at(kind.name()))
}
