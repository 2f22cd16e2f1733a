//! Every game, and all else that is stored, in one text, as `docs/record.md` says.

use std::fmt::Write;

use sutja_kit::fields::Fields;
use sutja_kit::text::{escape, number, unescape};
use sutja_kit::{Cause, ReadError};

use crate::{AnyRecord, InputError, Limit, Query};

const FORMAT: (&str, u32) = ("sutja-backup", 2);

/// One thing in a backup.
pub enum Entry {
    /// What is stored beside the games, as names and texts. A new name needs no new version.
    Parts(Vec<(String, String)>),
    /// A game, with its slot's notes if it is the one in its slot.
    Game(Box<AnyRecord>, Option<String>),
    /// Stored text that is no record, carried along so that it is not lost.
    Damaged(String),
}

/// Writes a backup one entry at a time, so that a page can stay responsive meanwhile.
pub struct Writer {
    text: String,
    entries: usize,
}

impl Default for Writer {
    fn default() -> Self {
        Self {
            text: format!("{}: {};\n", FORMAT.0, FORMAT.1),
            entries: 0,
        }
    }
}

impl Writer {
    pub fn push(&mut self, entry: &Entry) {
        self.entries += match entry {
            Entry::Parts(parts) => parts.len(),
            Entry::Game(..) | Entry::Damaged(_) => 1,
        };
        let text = &mut self.text;
        let _ = match entry {
            Entry::Parts(parts) => parts.iter().try_for_each(|(name, value)| {
                writeln!(text, "\npart: {} = {};", escape(name), escape(value))
            }),
            Entry::Game(record, Some(notes)) => {
                write!(text, "\nopen: {};\n{record}", escape(notes))
            }
            Entry::Game(record, None) => write!(text, "\n{record}"),
            Entry::Damaged(damaged) => writeln!(text, "\ndamaged: {};", escape(damaged)),
        };
    }

    pub fn finish(self) -> String {
        self.text + &format!("\nend: {};\n", self.entries)
    }
}

/// Reads a backup one entry at a time. A lone record reads as a backup of one game.
///
/// A backup is sound only if the reader ends without an error.
pub struct Reader<'a> {
    fields: Fields<'a>,
    is_lone_record: bool,
    entries: usize,
    ended: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Result<Self, InputError> {
        Limit::BACKUP.check(text.len())?;
        let mut fields = Fields::new(text);
        let is_lone_record = !fields.continues_with(FORMAT.0);
        if !is_lone_record {
            fields.expect_format(FORMAT)?;
        }
        Ok(Self {
            fields,
            is_lone_record,
            entries: 0,
            ended: false,
        })
    }

    /// The line reached so far.
    pub fn line(&self) -> usize {
        self.fields.line()
    }

    fn read_entry(&mut self) -> Result<Option<Entry>, ReadError> {
        if self.is_lone_record && self.entries == 1 {
            return self.fields.expect_end().map(|()| None);
        }
        if self.is_lone_record || self.fields.continues_with("sutja-record") {
            return self.read_game(None);
        }
        let field = self.fields.expect_field()?;
        match field.name.as_str() {
            "open" => self.read_game(Some(field.read(unescape)?)),
            "part" => Ok(Some(Entry::Parts(vec![field.read(read_part)?]))),
            // Version 1 had no other parts.
            "settings" => Ok(Some(Entry::Parts(
                Query::read(&field.read(unescape)?).into_pairs(),
            ))),
            "damaged" => Ok(Some(Entry::Damaged(field.read(unescape)?))),
            "end" => {
                field.read(|value| number::<usize>(value).filter(|n| *n == self.entries))?;
                self.fields.expect_end().map(|()| None)
            }
            _ => Err(field.unknown()),
        }
    }

    fn read_game(&mut self, notes: Option<String>) -> Result<Option<Entry>, ReadError> {
        if notes.is_some() && self.fields.expect_end().is_ok() {
            return Err(Cause::CutShort.at(self.line()));
        }
        let record = AnyRecord::read(&mut self.fields)?;
        Ok(Some(Entry::Game(Box::new(record), notes)))
    }
}

fn read_part(text: &str) -> Option<(String, String)> {
    let (name, value) = text.split_once('=')?;
    Some((unescape(name)?, unescape(value)?))
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let entry = self.read_entry().transpose();
        self.ended = !matches!(entry, Some(Ok(_)));
        self.entries += 1;
        entry
    }
}
