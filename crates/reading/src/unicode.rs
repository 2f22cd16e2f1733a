/// `text` in Unicode's NFKC: Hangul composed, and full-width or circled characters plain.
pub fn normalise(text: &str) -> String {
    // A browser has the tables already, so a page need not download them.
    #[cfg(target_family = "wasm")]
    return js_sys::JsString::from(text).normalize("NFKC").into();
    #[cfg(not(target_family = "wasm"))]
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}
