//! A record's `against` field: the other side of a game of baseball for two.

use std::cmp::Ordering;
use std::fmt;

use sutja_baseball::{Baseball, Clue, Guess, Rules, Turn};
use sutja_kit::text::{escape, unescape};
use sutja_kit::{Deal, Moment, Record};

use crate::{fingerprint, seed_that_fits};

const VERDICTS: [(Ordering, &str); 3] = [
    (Ordering::Greater, "won"),
    (Ordering::Equal, "drawn"),
    (Ordering::Less, "lost"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// With a nickname, which may be empty.
    Friend(String),
    Computer,
}

/// Whom a game was played against, and how it came out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub opponent: Opponent,
    /// How the record's own player did; greater is a win.
    pub verdict: Ordering,
}

impl Rival {
    /// Reads a rival as it displays.
    pub fn read(text: &str) -> Option<Self> {
        let (who, verdict) = text.split_once('/')?;
        let (kind, name) = who.split_once(':').unwrap_or((who, ""));
        let opponent = match (kind.to_ascii_lowercase().as_str(), unescape(name)?) {
            ("friend", name) if !name.contains(char::is_control) => Opponent::Friend(name),
            ("computer", name) if name.is_empty() => Opponent::Computer,
            _ => return None,
        };
        let (verdict, _) = VERDICTS
            .into_iter()
            .find(|(_, word)| word.eq_ignore_ascii_case(verdict))?;
        Some(Self { opponent, verdict })
    }

    /// The record's rival and that rival's turns, if it has a sound field for them.
    pub fn of(record: &Record<Baseball>) -> Option<(Self, Vec<Turn>)> {
        let (rival, listed) = record.against()?.rsplit_once('/')?;
        Some((
            Self::read(rival)?,
            read_turns(record.game().rules(), listed)?,
        ))
    }

    /// The record with this rival, who played `turns`.
    pub fn noted_in(&self, record: Record<Baseball>, turns: &[Turn]) -> Record<Baseball> {
        record.with_against(format!("{self}/{}", write_turns(turns)))
    }
}

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (_, verdict) = VERDICTS[(1 - self.verdict as isize) as usize];
        match &self.opponent {
            Opponent::Friend(name) => write!(f, "friend:{}/{verdict}", escape(name)),
            Opponent::Computer => write!(f, "computer/{verdict}"),
        }
    }
}

/// Turns as `1234=1S2B,5678=0S1B`.
pub fn write_turns(turns: &[Turn]) -> String {
    let turns = turns
        .iter()
        .map(|turn| format!("{}={}", turn.guess, turn.clue));
    turns.collect::<Vec<_>>().join(",")
}

/// Undoes [`write_turns`], for no more turns than a game has tries.
pub fn read_turns(rules: &Rules, text: &str) -> Option<Vec<Turn>> {
    let turn = |(row, text): (usize, &str)| {
        let (guess, written) = text.split_once('=').filter(|_| row < rules.tries())?;
        let clue = Clue::all(rules.length())
            .find(|clue| clue.to_string().eq_ignore_ascii_case(written))?;
        Some(Turn::new(rules.read_guess(guess).ok()?, clue))
    };
    text.split_terminator(',').enumerate().map(turn).collect()
}

/// A record of guesses at a secret that a person chose. The same `name` gives the same record.
pub fn record_of_guesses(
    name: &str,
    started: Moment,
    rules: Rules,
    secret: Guess,
    turns: &[Turn],
) -> Option<Record<Baseball>> {
    let id = fingerprint(name);
    let seed = seed_that_fits(rules, &[Turn::new(secret, Clue::score(secret, secret))], id)?;
    let mut record = Record::new(id.into(), started, Deal::Drawn(seed), rules.into());
    let is_true = turns
        .iter()
        .all(|turn| record.play(turn.guess) == Ok(turn.clue));
    is_true.then_some(record)
}
