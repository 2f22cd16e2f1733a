//! What a player or a spectator may know of a duel. No other message carries a secret out.

use serde::{Deserialize, Serialize};
use sutja_kit::Moment;

use super::{Duel, Phase, Side};
use crate::{Problem, RuleValues, Scored, State};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub id: String,
    /// Grows with every change. It is also the id of the event that announces it.
    pub version: u32,
    pub created: String,
    pub rules: RuleValues,
    pub state: State,
    /// The seat whose turn it is.
    pub next: Option<Side>,
    /// The reader's seat.
    pub you: Option<Side>,
    pub seats: [SeatView; 2],
    pub result: Option<Decision>,
    pub rematch: Option<String>,
    /// In the series of rematches, up to and with this duel.
    #[serde(default)]
    pub draws: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub taken: bool,
    /// Whether the seat has chosen its secret.
    pub ready: bool,
    pub nickname: Option<String>,
    pub secret: Option<String>,
    pub guesses: Vec<Scored>,
    /// In the series of rematches, up to and with this duel.
    #[serde(default)]
    pub wins: u32,
    /// Whether the seat's page is open and in view.
    #[serde(default)]
    pub here: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    pub winner: Option<Side>,
    pub resigned: Option<Side>,
}

/// The answer to [`Seats`](super::Seats), in their order.
#[derive(Serialize, Deserialize)]
pub struct Readings {
    pub duels: Vec<Reading>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    View(Box<View>),
    Problem(Problem),
}

impl View {
    /// `reader` is `None` for a spectator.
    pub fn of(
        duel: &Duel,
        id: &str,
        version: u32,
        created: Moment,
        reader: Option<Side>,
        now: Moment,
    ) -> Self {
        let (state, next, winner) = match duel.phase() {
            Phase::Waiting => (State::Waiting, None, None),
            Phase::Turn(side) => (State::Playing, Some(side), None),
            Phase::Over(winner) => (State::Over, None, Some(winner)),
        };
        let seats = Side::BOTH.map(|side| {
            let seat = duel.seat(side);
            let may_know = state == State::Over || reader == Some(side);
            let secret = if may_know { seat.secret } else { None };
            SeatView {
                taken: seat.holder.is_some(),
                ready: seat.secret.is_some(),
                nickname: Some(seat.nickname.as_str().to_owned()).filter(|name| !name.is_empty()),
                secret: secret.map(|secret| secret.to_string()),
                guesses: duel.turns(side).into_iter().map(Scored::from).collect(),
                wins: duel.wins(side),
                here: seat.here_until > Some(now),
            }
        });
        let resigned = duel.resigned;
        Self {
            id: id.into(),
            version,
            created: created.to_string(),
            rules: duel.rules.into(),
            state,
            next,
            you: reader,
            seats,
            result: winner.map(|winner| Decision { winner, resigned }),
            rematch: duel.rematch.clone(),
            draws: duel.all_draws(),
        }
    }

    pub fn seat(&self, side: Side) -> &SeatView {
        &self.seats[side as usize]
    }

    /// Whether it ended before both secrets were chosen.
    pub fn was_called_off(&self) -> bool {
        self.state == State::Over && self.seats.iter().any(|seat| !seat.ready)
    }

    /// Who turned this duel down. Only a rematch has a seat that is held without a secret.
    pub fn declined_by(&self) -> Option<Side> {
        self.result?.resigned.filter(|side| !self.seat(*side).ready)
    }

    /// Whether the next guess answers a home run, and so can at best draw.
    pub fn is_last_try_to_draw(&self) -> bool {
        let answered = self
            .next
            .and_then(|next| self.seat(next.other()).guesses.last());
        answered.is_some_and(|last| usize::from(last.strikes) == last.guess.len())
    }
}
