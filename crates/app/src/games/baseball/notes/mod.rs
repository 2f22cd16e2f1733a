//! The player's own notes: a grid of digits by places. They use no clue, and so are no aid.

pub mod state;
pub mod view;
mod words;
