//! A duel of number baseball.

mod requests;
mod view;

pub use requests::{Create, GuessCall, Join, Presence, Rematch, Seats};
use serde::{Deserialize, Serialize};
use sutja_baseball::{Clue, Guess, Rules, Turn};
use sutja_kit::{Moment, Verdict};
pub use view::{Decision, Reading, Readings, SeatView, View};

use crate::{Code, Nickname, Problem};

/// A duel that nobody has moved in for this long is gone.
pub const IDLE_DAYS: i64 = 30;
/// A page says this often that its player is here. They count as here until it has failed to twice.
pub const PRESENCE_SECONDS: i64 = 15;

/// One of the two seats. In JSON it is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Side {
    /// The creator, who guesses first.
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl From<Side> for u8 {
    fn from(side: Side) -> Self {
        side as Self
    }
}

impl TryFrom<u8> for Side {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        let side = Self::BOTH.get(usize::from(index));
        side.copied().ok_or("a seat is 0 or 1")
    }
}

// Neither this nor `Duel` has `Debug`: a log must not give a secret away.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Seat {
    /// The hash of the token that holds the seat; `None` while it is free.
    pub holder: Option<String>,
    pub nickname: Nickname,
    pub secret: Option<Guess>,
    /// This seat's guesses at the other's secret.
    pub guesses: Vec<Guess>,
    /// In the duels that this is a rematch of.
    pub wins: u32,
    pub here_until: Option<Moment>,
}

/// All that is stored of a duel. Clues, turns and the result follow from it.
#[derive(Clone, PartialEq, Eq)]
pub struct Duel {
    pub rules: Rules,
    pub seats: [Seat; 2],
    pub resigned: Option<Side>,
    /// The id of the duel that follows this one.
    pub rematch: Option<String>,
    /// In the duels that this is a rematch of.
    pub draws: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A secret is still missing.
    Waiting,
    Turn(Side),
    /// With its winner, unless it was drawn or never began.
    Over(Option<Side>),
}

impl Duel {
    /// A duel with both seats free.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            seats: Default::default(),
            resigned: None,
            rematch: None,
            draws: 0,
        }
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side as usize]
    }

    /// The seat that the token with this hash holds.
    pub fn side_of(&self, holder: &str) -> Option<Side> {
        let holds = |side: &Side| self.seat(*side).holder.as_deref() == Some(holder);
        Side::BOTH.into_iter().find(holds)
    }

    /// `side`'s guesses with their clues.
    pub fn turns(&self, side: Side) -> Vec<Turn> {
        let secret = self.seat(side.other()).secret;
        let turn = |guess: &Guess| Some(Turn::new(*guess, Clue::score(secret?, *guess)));
        self.seat(side).guesses.iter().filter_map(turn).collect()
    }

    pub fn phase(&self) -> Phase {
        let has_begun = self.seats.iter().all(|seat| seat.secret.is_some());
        let [first, second] = Side::BOTH.map(|side| self.turns(side));
        match (self.resigned, self.rules.verdict(&first, &second)) {
            (Some(side), _) => Phase::Over(has_begun.then_some(side.other())),
            _ if !has_begun => Phase::Waiting,
            (_, Some(Verdict::Won)) => Phase::Over(Some(Side::First)),
            (_, Some(Verdict::Lost)) => Phase::Over(Some(Side::Second)),
            (_, Some(Verdict::Drawn)) => Phase::Over(None),
            _ if first.len() == second.len() => Phase::Turn(Side::First),
            _ => Phase::Turn(Side::Second),
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Over(_))
    }

    /// Gives `holder` the first free seat or, in a rematch, the held seat its secret.
    /// The same call again changes nothing.
    pub fn join(&mut self, holder: &str, nickname: Nickname, secret: &str) -> Result<(), Problem> {
        let free = self.seats.iter().position(|seat| seat.holder.is_none());
        let free = match (self.side_of(holder), free) {
            (Some(side), None) => return self.choose_secret(side, secret),
            (None, Some(free)) => free,
            _ => return Err(Code::DuelFull.into()),
        };
        self.choose_secret(Side::BOTH[free], secret)?;
        self.seats[free].holder = Some(holder.into());
        self.seats[free].nickname = nickname;
        Ok(())
    }

    /// A secret is chosen once. The same call again changes nothing.
    pub fn choose_secret(&mut self, side: Side, typed: &str) -> Result<(), Problem> {
        let secret = self.rules.read_guess(typed)?;
        match self.seat(side).secret {
            Some(chosen) if chosen != secret => return Err(Code::SecretChosen.into()),
            None if self.is_over() => return Err(Code::DuelOver.into()),
            _ => self.seats[side as usize].secret = Some(secret),
        }
        Ok(())
    }

    /// Scores `side`'s guess for its turn `number`, from 1. The same call again gets the same turn.
    pub fn guess(&mut self, side: Side, number: u32, typed: &str) -> Result<Turn, Problem> {
        let turns = self.turns(side);
        let index = (number as usize).checked_sub(1);
        if let Some(used) = index.and_then(|index| turns.get(index)) {
            if self.rules.read_guess(typed) != Ok(used.guess) {
                return Err(Code::TurnUsed.into());
            }
            return Ok(*used);
        }
        let secret = match (self.phase(), self.seat(side.other()).secret) {
            (Phase::Over(_), _) => return Err(Code::DuelOver.into()),
            (Phase::Waiting, _) | (_, None) => return Err(Code::NotStarted.into()),
            (Phase::Turn(next), Some(secret)) if next == side && index == Some(turns.len()) => {
                secret
            }
            _ => return Err(Code::OutOfTurn.into()),
        };
        let guess = self.rules.read_next_guess(&turns, typed)?;
        self.seats[side as usize].guesses.push(guess);
        Ok(Turn::new(guess, Clue::score(secret, guess)))
    }

    /// Gives the duel up, or before it began calls it off. The same call again changes nothing.
    pub fn resign(&mut self, side: Side) -> Result<(), Problem> {
        if self.is_over() && self.resigned != Some(side) {
            return Err(Code::DuelOver.into());
        }
        self.resigned = Some(side);
        Ok(())
    }

    pub fn note_presence(&mut self, side: Side, is_here: bool, now: Moment) {
        let until = now.unix_millis() + (2 * PRESENCE_SECONDS + 5) * 1000;
        self.seats[side as usize].here_until = is_here.then(|| Moment::from_unix_millis(until));
    }

    /// `side`'s wins in the series, this duel included.
    pub fn wins(&self, side: Side) -> u32 {
        let has_won = self.phase() == Phase::Over(Some(side));
        self.seat(side).wins.saturating_add(has_won.into())
    }

    /// The same for draws. A duel that was called off is none.
    pub fn all_draws(&self) -> u32 {
        let is_drawn = self.phase() == Phase::Over(None) && self.resigned.is_none();
        self.draws.saturating_add(is_drawn.into())
    }

    /// The same players and rules in the other order, with both secrets still to be chosen.
    pub fn successor(&self) -> Result<Self, Problem> {
        if !self.is_over() {
            return Err(Code::NotOver.into());
        }
        if self.seats.iter().any(|seat| seat.holder.is_none()) {
            return Err(Code::NoOpponent.into());
        }
        let seats = Side::BOTH.map(|side| Seat {
            secret: None,
            guesses: Vec::new(),
            wins: self.wins(side.other()),
            ..self.seat(side.other()).clone()
        });
        Ok(Self {
            seats,
            draws: self.all_draws(),
            ..Self::new(self.rules)
        })
    }
}
