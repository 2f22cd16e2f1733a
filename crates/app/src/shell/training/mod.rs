//! What the practice of every game shares: puzzles, mistakes and lessons, one task at a time.

pub mod course;
pub mod state;
pub mod stored;
pub mod today;
pub mod view;
mod words;
