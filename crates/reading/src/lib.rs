//! Results and boards as people type and paste them. Internal to Sutja.
//!
//! This is apart from the engines, which are compiled for speed, because pages want it small.

mod board;
mod clue;
mod turns;
mod unicode;

pub use board::{
    BoardError, GameError, GameReader, LARGEST_TILE, LONGEST_TEXT, read_board, read_game,
};
pub use clue::{ClueError, read_clue};
pub use turns::{WrittenRow, split_rows};
