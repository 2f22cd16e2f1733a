//! Playing number baseball alone.

mod dialogs;
mod extras;
mod hinting;
mod hints;
pub mod page;
mod state;
mod tips;
mod view;
mod words;
