use std::any::Any;
use std::fmt;
use std::str::FromStr;

use sutja_kit::fields::Fields;
use sutja_kit::{Deal, GameId, Kept, Moment, ReadError, Record};

use crate::{Address, AnyRecord, Kind, Listed, Opponent, Rival, StoredGame, Summary};

impl AnyRecord {
    pub(crate) fn read(fields: &mut Fields) -> Result<Self, ReadError> {
        const MOST_FIELDS: usize = 20;
        let start = fields.clone();
        let field = |name: &str| {
            let head = start.clone().take(MOST_FIELDS);
            head.take_while(|field| field.name != "moves")
                .find(|field| field.name == name)
        };
        let named = field("game").and_then(|field| Kind::read(&field.value()));
        // Any game's reader says what is wrong with a record that names none.
        let kind = named.unwrap_or(Kind::ALL[0]);
        let record = with_game!(kind, G => G::ANY_RECORD(Record::read(fields)?));
        match field("against") {
            Some(against) if !record.has_sound_rival() => Err(against.bad_value()),
            _ => Ok(record),
        }
    }

    fn has_sound_rival(&self) -> bool {
        with_inner!(AnyRecord, self, record: G => {
            Rival::of(record).is_some_and(|(rival, turns)| match rival.opponent {
                Opponent::Room { .. } => turns.is_empty(),
                Opponent::Friend(_) | Opponent::Computer => G::are_rival_turns(record.setup(), turns),
            })
        })
    }

    pub fn summary(&self) -> Summary {
        with_inner!(AnyRecord, self, record => Summary::of(record))
    }

    pub fn stored(&self) -> StoredGame {
        with_inner!(AnyRecord, self, record => StoredGame::of(record, 0))
    }

    /// The slot in which this game is played.
    pub fn slot(&self) -> String {
        with_inner!(AnyRecord, self, record => Address::of(record).slot())
    }

    /// Its slot and, for a drawn seed, the one that names that seed, where it can be played too.
    pub fn slots(&self) -> Vec<String> {
        let seeded = with_inner!(AnyRecord, self, record => {
            matches!(record.deal(), Deal::Drawn(_)).then(|| Address::challenging(record).slot())
        });
        [self.slot()].into_iter().chain(seeded).collect()
    }

    pub(crate) fn known_as(self, id: GameId, started: Moment) -> Self {
        with_inner!(AnyRecord, self, record: G => G::ANY_RECORD(record.with_id(id).with_started(started)))
    }

    /// Whether `earlier` is this same game at this or an earlier move.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        with_inner!(AnyRecord, self, later => with_inner!(AnyRecord, earlier, earlier => {
            let same_game = (earlier as &dyn Any).downcast_ref();
            same_game.is_some_and(|earlier| continues(later, earlier))
        }))
    }
}

fn continues<G: Listed>(later: &Record<G>, earlier: &Record<G>) -> bool {
    let [new, old] = [later, earlier].map(Summary::of);
    // A seed or a day can be begun on two devices. A finished game was an attempt of its own.
    (new.started == old.started || !old.is_over || old.day.is_some())
        && (later.setup(), later.against()) == (earlier.setup(), earlier.against())
        // One duel is a secret in a record of version 2, and a seed that deals it in version 1.
        && (later.deal() == earlier.deal() || later.against().is_some())
        && later.moves().starts_with(earlier.moves())
        // Marks are never lost, so a copy without one is from before it.
        && old.aids.iter().all(|aid| new.aids.has(aid))
        && (new.stands_for_good() || !old.stands_for_good())
}

impl FromStr for AnyRecord {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Fields::read_whole(text, Self::read)
    }
}

impl fmt::Display for AnyRecord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        with_inner!(AnyRecord, self, record => record.fmt(f))
    }
}
