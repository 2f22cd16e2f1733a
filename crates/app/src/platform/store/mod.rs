//! What the browser keeps. `docs/saves.md` describes the layout and the protocol between tabs.
//!
//! The store returns its failures, and shows nothing.

mod connection;
mod database;
pub mod games;
pub mod journal;
pub mod library;
pub mod list;
mod local;
pub mod saver;
pub mod tabs;

/// Storage is blocked, full or broken. The player can do the same about each.
#[derive(Clone, Copy)]
pub struct StorageFailure;

impl From<wasm_bindgen::JsValue> for StorageFailure {
    fn from(_: wasm_bindgen::JsValue) -> Self {
        Self
    }
}
