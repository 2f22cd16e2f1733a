//! Using the store, and telling the player when it fails.
#![cfg(target_family = "wasm")]

use std::cell::Cell;

use sutja_archive::{Library, Listed, backup};
use sutja_kit::Record;
use wasm_bindgen_futures::spawn_local;

use super::notices::{self, Notice};
use crate::platform::store::journal::{Journal, Recovered};
use crate::platform::store::list::Item;
use crate::platform::store::{StorageFailure, library};

thread_local! {
    static HAS_RECOVERED: Cell<bool> = const { Cell::new(false) };
}

/// Finishes the journals of earlier pages, until that has worked once. It comes before any read.
pub async fn recover() -> Result<(), StorageFailure> {
    if !HAS_RECOVERED.get() {
        for journal in Journal::all() {
            if journal.recover().await? == Recovered::Damaged {
                notices::show(Notice::SaveDamaged);
            }
        }
    }
    HAS_RECOVERED.set(true);
    Ok(())
}

pub fn or_notice<T>(result: Result<T, StorageFailure>) -> Option<T> {
    if result.is_err() {
        notices::show(Notice::StorageFailed);
    }
    result.ok()
}

/// Shows, or takes back, the notice that the game is not being saved.
pub fn report_saving(result: Result<(), StorageFailure>) {
    match result {
        Ok(()) => notices::hide(&Notice::NotSaving),
        Err(_) => notices::show(Notice::NotSaving),
    }
}

pub async fn read_library() -> Library {
    or_notice(recover().await);
    or_notice(library::read().await).unwrap_or_default()
}

/// Puts a game that has no address in the history, and returns whether it is there.
pub async fn file<G: Listed>(record: &Record<G>) -> bool {
    let is_filed = library::add(record).await.is_ok();
    if !is_filed {
        notices::show(Notice::NotSaving);
    }
    is_filed
}

/// Moves `item`'s damaged text to the history, which keeps it and can export it.
pub fn file_damaged(item: Item, text: String) {
    spawn_local(async move {
        notices::show(Notice::SaveDamaged);
        let filed = library::merge(&[backup::Entry::Damaged(text.clone())], |_| {}).await;
        if filed.is_ok() && item.get() == Some(text) {
            let _ = item.set(None);
        }
    });
}
