//! Inside a room: a player's phone, the host's controls and the big screen. The server referees,
//! and each game brings its own [`table`].

mod api;
pub mod failure;
pub mod page;
mod playback;
pub mod seat;
pub mod state;
pub mod table;
pub mod view;
mod words;

pub use words::spaced;
