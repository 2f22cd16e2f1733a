//! The bodies of calls, and their short answers. None that may hold a secret implements `Debug`.

use serde::{Deserialize, Serialize};
use sutja_baseball::Keystroke;

use crate::{Code, RuleValues, Typed};

/// A room's code, as someone typed it.
pub fn read_code(text: &str) -> Result<String, Code> {
    const DIGITS: usize = 6;
    let mut code = String::new();
    for key in text.chars().map(Keystroke::from) {
        match key {
            Keystroke::Digit(digit) if code.len() < DIGITS => code.push((b'0' + digit).into()),
            Keystroke::Separator => {}
            _ => return Err(Code::BadCode),
        }
    }
    (code.len() == DIGITS).then_some(code).ok_or(Code::BadCode)
}

#[derive(Serialize, Deserialize)]
pub struct Create {
    pub game: Typed,
    pub rules: Option<RuleValues>,
    pub rounds: Option<u32>,
    pub seconds: Option<u32>,
    pub own_nicknames: Option<bool>,
    pub lang: Option<String>,
    /// A token that the caller drew. It fixes the room's id, so a repeated call makes no other.
    pub token: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Made {
    pub id: String,
    pub code: String,
    pub token: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Join {
    pub code: Typed,
    pub nickname: Option<String>,
    /// A token that the caller drew or already holds.
    pub token: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Start {
    pub round: u32,
    pub secret: Option<Typed>,
}

#[derive(Serialize)]
pub struct Started {
    pub round: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct End {
    pub round: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Lock {
    pub locked: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Remove {
    pub seat: usize,
}

#[derive(Serialize, Deserialize)]
pub struct GuessCall {
    pub round: u32,
    /// From 1.
    pub turn: usize,
    pub guess: Typed,
}

#[derive(Serialize, Deserialize)]
pub struct Batch {
    pub round: u32,
    /// How many moves come before these.
    pub from: usize,
    pub moves: String,
}

/// A player's game of 2048, by the server's own replay.
#[derive(Serialize, Deserialize)]
pub struct Replayed {
    pub moves: usize,
    pub score: u64,
}
