//! The search, value network, endgame tables, trainer and coach of 2048.
//!
//! Internal to Sutja: it may change in any release.
//!
//! ```
//! use sutja_twenty48::Direction;
//! use sutja_twenty48_engine::{Engine, Network, QUICK_DEPTH, WEIGHTS};
//! use sutja_reading::read_board;
//!
//! let mut engine = Engine::new(Network::read(WEIGHTS)?);
//! let board = read_board("2 4 8 16 / 4 8 16 32 / 8 16 32 64 / . . . .")?;
//! assert_eq!(engine.values(&board, QUICK_DEPTH).best(), Some(Direction::Down));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coach;
mod endgame;
mod engine;
mod estimate;
mod grid;
mod network;
mod play;
mod proof;
mod puzzle;
#[cfg(feature = "train")]
mod random;
mod ranks;
mod review;
mod search;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "train")]
pub mod train;
#[cfg(feature = "train")]
pub mod trial;

pub use coach::{Advice, Coach, Drawback, Goal, MODEL, Pattern, Prospect, Reason, percent};
pub use endgame::{Endgame, Exact};
pub use engine::{Engine, HINT_DEPTH, MAX_DEPTH, QUICK_DEPTH, Values};
pub use estimate::Estimate;
pub use network::{HORIZON, MAX_NETWORK_BYTES, Network, NetworkError};
pub use play::Played;
pub use proof::{Aim, CORNER};
pub use puzzle::{Puzzle, Reply};
pub use review::{Exile, Judgement, KeyMoment, MomentKind, Move, Review, Sentence, moves_of};

/// The shipped network's file. A program that does not name it does not carry it.
pub static WEIGHTS: &[u8] = include_bytes!("../2048.network");

/// A large array, made without passing through the stack.
fn filled<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    match vec![value; N].try_into() {
        Ok(array) => array,
        Err(_) => unreachable!("the vector has N items"),
    }
}
