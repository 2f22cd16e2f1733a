//! Writes one page's saves in order, without ever making a move wait.

use std::cell::RefCell;

use sutja_archive::{CHUNK_MOVES, Listed, Save, SaveOutcome, SlotEntry, SlotWrite, StoredGame};
use sutja_kit::{GameId, Record};

use super::games::SlotContent;
use super::journal::Journal;
use super::{StorageFailure, games, tabs};
use crate::platform::browser;

pub struct Saver {
    /// `None` while the slot is being read.
    claim: Option<Claim>,
    pending: Vec<Save>,
    journal: Journal,
    owes_a_look: bool,
    /// Whether the pending saves have met a failure.
    is_late: bool,
}

/// The slot that this tab saves to.
struct Claim {
    slot: String,
    /// The slot's text as last read or written from here.
    known: String,
    writer: GameId,
    serial: u64,
}

impl Saver {
    pub fn without_claim() -> Self {
        Self {
            claim: None,
            pending: Vec::new(),
            journal: Journal::begin(),
            owes_a_look: false,
            is_late: false,
        }
    }

    /// Makes the journals that the database would not take this page's own.
    pub fn inherit_journals(&mut self) {
        self.is_late = true;
        for journal in Journal::all().filter(|journal| *journal != self.journal) {
            if let Some(mut saves) = journal.saves() {
                saves.retain(|save| !self.pending.contains(save));
                self.pending.extend(saves);
                if self.journal.write(&self.pending) {
                    journal.write(&[]);
                }
            }
        }
    }

    /// Later saves go to `slot`. They build on `content`, which was just read there, and is
    /// brought up to date with the pending saves.
    pub fn claim(&mut self, slot: String, content: &mut SlotContent) {
        for save in &self.pending {
            if let Some(write) = &save.slot
                && write.name == slot
                && write.outcome(&content.text) == SaveOutcome::Write
            {
                content.text = write.entry.to_string();
                content.game = save.game.on_top_of(&content.game);
            }
        }
        self.claim = Some(Claim {
            slot,
            known: content.text.clone(),
            writer: browser::random().into(),
            serial: 0,
        });
    }

    pub fn give_up_claim(&mut self) {
        self.claim = None;
    }

    /// The slot's text as far as this tab knows, or `None` if it is no time to compare: with saves
    /// still on their way, it [owes a look](Self::owes_a_look) once they are done.
    pub fn settled_text(&mut self) -> Option<String> {
        self.owes_a_look = !self.pending.is_empty();
        if self.owes_a_look {
            return None;
        }
        Some(self.claim.as_ref()?.known.clone())
    }

    /// Whether the slot may hold another tab's newer save.
    pub fn owes_a_look(&self) -> bool {
        self.owes_a_look
    }

    /// Journals `record`, whose moves are unchanged before `first_changed`, for [`write_pending`].
    pub fn queue<G: Listed>(&mut self, record: &Record<G>, first_changed: usize, notes: String) {
        let Some(claim) = &mut self.claim else {
            return;
        };
        claim.serial += 1;
        let entry = SlotEntry {
            game: record.id(),
            writer: claim.writer,
            serial: claim.serial,
            notes,
        };
        let superseded = self.pending.pop_if(|save| {
            let is_same_game =
                |old: &SlotEntry| old.game == entry.game && old.writer == entry.writer;
            entry_of(save).is_some_and(is_same_game)
        });
        let first_unsaved =
            superseded.map_or(usize::MAX, |save| save.game.first_chunk * CHUNK_MOVES);
        self.pending.push(Save {
            slot: Some(SlotWrite {
                name: claim.slot.clone(),
                base: claim.known.clone(),
                entry,
            }),
            game: StoredGame::of(record, first_changed.min(first_unsaved)),
        });
        self.journal.write(&self.pending);
    }

    fn settle(&mut self, save: &Save, outcome: SaveOutcome) {
        self.pending.retain(|other| other != save);
        self.is_late &= !self.pending.is_empty();
        if outcome == SaveOutcome::Overtaken {
            self.owes_a_look = true;
        } else if let (Some(claim), Some(entry)) = (&mut self.claim, entry_of(save))
            && claim.writer == entry.writer
        {
            claim.known = entry.to_string();
        }
        tabs::announce();
        self.journal.write(&self.pending);
    }
}

fn entry_of(save: &Save) -> Option<&SlotEntry> {
    Some(&save.slot.as_ref()?.entry)
}

/// After a failure the saves stay queued, for the next call to try again.
pub async fn write_pending(saver: &RefCell<Saver>) -> Result<(), StorageFailure> {
    let next = || saver.borrow().pending.first().cloned();
    while let Some(save) = next() {
        let is_late = saver.borrow().is_late;
        let outcome = games::apply(&save, is_late).await;
        let outcome = outcome.inspect_err(|_| saver.borrow_mut().is_late = true)?;
        saver.borrow_mut().settle(&save, outcome);
    }
    Ok(())
}
