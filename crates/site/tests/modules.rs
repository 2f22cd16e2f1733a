//! What the built modules ask of a browser.
#![allow(clippy::unwrap_used)]

use std::fs;

use sutja_site::{Hosting, Site, export};
use wasmparser::{Validator, WasmFeatures};

#[test]
fn only_the_engines_need_simd() {
    let folder = tempfile::tempdir().unwrap();
    export(&Site::new(Hosting::Static, None).unwrap(), folder.path()).unwrap();
    let without_simd = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);
    let mut needing = Vec::new();
    for asset in folder.path().join("assets").read_dir().unwrap().flatten() {
        let file = asset.file_name().into_string().unwrap();
        let mut validator = Validator::new_with_features(without_simd);
        if file.ends_with(".wasm")
            && validator
                .validate_all(&fs::read(asset.path()).unwrap())
                .is_err()
        {
            needing.push(file.split('.').next().unwrap().to_owned());
        }
    }
    needing.sort();
    assert_eq!(needing, ["worker-2048", "worker-baseball"]);
}
