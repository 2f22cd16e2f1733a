//! The search, value network, trainer and coach of 2048.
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
//! assert_eq!(engine.advise(&board, QUICK_DEPTH).best, Some(Direction::Down));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod engine;
mod estimate;
mod grid;
mod network;
mod play;
#[cfg(feature = "train")]
mod random;
mod ranks;
mod review;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "train")]
pub mod train;

pub use advice::{Advice, Prospect};
pub use engine::{Engine, HINT_DEPTH, MAX_DEPTH, QUICK_DEPTH};
pub use estimate::Estimate;
pub use network::{HORIZON, MAX_NETWORK_BYTES, Network, NetworkError};
pub use play::Played;
pub use review::{Judgement, Move, Reason, Review, moves_from};

/// The shipped network's file. A program that does not name it does not carry it.
pub static WEIGHTS: &[u8] = include_bytes!("../2048.network");

/// A large array, made without passing through the stack.
fn filled<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    match vec![value; N].try_into() {
        Ok(array) => array,
        Err(_) => unreachable!("the vector has N items"),
    }
}
