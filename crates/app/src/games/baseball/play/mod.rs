//! Playing number baseball alone.

mod dialogs;
mod hinting;
mod hints;
pub mod page;
mod state;
mod view;
mod words;
