use std::collections::{BTreeMap, BTreeSet};

use sutja_kit::GameId;

use crate::backup::Entry;
use crate::{AnyRecord, Shelf, SlotEntry, StoredGame, Summary, fingerprint};

/// Adds to a shelf what a backup has and the shelf lacks. No move on the shelf is ever lost.
pub struct Merger {
    pub shelf: Shelf,
    pub changes: Changes,
    /// The ids that were there before, by their [`beginning`] and by their slot.
    earlier: BTreeMap<String, Vec<String>>,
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

impl Merger {
    pub fn new(shelf: Shelf) -> Self {
        let games = shelf
            .games
            .values()
            .map(|game| (beginning(game), game.id.clone()));
        let holder = |slot: &String| Some((slot.clone(), shelf.slot_entry(slot)?.game.to_string()));
        let mut earlier = BTreeMap::<_, Vec<_>>::new();
        for (key, id) in games.chain(shelf.slots.keys().filter_map(holder)) {
            earlier.entry(key).or_default().push(id);
        }
        Self {
            shelf,
            changes: Changes::default(),
            earlier,
        }
    }

    /// Returns the game that this entry adds or lengthens, if any.
    pub fn add(&mut self, entry: &Entry) -> Option<&StoredGame> {
        let stored = match entry {
            Entry::Parts(_) => return None,
            Entry::Damaged(text) => self.place_damaged(text),
            Entry::Game(record, notes) => self.place(record, notes.as_deref()),
        };
        let Some(stored) = stored else {
            self.changes.known += 1;
            return None;
        };
        let id = stored.id.clone();
        self.changes.games.insert(id.clone());
        let place = self.shelf.games.entry(id).or_default();
        *place = stored;
        Some(place)
    }

    /// What to store of `record`, or `None` if the shelf has all of it.
    ///
    /// A game that went two ways on two devices is kept twice, and the copies' ids then differ
    /// between the devices. So copies are found by how they began and where they are played.
    fn place(&mut self, record: &AnyRecord, notes: Option<&str>) -> Option<StoredGame> {
        let incoming = record.stored();
        let games = &self.shelf.games;
        if games.get(&incoming.id) == Some(&incoming) {
            return None;
        }
        let beginning = beginning(&incoming);
        let is_branch = self.earlier.contains_key(&beginning);
        let keys = [beginning, record.slots().pop()?];
        let ids = keys
            .iter()
            .filter_map(|key| self.earlier.get(key))
            .flatten();
        let read = |id: &String| games.get(id)?.text().parse::<AnyRecord>().ok();
        let copies: Vec<AnyRecord> = [&incoming.id]
            .into_iter()
            .chain(ids)
            .filter_map(read)
            .collect();
        if copies.iter().any(|copy| copy.continues(record)) {
            return None;
        }
        let Summary {
            mut id,
            mut started,
            day,
            ..
        } = record.summary();
        if let Some(earlier) = copies.iter().find(|copy| record.continues(copy)) {
            let earlier = earlier.summary();
            id = earlier.id;
            // A streak goes by when the puzzle was begun.
            if day.is_some() {
                started = started.min(earlier.started);
            }
        } else {
            while games.contains_key(&id.to_string()) {
                id = fingerprint(&id.to_string()).into();
            }
        }
        let record = record.clone().known_as(id, started);
        self.put_in_slot(&record, notes, is_branch);
        Some(record.stored())
    }

    fn place_damaged(&self, text: &str) -> Option<StoredGame> {
        let damaged = StoredGame::damaged(GameId::from(fingerprint(text)).to_string(), text);
        let text = damaged.text();
        let same = |held: &StoredGame| text.starts_with(&held.head) && held.text() == text;
        let games = &self.shelf.games;
        let is_known = games.contains_key(&damaged.id) || games.values().any(same);
        (!is_known).then_some(damaged)
    }

    fn put_in_slot(
        &mut self,
        record: &AnyRecord,
        notes: Option<&str>,
        is_branch: bool,
    ) -> Option<()> {
        let summary = record.summary();
        let (slot, own_notes) = match self.shelf.slot_of(record) {
            Some((slot, entry)) => (slot, entry.notes),
            // A daily puzzle always takes its slot: that is what allows only one attempt.
            None if notes.is_none() && summary.day.is_none() => return None,
            None => {
                // A game under way that finds its slot taken stays under way in its second.
                let choices = if summary.is_over || is_branch { 1 } else { 2 };
                let mut slots = record.slots().into_iter().take(choices);
                (
                    slots.find(|slot| self.has_room(slot, &summary))?,
                    String::new(),
                )
            }
        };
        let entry = SlotEntry {
            game: summary.id,
            // A writer that no tab is, so that open tabs follow.
            writer: fingerprint(&record.to_string()).into(),
            serial: 0,
            notes: notes.map_or(own_notes, str::to_owned),
        };
        self.shelf.slots.insert(slot.clone(), entry.to_string());
        self.changes.slots.insert(slot);
        Some(())
    }

    fn has_room(&self, slot: &str, game: &Summary) -> bool {
        let holder = self.shelf.slot_entry(slot).and_then(|entry| {
            Summary::read(&self.shelf.games.get(&entry.game.to_string())?.summary)
        });
        holder.is_none_or(|holder| {
            holder.moves == 0 || (holder.is_over && game.day.is_none() && !game.is_over)
        })
    }
}

/// The lines of a head that no move changes and that copies of a game share.
fn beginning(game: &StoredGame) -> String {
    let varies = |line: &&str| {
        ["sutja-record:", "id:", "used:", "count:"]
            .iter()
            .any(|name| line.starts_with(name))
    };
    game.head.lines().filter(|line| !varies(line)).collect()
}
