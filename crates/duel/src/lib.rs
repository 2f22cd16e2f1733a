//! A duel of number baseball: its state machine, and the messages of the HTTP API.
//!
//! Pure, so that the server and the browser share it. Internal to Sutja: the JSON that
//! `docs/duel-api.md` describes is stable, this interface is not.

mod duel;
mod nickname;
mod problem;
mod requests;
mod rule_values;
mod view;

pub use duel::{Duel, Seat, Side, Stage};
pub use nickname::Nickname;
pub use problem::{Code, Problem};
pub use requests::{Create, GuessCall, Join, Rematch, Seated, Seats, Typed};
pub use rule_values::RuleValues;
pub use view::{Decision, Reading, Readings, Scored, SeatView, State, View};

/// A duel that nobody has moved in for this long is gone.
pub const IDLE_DAYS: i64 = 30;
/// An event stream is never silent for longer than this.
pub const HEARTBEAT_SECONDS: u64 = 15;
