//! From a compiled module to the files that a browser loads. `scripts/dev` uses this file too.

use regex::bytes::{Captures, Regex};
use wasm_bindgen_cli_support::Bindgen;

use crate::Result;

/// The global of `boot.js`, from which a module imports the request for its extras.
pub const BOOT: &str = "sutja";

/// File names, with their contents.
pub type Files = Vec<(String, Vec<u8>)>;

/// Moves the module's words, if it has any, into a catalogue for each language.
///
/// The `words!` macro leaves each entry in brackets, and the linker keeps those that are used.
/// An entry becomes its line number, padded so that nothing after it moves.
pub fn take_words(name: &str, wasm: &mut Vec<u8>) -> Result<Files> {
    let mut lines = [Vec::new(), Vec::new()];
    let without = Regex::new("⟦⟦([^¦]*)¦([^⟧]*)⟧")?.replace_all(wasm, |entry: &Captures| {
        let number = format!("{:<1$}", lines[0].len(), entry[0].len());
        lines[0].push(entry[1].to_vec());
        lines[1].push(entry[2].to_vec());
        number
    });
    *wasm = without.into_owned();
    let catalogues = ["ko", "en"].into_iter().zip(lines);
    let spoken = catalogues.filter(|(_, lines)| !lines.is_empty());
    Ok(spoken
        .map(|(code, lines)| (format!("{name}-{code}.txt"), lines.join(&b'\n')))
        .collect())
}

/// The module, and the JavaScript that binds it to the browser.
pub fn with_loader(name: &str, wasm: Vec<u8>) -> Result<Files> {
    let mut bound = Bindgen::new()
        .input_bytes("sutja", wasm)
        .no_modules(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .keep_lld_exports(true)
        .generate_output()?;
    let mut loader = bound.js().replace(&format!("require({BOOT:?})"), BOOT);
    // Each import's name ends in a hash, and hashes do not compress.
    for (number, import) in bound.wasm_mut().imports.iter_mut().enumerate() {
        let long = format!("{}: function", import.name);
        if loader.contains(&long) {
            import.name = format!("i{number}");
            loader = loader.replace(&long, &format!("{}: function", import.name));
        }
    }
    // Every page would carry these ways of starting a module, which none uses.
    let unused = Regex::new(
        r"(?s)function initSync\(.*?(let __wbg_init_promise)|\{ initSync \}, |console\.warn\('using deprecated[^']*'\)",
    )?;
    let loader = String::from_utf8(unused.replace_all(loader.as_bytes(), b"$1").into())?;
    let loader = minifier::js::minify(&loader)?.to_string();
    Ok(vec![
        (format!("{name}.wasm"), bound.wasm_mut().emit_wasm()),
        (format!("{name}.js"), loader.into()),
    ])
}
