//! The exact solver and the coach of number baseball.
//!
//! Internal to Sutja: it may change in any release.
//!
//! ```
//! use sutja_baseball::{Rules, Turn};
//! use sutja_baseball_engine::{Limits, Pool, Position, Solver};
//! use sutja_reading::read_clue;
//!
//! let rules = Rules::default();
//! let turns = [Turn::new(rules.read_guess("1234")?, read_clue("2S2B", 4)?)];
//! let position = Position::new(Pool::from(&rules), &turns).expect("six secrets fit");
//! assert_eq!(position.facts().certain, [1, 2, 3, 4]);
//!
//! let hint = Solver::new().hint(&position, Limits::new(&rules, &turns));
//! assert_eq!((hint.candidates, hint.total, hint.exact), (6, 15, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Only [`Solver`] links the search and the book, so a page can use the rest at little cost.
//! The rules crate's hidden `Turn::new`, `Clue::new` and `Clue::all` make the turns of a game
//! that is played elsewhere. `docs/baseball-engine.md` explains the method.

mod book;
mod careless;
mod codes;
mod contradiction;
mod estimate;
mod judge;
mod kernel;
mod limits;
mod opponent;
mod position;
mod puzzle;
mod reasoner;
mod review;
mod search;
mod solver;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;
mod winning;

pub use book::file::{book_file, load_book};
pub use contradiction::{Contradiction, Suspect};
pub use kernel::Guesses;
pub use limits::{Constraint, Limits};
pub use opponent::Strength;
pub use position::{Facts, Position};
pub use puzzle::Puzzle;
pub use reasoner::{Deduction, Fact, Ground, Inference, Knowledge, Step, deduce, explain};
pub use review::{GuessReview, Overlooked, Reason, Review};
pub use search::CheckpointError;
pub use solver::{Hint, Solver};
pub use strategy::{Bounds, Method, Progress, Strategy, Tree};
pub use sutja_baseball::Pool;
pub use winning::Chance;
#[doc(hidden)]
pub use {book::Chapter, book::opening::OpeningWriter, careless::careless_game};
