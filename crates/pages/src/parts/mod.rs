//! Markup that several screens, or a screen and its first frame, have in common.

mod baseball;
mod chrome;
mod help;
mod twenty48;

pub use baseball::{guess_list, marks};
pub use chrome::{Icon, figure, game_card, top_bar};
pub use help::{baseball_help, twenty48_help};
pub use twenty48::{board, play_area};
