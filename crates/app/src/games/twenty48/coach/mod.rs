//! How the coach's verdicts are shown and said, in hints, reviews and analysis alike.

pub mod comparison;
mod words;
