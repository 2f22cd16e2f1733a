use std::fmt;
use std::str::FromStr;

use sutja_baseball::{Baseball, Turn};
use sutja_kit::fields::Fields;
use sutja_kit::{GameId, ReadError, Record};
use sutja_twenty48::Twenty48;

use crate::{Address, InputError, Kind, Limit, Rival, StoredGame, Summary, link};

/// A record of either game.
#[derive(Clone, Debug)]
pub enum AnyRecord {
    Baseball(Record<Baseball>),
    Twenty48(Record<Twenty48>),
}

macro_rules! either {
    ($any:expr, $record:ident => $body:expr) => {
        match $any {
            AnyRecord::Baseball($record) => $body,
            AnyRecord::Twenty48($record) => $body,
        }
    };
}

impl AnyRecord {
    /// Reads what a person pasted or a file held: a record, or a replay link.
    pub fn open(text: &str) -> Result<Self, InputError> {
        Limit::RECORD.check(text.len())?;
        match text.split_once('#') {
            Some((_, fragment)) if !text.contains(';') => link::read(fragment),
            _ => Ok(text.parse()?),
        }
    }

    pub(crate) fn read(fields: &mut Fields) -> Result<Self, ReadError> {
        const MOST_FIELDS: usize = 20;
        let start = fields.clone();
        let field = |name: &str| {
            let head = start.clone().take(MOST_FIELDS);
            head.take_while(|field| field.name != "moves")
                .find(|field| field.name == name)
        };
        let record = match field("game").and_then(|field| Kind::read(&field.value())) {
            Some(Kind::Twenty48) => Record::read(fields).map(Self::Twenty48),
            // Either reader says what is wrong with a record that names neither game.
            _ => Record::read(fields).map(Self::Baseball),
        }?;
        if either!(&record, record => record.against()).is_some() && record.rival().is_none() {
            field("against")
                .map(|field| field.read(|_| None::<()>))
                .transpose()?;
        }
        Ok(record)
    }

    /// The other side, and its turns, if this was a game for two.
    pub fn rival(&self) -> Option<(Rival, Vec<Turn>)> {
        match self {
            Self::Baseball(record) => Rival::of(record),
            Self::Twenty48(_) => None,
        }
    }

    pub fn summary(&self) -> Summary {
        either!(self, record => Summary::of(record))
    }

    pub fn stored(&self) -> StoredGame {
        either!(self, record => StoredGame::of(record, 0))
    }

    /// The slot in which this game is played.
    pub fn slot(&self) -> String {
        either!(self, record => Address::of(record).slot())
    }

    /// The whole game, as the fragment of a replay link.
    pub fn link(&self) -> String {
        either!(self, record => link::write(record))
    }

    pub(crate) fn with_id(self, id: GameId) -> Self {
        match self {
            Self::Baseball(record) => Self::Baseball(record.with_id(id)),
            Self::Twenty48(record) => Self::Twenty48(record.with_id(id)),
        }
    }

    /// Whether `other` is this same game at this or an earlier move.
    pub(crate) fn continues(&self, other: &Self) -> bool {
        fn continues<G: sutja_kit::Game>(later: &Record<G>, earlier: &Record<G>) -> bool {
            (later.started(), later.deal(), later.setup(), later.against())
                == (earlier.started(), earlier.deal(), earlier.setup(), earlier.against())
                && later.moves().starts_with(earlier.moves())
                // Marks are never lost, so a copy without one is from before it.
                && earlier.aids().iter().all(|aid| later.aids().has(aid))
        }
        match (self, other) {
            (Self::Baseball(later), Self::Baseball(earlier)) => continues(later, earlier),
            (Self::Twenty48(later), Self::Twenty48(earlier)) => continues(later, earlier),
            _ => false,
        }
    }
}

impl FromStr for AnyRecord {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Fields::read_whole(text, Self::read)
    }
}

impl fmt::Display for AnyRecord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        either!(self, record => record.fmt(f))
    }
}
