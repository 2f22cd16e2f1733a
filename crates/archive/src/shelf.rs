use std::collections::BTreeMap;

use crate::backup::Entry;
use crate::{AnyRecord, Save, SaveOutcome, SlotEntry, StoredGame};

/// A copy of stored games and slots, from which backups are made and into which they are merged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf {
    /// By id.
    pub games: BTreeMap<String, StoredGame>,
    /// The text of each slot's [`SlotEntry`], by slot.
    pub slots: BTreeMap<String, String>,
}

impl Shelf {
    /// A backup's entries. Each is replayed, so that a damaged game cannot spoil the backup.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.games.values().filter_map(|stored| {
            let text = stored.text();
            let Ok(record) = text.parse::<AnyRecord>() else {
                return Some(Entry::Damaged(text));
            };
            let notes = self.slot_of(&record).map(|(_, entry)| entry.notes);
            let is_played = record.summary().is_played();
            is_played.then(|| Entry::Game(Box::new(record), notes))
        })
    }

    /// Does here what the database has no room to do.
    pub fn catch_up(&mut self, Save { slot, game }: &Save) {
        if let Some(slot) = slot {
            let held = self.slots.entry(slot.name.clone()).or_default();
            if slot.outcome(held) != SaveOutcome::Write {
                return;
            }
            *held = slot.entry.to_string();
        }
        let stored = self.games.entry(game.id.clone()).or_default();
        *stored = game.on_top_of(stored);
    }

    pub(crate) fn slot_entry(&self, slot: &str) -> Option<SlotEntry> {
        SlotEntry::read(self.slots.get(slot)?)
    }

    /// The slot that holds `record`, if one does.
    pub(crate) fn slot_of(&self, record: &AnyRecord) -> Option<(String, SlotEntry)> {
        let id = record.summary().id;
        record.slots().into_iter().find_map(|slot| {
            let entry = self.slot_entry(&slot).filter(|entry| entry.game == id)?;
            Some((slot, entry))
        })
    }
}
