//! 2048's puzzles, missed moments and lessons.

pub mod lessons;
mod state;
pub mod view;
mod words;
