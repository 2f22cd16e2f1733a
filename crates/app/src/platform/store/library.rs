//! Reading and changing the stored games as a whole.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use sutja_archive::backup::Entry;
use sutja_archive::{
    AnyRecord, Changes, Library, Listed, Merger, Save, Shelf, SlotEntry, StoredGame, Summary,
};
use sutja_kit::{GameId, Record};

use super::database::{self, Transaction};
use super::games::{apply, chunks_from, read_game, sound_summaries, write_game};
use super::journal::Journal;
use super::list::{HEADS, MOVES, SLOTS, SUMMARIES, TABLES, Table};
use super::{StorageFailure, tabs};
use crate::platform::browser;

struct Cached {
    summaries: Vec<Summary>,
    slots: BTreeMap<GameId, String>,
    /// Whether every game has a summary that reads.
    is_complete: bool,
}

async fn cached(transaction: &Transaction) -> Result<Cached, StorageFailure> {
    let (summaries, stored) = sound_summaries(transaction).await?;
    let mut slots = BTreeMap::new();
    for (slot, text) in pairs(transaction, SLOTS).await? {
        slots.extend(SlotEntry::read(&text).map(|entry| (entry.game, slot)));
    }
    let is_complete = summaries.len() == stored && stored == transaction.count(HEADS).await?;
    Ok(Cached {
        summaries,
        slots,
        is_complete,
    })
}

/// The games that have a summary, and whether those are all. It needs no game's rules.
pub async fn read_cached() -> Result<(Library, bool), StorageFailure> {
    let Cached {
        summaries,
        slots,
        is_complete,
    } = database::read(cached).await?;
    Ok((Library::new(summaries, slots, Vec::new()), is_complete))
}

pub async fn read() -> Result<Library, StorageFailure> {
    let Cached {
        mut summaries,
        slots,
        is_complete,
    } = database::read(cached).await?;
    let mut damaged = Vec::new();
    if !is_complete {
        let found = Cell::new(None);
        // With no room to cache them, they are rebuilt again next time.
        let _ = database::write(async |transaction| {
            found.set(Some(rebuild_missing(transaction, &summaries).await?));
            Ok(())
        })
        .await;
        let rebuilt;
        (rebuilt, damaged) = found.take().ok_or(StorageFailure)?;
        summaries.extend(rebuilt);
    }
    Ok(Library::new(summaries, slots, damaged))
}

/// The summaries of all games but the `known`, and the ids of those that do not open.
async fn rebuild_missing(
    transaction: &Transaction,
    known: &[Summary],
) -> Result<(Vec<Summary>, Vec<String>), StorageFailure> {
    let mut ids = BTreeSet::new();
    ids.extend(transaction.keys(HEADS).await?);
    ids.extend(transaction.keys(SUMMARIES).await?);
    for summary in known {
        ids.remove(&summary.id.to_string());
    }
    let mut rebuilt = Vec::new();
    let mut damaged = Vec::new();
    for id in ids {
        let stored = read_game(transaction, id).await?;
        let record = stored.text().parse::<AnyRecord>();
        match record.map(|record| record.summary()) {
            Ok(summary) if summary.id.to_string() == stored.id => {
                transaction.put(SUMMARIES, &stored.id, &summary.to_string())?;
                rebuilt.push(summary);
            }
            _ => damaged.push(stored.id),
        }
    }
    Ok((rebuilt, damaged))
}

/// A game's stored text, sound or not; `None` if nothing is stored under `id`.
pub async fn read_text(id: &str) -> Result<Option<String>, StorageFailure> {
    let mut game =
        database::read(async |transaction| read_game(transaction, id.to_owned()).await).await?;
    for save in unwritten_saves().filter(|save| save.game.id == id) {
        game = save.game.on_top_of(&game);
    }
    Ok((!game.head.is_empty() || !game.chunks.is_empty()).then(|| game.text()))
}

/// Puts an abandoned game back in its slot. The game that was there stays in the history.
pub async fn put_back(slot: &str, game: GameId) -> Result<(), StorageFailure> {
    let entry = SlotEntry {
        game,
        writer: browser::random().into(),
        serial: 0,
        notes: String::new(),
    };
    change(async |transaction| transaction.put(SLOTS, slot, &entry.to_string())).await
}

