//! The analysis board: any position, and the coach's view of it.

mod state;
pub mod view;
mod words;
