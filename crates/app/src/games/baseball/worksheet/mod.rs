//! A page of puzzles for a class, and a page of their answers.

mod state;
pub mod view;
mod words;
