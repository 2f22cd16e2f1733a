//! The player's record: progress, milestones, and the figures of each set of rules.

mod milestones;
mod progress;
mod state;
pub mod view;
mod words;