pub async fn delete(id: &str) -> Result<(), StorageFailure> {
    change(async |transaction| {
        for (slot, text) in pairs(transaction, SLOTS).await? {
            if text.starts_with(id) {
                transaction.delete(SLOTS, &slot.into())?;
            }
        }
        transaction.delete(HEADS, &id.into())?;
        transaction.delete(SUMMARIES, &id.into())?;
        transaction.delete(MOVES, chunks_from(id, 0)?.as_ref())
    })
    .await
}

pub async fn delete_all() -> Result<(), StorageFailure> {
    change(async |transaction| {
        TABLES
            .into_iter()
            .try_for_each(|table| transaction.clear(table))
    })
    .await
}

/// Everything, with the moves that only a journal had room for.
pub async fn read_shelf() -> Result<Shelf, StorageFailure> {
    let mut shelf = database::read(shelf).await?;
    unwritten_saves().for_each(|save| shelf.catch_up(&save));
    Ok(shelf)
}

fn unwritten_saves() -> impl Iterator<Item = Save> {
    Journal::all()
        .filter_map(|journal| journal.saves())
        .flatten()
}

/// Merges a backup's entries, all or none. `report` hears how many are done.
pub async fn merge(entries: &[Entry], report: impl Fn(usize)) -> Result<Changes, StorageFailure> {
    const ENTRIES_BETWEEN_PAUSES: usize = 40;
    change(async |transaction| {
        let mut merger = Merger::new(shelf(transaction).await?);
        for (done, entry) in entries.iter().enumerate() {
            if done % ENTRIES_BETWEEN_PAUSES == 0 {
                report(done);
                // Waiting for an answer lets the page draw, and keeps the transaction.
                transaction.get(SLOTS, "").await?;
            }
            if let Some(game) = merger.add(entry) {
                write_game(transaction, game)?;
            }
        }
        for slot in &merger.changes.slots {
            transaction.put(SLOTS, slot, &merger.shelf.slots[slot])?;
        }
        Ok(merger.changes)
    })
    .await
}

/// Puts a game that was played outside any slot in the history, unless it is there.
pub async fn add<G: Listed>(record: &Record<G>) -> Result<(), StorageFailure> {
    let saves = [Save {
        slot: None,
        game: StoredGame::of(record, 0),
    }];
    let journal = Journal::begin();
    journal.write(&saves);
    apply(&saves[0], false).await?;
    journal.write(&[]);
    tabs::announce();
    Ok(())
}

async fn shelf(transaction: &Transaction) -> Result<Shelf, StorageFailure> {
    let mut shelf = Shelf::default();
    shelf.slots.extend(pairs(transaction, SLOTS).await?);
    fn game<'a>(shelf: &'a mut Shelf, id: &str) -> &'a mut StoredGame {
        shelf
            .games
            .entry(id.to_owned())
            .or_insert_with(|| StoredGame {
                id: id.to_owned(),
                ..StoredGame::default()
            })
    }
    for (id, head) in pairs(transaction, HEADS).await? {
        game(&mut shelf, &id).head = head;
    }
    for (id, summary) in pairs(transaction, SUMMARIES).await? {
        game(&mut shelf, &id).summary = summary;
    }
    for (key, chunk) in pairs(transaction, MOVES).await? {
        let id = key.split_once('/').map_or(key.as_str(), |(id, _)| id);
        game(&mut shelf, id).chunks.push(chunk);
    }
    Ok(shelf)
}

async fn pairs(
    transaction: &Transaction,
    table: Table,
) -> Result<impl Iterator<Item = (String, String)> + use<>, StorageFailure> {
    let keys = transaction.keys(table).await?;
    Ok(keys.into_iter().zip(transaction.values(table, None).await?))
}

async fn change<T>(
    work: impl AsyncFn(&Transaction) -> Result<T, StorageFailure>,
) -> Result<T, StorageFailure> {
    database::write(work).await.inspect(|_| tabs::announce())
}
