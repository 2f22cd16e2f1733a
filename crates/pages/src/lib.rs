//! The site's words, styles and markup, as pure functions.
//!
//! The server draws each page's first frame with these, and the browser draws the live page
//! with the same ones, so the two cannot drift apart. Internal to Sutja.

mod document;
mod frames;
mod page;
pub mod parts;
mod styles;
mod text;

pub use document::{
    BOOT_SCRIPT, COACH_SCRIPT, Coaches, Document, PICTURES, SERVICE_WORKER, Surroundings, manifest,
};
pub use page::{Module, Page};
pub use styles::style_sheet;
pub use text::{Grade, Grouped, Hundredths, Lang};
