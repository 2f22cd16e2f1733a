//! The way into a room: joining one by its code, and making one.

pub mod door;
pub mod making;
mod words;
