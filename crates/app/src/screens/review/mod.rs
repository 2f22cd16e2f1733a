//! The way to a game's review. Each game shows its own.

pub mod view;
