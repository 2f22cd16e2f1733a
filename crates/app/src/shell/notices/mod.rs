//! Sentences under the top bar that stay until dismissed or no longer true.

mod view;
mod words;

#[cfg(target_family = "wasm")]
pub use view::{Notice, hide, show, show_bad_query, show_bad_rules, view, warn_of_app_browser};
