//! What the messages of duels and of rooms share.

use serde::{Deserialize, Serialize};
use sutja_baseball::{Clue, Rules, Turn};

/// Digits as a player typed them. A JSON number serves too, though it cannot begin with 0.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a string")]
pub enum Typed {
    Text(String),
    Number(u64),
}

impl Typed {
    pub fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
        }
    }
}

/// The answer to every call that gives a seat.
#[derive(Serialize, Deserialize)]
pub struct Seated {
    pub id: String,
    pub token: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Waiting,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scored {
    pub guess: String,
    pub strikes: u8,
    pub balls: u8,
}

impl From<Turn> for Scored {
    fn from(turn: Turn) -> Self {
        Self {
            guess: turn.guess.to_string(),
            strikes: turn.clue.strikes(),
            balls: turn.clue.balls(),
        }
    }
}

impl Scored {
    pub fn turn(&self, rules: &Rules) -> Option<Turn> {
        let clue = Clue::new(self.strikes, self.balls, rules.length())?;
        Some(Turn::new(rules.read_guess(&self.guess).ok()?, clue))
    }
}
