//! Which keys reach a screen.
#![cfg(target_family = "wasm")]

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, KeyboardEvent};

use super::seek::Seek;
use crate::platform::browser::{boot, call, closest};

/// The key press, unless a modifier makes it the browser's.
pub fn for_page(event: Event) -> Option<KeyboardEvent> {
    let key: KeyboardEvent = event.dyn_into().ok()?;
    let taken = key.ctrl_key() || key.alt_key() || key.meta_key();
    (!taken).then_some(key)
}

/// A key's position, which no input method changes; but on the number pad, what NumLock makes it.
pub fn name(key: &KeyboardEvent) -> String {
    let code = key.code();
    if code.starts_with("Numpad") {
        key.key()
    } else {
        code
    }
}

/// Has `boot.js` press again the keys that came before the screen was ready.
pub async fn release_early_ones() {
    let _ = call(&boot(), "releaseKeys", &JsValue::UNDEFINED).await;
}

/// Takes the key from the browser, if it goes back or forth through a recorded game.
pub fn seek(key: &KeyboardEvent) -> Option<Seek> {
    // The slider and the text box have their own use for these keys.
    if closest(key, "input, textarea").is_some() {
        return None;
    }
    let seek = match name(key).as_str() {
        "ArrowLeft" => Seek::Back,
        "ArrowRight" => Seek::Forward,
        "Home" => Seek::First,
        "End" => Seek::Last,
        _ => return None,
    };
    key.prevent_default();
    Some(seek)
}
