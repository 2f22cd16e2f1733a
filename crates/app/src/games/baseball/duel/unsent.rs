//! What a player has done, for as long as the server is not known to have it.

use sutja_kit::text::number;
use sutja_together::duel::{Side, View};
use sutja_together::{Code, State};

use super::failure::Failure;

#[derive(Clone, Debug, PartialEq)]
pub enum Unsent {
    Guess {
        turn: u32,
        digits: String,
    },
    Resignation,
    /// The same call as a resignation, but meant only for a duel that has not begun.
    CallOff,
}

impl Unsent {
    pub fn read(text: &str) -> Option<Self> {
        match (text, text.split_once('-')) {
            ("resign", _) => Some(Self::Resignation),
            ("call-off", _) => Some(Self::CallOff),
            (_, guess) => Some(Self::Guess {
                turn: number(guess?.0).filter(|turn| *turn > 0)?,
                digits: guess?.1.into(),
            }),
        }
    }

    pub fn write(&self) -> String {
        match self {
            Self::Guess { turn, digits } => format!("{turn}-{digits}"),
            Self::Resignation => "resign".into(),
            Self::CallOff => "call-off".into(),
        }
    }

    /// Whether `view` shows it, or why it no longer can.
    pub fn has_arrived(&self, view: &View, you: Side) -> Result<bool, Failure> {
        let is_over = view.state == State::Over;
        match self {
            Self::Guess { turn, digits } => match view.seat(you).guesses.get(*turn as usize - 1) {
                Some(used) if used.guess == *digits => Ok(true),
                Some(_) => Err(Failure::Refused(Code::TurnUsed)),
                None if is_over => Err(Failure::Refused(Code::DuelOver)),
                None => Ok(false),
            },
            _ if view.result.and_then(|result| result.resigned) == Some(you) => Ok(true),
            _ if is_over => Err(Failure::Refused(Code::DuelOver)),
            Self::CallOff if view.state == State::Playing => Err(Failure::TooLateToCallOff),
            _ => Ok(false),
        }
    }
}
