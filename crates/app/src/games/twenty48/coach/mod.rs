//! How the coach's verdicts are shown and said, in hints, reviews and analysis alike.

pub mod comparison;
mod endgame_words;
pub mod tables;
mod words;
