//! The share dialog: a spoiler-free result as a picture or as text, a challenge and a replay link.

pub mod picture;
pub mod qr;
pub mod state;
pub mod view;
mod words;
