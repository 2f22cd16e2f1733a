//! The card that ends every game.

mod judging;
pub mod ranking;
mod view;
mod words;

#[cfg(target_family = "wasm")]
pub use view::{Ended, Report, card, open};

/// A figure of the card: its label and its value.
pub type Figure = (&'static str, String);
