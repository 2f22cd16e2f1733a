use std::cell::RefCell;

use sutja_worker::twenty48::{Coach, FINGERPRINT};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static COACH: RefCell<Coach> = RefCell::default();
}

/// Whether the file is a sound network.
#[wasm_bindgen]
pub fn load(network: &[u8]) -> bool {
    COACH.with_borrow_mut(|coach| coach.load(network))
}

#[wasm_bindgen]
pub fn is_sound() -> bool {
    FINGERPRINT.starts_with(&COACH.with_borrow_mut(Coach::fingerprint))
}

#[wasm_bindgen]
pub fn answer(question: &[u8]) -> Vec<u8> {
    COACH.with_borrow_mut(|coach| coach.answer(question).unwrap_or_default())
}
