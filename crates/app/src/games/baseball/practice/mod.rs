//! Baseball's puzzles, missed moments and lessons.

pub mod lessons;
pub mod moment;
mod puzzle;
mod quiz;
mod state;
pub mod view;
mod words;
