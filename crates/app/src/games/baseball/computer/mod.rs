//! Playing against the computer, which guesses the player's secret in turn.

mod contest;
mod dialogs;
pub mod page;
mod state;
pub mod stored;
mod tally;
mod view;
mod words;
