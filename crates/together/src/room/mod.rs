//! A room: many players, one game, several rounds.
//!
//! It is stored in [`Part`]s, so that players do not race each other: its [`Head`], and a play for
//! each player in each round. A call changes no `Room`. It gives the one part to store, and a room
//! takes in what was stored.

mod contest;
mod head;
mod names;
mod play;
mod requests;
mod sheet;
mod standings;
mod view;

use std::collections::BTreeMap;

pub use contest::Contest;
pub use head::{Head, moves_allowed};
pub use requests::{
    Batch, Create, End, GuessCall, Join, Lock, Made, Remove, Replayed, Start, Started, read_code,
};
use serde::Serialize;
pub use sheet::sheet;
use sutja_kit::Moment;
use sutja_kit::text::number;
pub use view::{Line, OwnGame, Results, TOP, View, Winner, You, closeness};

use self::play::Play;
use crate::{Code, Problem, Scored};

pub const MOST_PLAYERS: usize = 200;
pub const MOST_ROUNDS: u32 = 20;
/// A room that nothing has changed in for this long is gone.
pub const IDLE_DAYS: i64 = 7;
/// In a longer round, players come when they can, and so time decides nothing.
pub const LONGEST_RACE_SECONDS: u32 = 3600;

/// The name of the head's part. A play's is `ROUND/SEAT`.
const HEAD: &str = "head";

// Nothing that holds a secret has `Debug`: a log must not give it away.
pub struct Room {
    head: Head,
    /// By round, from 1, and seat.
    plays: BTreeMap<(u32, usize), Play>,
}

pub struct Part {
    pub name: String,
    /// JSON.
    pub content: String,
}

/// A call's answer, and what must be stored before it is given.
pub type Ruling<T> = Result<(T, Option<Part>), Problem>;

impl Part {
    fn new(name: String, content: &impl Serialize) -> Self {
        let content = serde_json::to_string(content).unwrap_or_default();
        Self { name, content }
    }
}

impl From<&Head> for Part {
    fn from(head: &Head) -> Self {
        Self::new(HEAD.into(), head)
    }
}

impl Room {
    /// From all of its parts. `None` if they hold what this release would not have written.
    pub fn read(parts: &[Part]) -> Option<Self> {
        let mut room = Self {
            head: Head::read(&parts.iter().find(|part| part.name == HEAD)?.content)?,
            plays: BTreeMap::new(),
        };
        room.take_in(parts).map(|()| room)
    }

    /// Takes the parts that have changed. `None` if they are damaged.
    pub fn take_in(&mut self, parts: &[Part]) -> Option<()> {
        if let Some(head) = parts.iter().find(|part| part.name == HEAD) {
            self.head = Head::read(&head.content)?;
        }
        for part in parts.iter().filter(|part| part.name != HEAD) {
            let (round, seat) = part.name.split_once('/')?;
            let key = (number(round)?, number(seat)?);
            let mut play = self.play(key).ok()?;
            play.catch_up(&part.content)?;
            self.plays.insert(key, play);
        }
        Some(())
    }

    pub fn head(&self) -> &Head {
        &self.head
    }

    pub fn change_head<T>(
        &self,
        change: impl FnOnce(&mut Head) -> Result<T, Problem>,
    ) -> Ruling<T> {
        let mut head = self.head.clone();
        let answer = change(&mut head)?;
        Ok((answer, (head != self.head).then(|| Part::from(&head))))
    }

    /// The same call again gets the same answer, also after the bell.
    pub fn guess(&self, holder: &str, call: &GuessCall, now: Moment) -> Ruling<Scored> {
        self.change_play(holder, call.round, now, |play| {
            Ok(play.guess(call.turn, &call.guess.text())?.into())
        })
    }

    /// Moves that were sent before count once.
    pub fn slide(&self, holder: &str, call: &Batch, now: Moment) -> Ruling<Replayed> {
        self.change_play(holder, call.round, now, |play| {
            play.slide(call.from, &call.moves)
        })
    }

    fn change_play<T>(
        &self,
        holder: &str,
        round: u32,
        now: Moment,
        change: impl FnOnce(&mut Play) -> Result<T, Problem>,
    ) -> Ruling<T> {
        let seat = self.head.seat_of(holder)?.ok_or(Code::NotPlayer)?;
        let mut play = self.play((round, seat))?;
        let before = play.count();
        let answer = change(&mut play);
        if answer.is_ok() && play.count() == before {
            return Ok((answer?, None));
        }
        // Before the move's own fault, which matters less than being late.
        let allowed = self.head.allowance(round, seat, now)?;
        let answer = answer?;
        if play.count() > allowed {
            return Err(Code::TooFast.into());
        }
        let part = Part::new(format!("{round}/{seat}"), &play.stored_at(now));
        Ok((answer, Some(part)))
    }

    /// A copy, which for a player who has not moved is the round's start.
    fn play(&self, key @ (round, _): (u32, usize)) -> Result<Play, Problem> {
        match self.plays.get(&key) {
            Some(play) => Ok(play.clone()),
            None => Play::start(self.head.contest, &self.head.round(round)?.deal),
        }
    }
}
