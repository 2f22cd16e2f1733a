use std::cell::RefCell;

use sutja_worker::twenty48::{Coach, FINGERPRINT};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static COACH: RefCell<Option<Coach>> = const { RefCell::new(None) };
}

/// Whether the file is a sound network.
#[wasm_bindgen]
pub fn load(network: &[u8]) -> bool {
    COACH.set(Coach::new(network));
    COACH.with_borrow(Option::is_some)
}

#[wasm_bindgen]
pub fn is_sound() -> bool {
    COACH.with_borrow_mut(|coach| coach.as_mut().map(Coach::fingerprint)) == Some(FINGERPRINT)
}

#[wasm_bindgen]
pub fn answer(question: &[u8]) -> Vec<u8> {
    let answer = COACH.with_borrow_mut(|coach| coach.as_mut()?.answer(question));
    answer.unwrap_or_default()
}
