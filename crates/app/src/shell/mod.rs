//! What surrounds every screen, and what the screens of all games share.

pub mod charts;
pub mod chrome;
pub mod coach;
pub mod controls;
pub mod dialog;
pub mod extras;
pub mod feel;
pub mod frame;
pub mod in_app;
pub mod keys;
pub mod labels;
pub mod links;
pub mod navigation;
pub mod notices;
pub mod opened;
pub mod place;
pub mod result;
pub mod screen;
pub mod seek;
pub mod session;
pub mod settings;
pub mod sharing;
pub mod shortcuts;
pub mod storage;
pub mod tips;
pub mod training;
mod words;
