#![cfg(target_family = "wasm")]

use std::fmt::Write;

use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::words::Lang;

pub fn view(lang: Lang, link: &str) -> Markup {
    /// The blank border that scanners need, in modules.
    const MARGIN: i32 = 4;
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Medium) else {
        return html! {};
    };
    let size = code.size();
    let mut outline = String::new();
    for (x, y) in (0..size * size).map(|module| (module % size, module / size)) {
        if code.get_module(x, y) {
            let _ = write!(outline, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let side = size + 2 * MARGIN;
    html! {
        svg #qr role="img" aria-label=(lang.qr_code()) viewBox={ "0 0 " (side) " " (side) } shape-rendering="crispEdges" {
            path d=(outline) {}
        }
    }
}
