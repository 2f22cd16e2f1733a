//! The language, the theme, the speed of animations, sound and vibration.

mod view;
mod words;

#[cfg(target_family = "wasm")]
pub use view::{adopt, open, start};
