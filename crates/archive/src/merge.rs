use std::collections::{BTreeMap, BTreeSet};

use sutja_kit::GameId;

use crate::backup::Entry;
use crate::{AnyRecord, SlotEntry, StoredGame, Summary, fingerprint};

/// A copy of everything stored, from which backups are made and into which they are merged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf {
    /// By id.
    pub games: BTreeMap<String, StoredGame>,
    /// The text of each slot's [`SlotEntry`], by slot.
    pub slots: BTreeMap<String, String>,
}

/// What merging did to a [`Shelf`].
#[derive(Debug, Default)]
pub struct Changes {
    /// The ids of games that are new or have more moves.
    pub games: BTreeSet<String>,
    pub slots: BTreeSet<String>,
    /// How many games were there already.
    pub known: usize,
}

impl Shelf {
    /// A backup's entries. Each is replayed, so that a damaged game cannot spoil the backup.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.games.values().filter_map(|stored| {
            let text = stored.text();
            let Ok(record) = text.parse::<AnyRecord>() else {
                return Some(Entry::Damaged(text));
            };
            let summary = record.summary();
            let entry = self.slot_entry(&record.slot());
            let notes = entry
                .filter(|entry| entry.game == summary.id)
                .map(|entry| entry.notes);
            (summary.moves > 0).then(|| Entry::Game(Box::new(record), notes))
        })
    }

    /// Adds what `entry` has and the shelf lacks. Nothing on the shelf is ever lost.
    pub fn merge(&mut self, entry: Entry, changes: &mut Changes) {
        let stored = match entry {
            Entry::Settings(_) => return,
            Entry::Damaged(text) => self.place_damaged(&text),
            Entry::Game(record, notes) => self.place(*record).map(|record| {
                changes.slots.extend(self.seat(&record, notes));
                record.stored()
            }),
        };
        match stored {
            Some(stored) => {
                changes.games.insert(stored.id.clone());
                self.games.insert(stored.id.clone(), stored);
            }
            None => changes.known += 1,
        }
    }

    /// The record under the id at which to store it, or `None` if the shelf has all its moves.
    fn place(&self, mut record: AnyRecord) -> Option<AnyRecord> {
        loop {
            let incoming = record.stored();
            let Some(held) = self.games.get(&incoming.id) else {
                return Some(record);
            };
            if *held == incoming {
                return None;
            }
            match held.text().parse::<AnyRecord>() {
                Ok(held) if held.continues(&record) => return None,
                Ok(held) if record.continues(&held) => return Some(record),
                // The two parted ways. An id made from the text is the same on a second import.
                _ => record = record.with_id(fingerprint(&incoming.text()).into()),
            }
        }
    }

    fn place_damaged(&self, text: &str) -> Option<StoredGame> {
        let damaged = StoredGame::damaged(GameId::from(fingerprint(text)).to_string(), text);
        let text = damaged.text();
        let same = |held: &StoredGame| text.starts_with(&held.head) && held.text() == text;
        let is_known = self.games.contains_key(&damaged.id) || self.games.values().any(same);
        (!is_known).then_some(damaged)
    }

    /// Makes `record` its slot's game, unless that would displace one, and returns the slot.
    fn seat(&mut self, record: &AnyRecord, notes: Option<String>) -> Option<String> {
        let (slot, summary) = (record.slot(), record.summary());
        let entry = self.slot_entry(&slot);
        let is_seated = entry.as_ref().is_some_and(|entry| entry.game == summary.id);
        let holder = entry
            .as_ref()
            .and_then(|entry| Summary::read(&self.games.get(&entry.game.to_string())?.summary));
        let is_daily = summary.day.is_some();
        let has_room = holder.is_none_or(|holder| {
            holder.moves == 0 || (holder.is_over && !is_daily && !summary.is_over)
        });
        // A daily puzzle always takes its slot: that is what allows only one attempt.
        if !(is_seated || has_room && (notes.is_some() || is_daily)) {
            return None;
        }
        let own_notes = entry.filter(|_| is_seated).map(|entry| entry.notes);
        let entry = SlotEntry {
            game: summary.id,
            // A writer that no tab is, so that open tabs follow.
            writer: fingerprint(&record.to_string()).into(),
            serial: 0,
            notes: notes.or(own_notes).unwrap_or_default(),
        };
        self.slots.insert(slot.clone(), entry.to_string());
        Some(slot)
    }

    fn slot_entry(&self, slot: &str) -> Option<SlotEntry> {
        SlotEntry::read(self.slots.get(slot)?)
    }
}
