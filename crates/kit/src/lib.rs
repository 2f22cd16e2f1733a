//! What both games share.
//!
//! A game is its [`Record`]: a setup, a [`Deal`] and a list of moves. Everything else comes
//! from replaying those through the [`Game`] trait. Nothing here reads a clock, a file or
//! the system's randomness.
#![warn(missing_docs)]

mod aid;
mod deal;
mod dice;
#[doc(hidden)]
pub mod fields;
mod game;
mod grade;
mod kept;
#[doc(hidden)]
pub mod puzzle;
mod record;
mod secret;
#[doc(hidden)]
pub mod text;
mod time;
mod verdict;

pub use deal::{BadSeed, Deal, Seed};
pub use dice::{Dice, Roll};
pub use game::{BadValue, Game, Outcome, Setup};
pub use record::{Cause, GameId, MAX_MOVES, MoveError, ReadError, Record};
pub use time::{Day, Moment};
#[doc(hidden)]
pub use {aid::Aid, aid::Aids, grade::Grade, kept::Kept, secret::Secret, verdict::Verdict};
