//! What the built modules ask of a browser, and what they leave out.
#![allow(clippy::unwrap_used)]

use std::fs;

use sutja_site::{Hosting, Site, export};
use wasmparser::{Validator, WasmFeatures};

/// The names of the modules, and of their extras, whose bytes are such.
fn modules_where(is_such: impl Fn(&[u8]) -> bool) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    export(&Site::new(Hosting::Static, None).unwrap(), folder.path()).unwrap();
    let mut names = Vec::new();
    for asset in folder.path().join("assets").read_dir().unwrap().flatten() {
        let file = asset.file_name().into_string().unwrap();
        if file.ends_with(".wasm") && is_such(&fs::read(asset.path()).unwrap()) {
            names.push(file.split('.').next().unwrap().to_owned());
        }
    }
    names.sort();
    names
}

#[test]
fn only_the_engines_need_simd() {
    let without_simd = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);
    let needing = modules_where(|wasm| {
        let mut validator = Validator::new_with_features(without_simd);
        validator.validate_all(wasm).is_err()
    });
    assert_eq!(needing, ["worker-2048", "worker-baseball"]);
}

#[test]
fn no_module_carries_the_wording_of_a_panic() {
    let wordings = ["is not a char boundary", "index out of bounds"];
    let carrying = modules_where(|wasm| {
        let text = String::from_utf8_lossy(wasm);
        wordings.iter().any(|wording| text.contains(wording))
    });
    assert_eq!(carrying, [""; 0]);
}

#[test]
fn no_module_carries_the_opening_book() {
    let book = sutja_baseball_engine::book_file();
    let ends = [&book[..64], &book[book.len() - 64..]];
    let carrying = modules_where(|wasm| wasm.windows(64).any(|bytes| ends.contains(&bytes)));
    assert_eq!(carrying, [""; 0]);
}
