//! Two players on one device. It is a duel with no server: a cover hides it while it is passed on.

mod bout;
pub mod page;
mod state;
mod view;
mod words;
