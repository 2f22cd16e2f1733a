//! The review of 2048: its story and graph, one move in detail, and the moves that mattered.

mod graph;
pub mod page;
mod pair;
mod state;
mod view;
mod words;
