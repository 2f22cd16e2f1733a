//! The browser app. Each crate under `entries/` starts one of the three public modules here,
//! and the linker drops what that one does not use. Internal to Sutja.

pub mod baseball;
mod browser;
pub mod lobby;
mod play;
mod shell;
mod store;
pub mod twenty48;
mod ui;
