//! Markup that several screens, or a screen and its first frame, have in common.

mod baseball;
mod chrome;
mod comparison;
mod help;
mod hints;
mod twenty48;

pub use baseball::{guess_list, marks, side};
pub use chrome::{Icon, figure, game_card, meter, top_bar};
pub use comparison::{appraisal, arrow, comparison, grade_name};
pub use help::{baseball_help, computer_help, duel_help, twenty48_help};
pub use hints::{best_guess, digit_facts};
pub use twenty48::{board, play_area};
