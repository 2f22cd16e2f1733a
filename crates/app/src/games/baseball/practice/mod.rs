//! Baseball's puzzles, missed moments and lessons.

pub mod lessons;
mod puzzle;
mod quiz;
mod state;
pub mod view;
mod words;
