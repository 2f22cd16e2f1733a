//! The bytes of the book and the opening. A native program holds them; a browser [loads](load_book) them.

use std::sync::OnceLock;

use crate::search::checksum;

const BOOK: &[u8] = include_bytes!("book.bin");
const OPENING: &[u8] = include_bytes!("opening.bin");

static LOADED: OnceLock<Vec<u8>> = OnceLock::new();

/// Both, as a browser downloads them.
pub fn book_file() -> Vec<u8> {
    [BOOK, OPENING].concat()
}

/// Returns `false`, and goes on without, for any other bytes than those of [`book_file`].
pub fn load_book(file: &[u8]) -> bool {
    let is_sound = checksum(1, file) == const { checksum(checksum(1, BOOK), OPENING) };
    if is_sound {
        LOADED.get_or_init(|| file.to_vec());
    }
    is_sound
}

/// The book and the opening, which in a browser are empty until they are loaded.
pub fn parts() -> (&'static [u8], &'static [u8]) {
    if cfg!(target_family = "wasm") {
        let split = |file: &'static Vec<u8>| file.split_at(const { BOOK.len() });
        LOADED.get().map(split).unwrap_or_default()
    } else {
        (BOOK, OPENING)
    }
}
