use std::fmt;

use sutja_kit::GameId;
use sutja_kit::text::{escape, number, unescape};

use crate::StoredGame;

/// What a slot holds: which game is played at its address, and who saved it last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlotEntry {
    pub game: GameId,
    /// A random name that a tab takes each time it reads the slot.
    pub writer: GameId,
    /// Counts that writer's saves.
    pub serial: u64,
    /// What the page keeps beside the record, such as marks on digits, as a query.
    pub notes: String,
}

impl SlotEntry {
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        Some(Self {
            game: GameId::read(words.next()?)?,
            writer: GameId::read(words.next()?)?,
            serial: number(words.next()?)?,
            notes: unescape(words.next()?)?,
        })
    }
}

impl fmt::Display for SlotEntry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let notes = escape(&self.notes);
        write!(f, "{} {} {} {notes}", self.game, self.writer, self.serial)
    }
}

/// One write to the database. Any tab may carry it out, any number of times.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub slot: String,
    /// What the slot held when the writer read it; empty if nothing.
    pub base: String,
    pub entry: SlotEntry,
    pub game: StoredGame,
}

/// What becomes of a [`Save`], given what its slot holds now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Write,
    AlreadyWritten,
    /// Another tab saved first, and its move stands.
    Overtaken,
}

impl Save {
    /// A game that has no address. Its save is always overtaken, and so goes into the history.
    pub fn without_slot(id: GameId, game: StoredGame) -> Self {
        Self {
            slot: "none".into(),
            base: "never held".into(),
            entry: SlotEntry {
                game: id,
                writer: id,
                serial: 0,
                notes: String::new(),
            },
            game,
        }
    }

    pub fn verdict(&self, held: &str) -> Verdict {
        match SlotEntry::read(held).filter(|held| held.writer == self.entry.writer) {
            Some(own) if own.serial >= self.entry.serial => Verdict::AlreadyWritten,
            Some(_) => Verdict::Write,
            None if held == self.base => Verdict::Write,
            None => Verdict::Overtaken,
        }
    }

    /// The text in which saves wait, in synchronous storage, for the database to confirm them.
    pub fn write_journal(saves: &[Self]) -> String {
        let mut journal = String::new();
        for Self {
            slot,
            base,
            entry,
            game,
        } in saves
        {
            let (entry, first_chunk) = (entry.to_string(), game.first_chunk.to_string());
            let fields = [slot, base, &entry, &game.head, &game.summary, &first_chunk];
            for field in fields.into_iter().chain(&game.chunks) {
                journal.push_str(field);
                journal.push(FIELD_END);
            }
            journal.push(SAVE_END);
        }
        journal
    }

    /// `None` if any part of the journal is damaged.
    pub fn read_journal(journal: &str) -> Option<Vec<Self>> {
        let read = |save: &str| {
            let mut fields = save.split_terminator(FIELD_END).map(str::to_owned);
            let (slot, base) = (fields.next()?, fields.next()?);
            let entry = SlotEntry::read(&fields.next()?)?;
            let game = StoredGame {
                id: entry.game.to_string(),
                head: fields.next()?,
                summary: fields.next()?,
                first_chunk: number::<u16>(&fields.next()?)?.into(),
                chunks: fields.collect(),
            };
            Some(Self {
                slot,
                base,
                entry,
                game,
            })
        };
        journal
            .strip_suffix(SAVE_END)?
            .split(SAVE_END)
            .map(read)
            .collect()
    }
}

const FIELD_END: char = '\u{1f}';
const SAVE_END: char = '\u{1e}';
