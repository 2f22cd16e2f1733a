use std::cell::RefCell;

use sutja_worker::baseball::{Coach, FINGERPRINT};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static COACH: RefCell<Coach> = RefCell::default();
}

/// Whether the file is the opening book.
#[wasm_bindgen]
pub fn load(book: &[u8]) -> bool {
    sutja_baseball_engine::load_book(book)
}

#[wasm_bindgen]
pub fn is_sound() -> bool {
    COACH.with_borrow_mut(Coach::fingerprint) == FINGERPRINT
}

#[wasm_bindgen]
pub fn answer(question: &[u8]) -> Vec<u8> {
    COACH.with_borrow_mut(|coach| coach.answer(question).unwrap_or_default())
}
