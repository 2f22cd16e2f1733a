//! The browser's services. Nothing here knows a screen or a game, or shows anything of its own.
#![cfg(target_family = "wasm")]

pub mod browser;
pub mod extras;
pub mod handover;
pub mod language;
pub mod picture;
pub mod server;
pub mod store;
pub mod task;
pub mod ui;
pub mod workers;
