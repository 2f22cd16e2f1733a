//! The browser app. Internal to Sutja.
//!
//! States, words and first frames compile everywhere, so that they are tested natively and the
//! server can draw with them. A file that touches the browser begins by saying that it is wasm-only.

// Natively, only their tests call the states.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code))]

#[macro_use]
mod words;

pub mod document;
mod game;
mod games;
pub mod module;
pub mod pages;
pub mod paths;
mod platform;
mod screens;
mod shell;
pub mod style;
#[cfg(test)]
mod testing;

pub use game::GameUi;
pub use games::baseball::steps::Clues;
pub use words::Lang;

/// A fraction of the default allocator's size, which every module would carry.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
