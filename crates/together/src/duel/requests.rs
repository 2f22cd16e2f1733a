//! The bodies of calls. None implements `Debug`, so that no log can give a secret away.

use serde::{Deserialize, Serialize};

use crate::{RuleValues, Seated, Typed};

#[derive(Serialize, Deserialize)]
pub struct Create {
    pub secret: Typed,
    pub rules: Option<RuleValues>,
    pub nickname: Option<String>,
    /// A token that the caller drew. It fixes the duel's id, so a repeated call makes no other.
    pub token: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Join {
    pub secret: Typed,
    pub nickname: Option<String>,
    /// A token that the caller drew, with which a join whose answer was lost can be repeated.
    pub token: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct GuessCall {
    /// This seat's, from 1.
    pub turn: u32,
    pub guess: Typed,
}

#[derive(Serialize, Deserialize)]
pub struct Rematch {
    pub secret: Typed,
}

#[derive(Serialize, Deserialize)]
pub struct Presence {
    pub here: bool,
}

/// The seats whose views are asked for in one call.
#[derive(Serialize, Deserialize)]
pub struct Seats {
    pub seats: Vec<Seated>,
}

impl Seats {
    /// So many fit in the largest body that a call may have.
    pub const MOST: usize = 32;
}
