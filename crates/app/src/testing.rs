//! What the tests of the screens' states share.

use std::collections::BTreeMap;

use sutja_archive::backup::{Entry, Reader};
use sutja_archive::progress::Progress;
use sutja_archive::{Address, AnyRecord, Library, Listed, Query, Summary};
use sutja_kit::{Day, Game, Moment, Record};

use crate::shell::practice::state::{Drill, Trainer};
use crate::shell::session::state::{Chance, Player, Session};

pub fn now() -> Moment {
    Moment::read("2026-03-05T03:00:00Z").unwrap()
}

pub fn today() -> Day {
    Day::in_seoul(now())
}

pub fn chance(number: u64) -> Chance {
    Chance {
        id: number.into(),
        seed: number.into(),
        now: now(),
    }
}

pub fn session<G: Listed>(query: &str) -> Session<G> {
    let query = Query::read(query);
    Session::new(Address::read(&query, today()).0, &query)
}

/// `player`, after its slot was found empty.
pub fn on_first_visit<P: Player>(mut player: P) -> P {
    player.loaded(None, chance(1));
    player
}

/// A record from `fields` such as `game: 2048; seed: a;`. A higher `id` starts later.
pub fn any_record(id: u64, fields: &str, moves: &str) -> AnyRecord {
    let started = Moment::from_unix_millis(now().unix_millis() + id as i64);
    let text =
        format!("sutja-record: 1; id: {id:016x}; started: {started}; {fields} moves: {moves};");
    text.parse().unwrap()
}

pub fn record<G: Game>(fields: &str, moves: &str) -> Record<G> {
    let any = any_record(1, &format!("game: {}; {fields}", G::NAME), moves);
    any.to_string().parse().unwrap()
}

/// The stored text of this name, as the golden backup of games with others has it.
pub fn golden_part(name: &str) -> String {
    let backup = Reader::new(include_str!("../../archive/tests/golden/2/together.backup"));
    let parts = backup.unwrap().flat_map(|entry| match entry {
        Ok(Entry::Parts(parts)) => parts,
        _ => Vec::new(),
    });
    BTreeMap::from_iter(parts).remove(name).unwrap()
}

/// Each game is in its slot, unless a later one of the list took that.
pub fn library(games: &[AnyRecord]) -> Library {
    let summaries: Vec<Summary> = games.iter().map(AnyRecord::summary).collect();
    let slots = games.iter().map(|game| (game.slot(), game.summary().id));
    let slots: BTreeMap<_, _> = slots.collect();
    let by_game = slots.into_iter().map(|(slot, id)| (id, slot));
    Library::new(summaries, by_game.collect(), Vec::new())
}

/// A page of practice that opens at `query`, with its first task noted.
pub fn trainer<T: Drill>(query: &str, progress: &Progress, day: Day) -> Trainer<T> {
    let mut trainer = Trainer::open(&Query::read(query), progress.clone(), day, 1.into()).unwrap();
    trainer.note(day);
    trainer
}
