//! Getting a game onto a page: a stored one, a replay link's, or a pasted record.

mod state;
pub mod view;
mod words;

#[cfg(target_family = "wasm")]
pub use state::Elsewhere;
