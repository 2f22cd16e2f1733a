//! Playing with others: the rules of duels and rooms, and the messages of the HTTP API.
//!
//! Pure, so that the server and the browser share it. Internal to Sutja: the JSON that
//! `docs/api.md` describes is stable, this interface is not.

pub mod duel;
mod messages;
mod nickname;
mod problem;
pub mod room;
mod rule_values;

pub use messages::{Scored, Seated, State, Typed};
pub use nickname::Nickname;
pub use problem::{Code, Problem};
pub use rule_values::RuleValues;

/// An event stream is never silent for longer than this.
pub const HEARTBEAT_SECONDS: u64 = 15;
