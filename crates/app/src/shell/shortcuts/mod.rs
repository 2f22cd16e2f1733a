//! Keys that press a button. Each has a function key too, since a letter in a text box is text.

mod words;

use maud::{Markup, html};

use crate::words::Lang;

/// The values of such a button's `aria-keyshortcuts`.
pub const HELP: &str = "F1 ?";
pub const NEW_GAME: &str = "F2 N";
pub const HINT: &str = "F4 T";
/// For the button that ends a form of choices.
pub const GO_AHEAD: &str = "Enter";

/// For Help. `keys` has spaces between its keys.
pub fn list(lang: Lang, rows: &[(&str, &str)]) -> Markup {
    html! {
        section #shortcuts {
            h3 { (lang.shortcuts()) }
            dl {
                @for (keys, meaning) in rows {
                    dt { @for key in keys.split(' ') { kbd { (key) } " " } } dd { (meaning) }
                }
            }
        }
    }
}

/// Presses the button that `key` stands for, and returns whether there was one.
#[cfg(target_family = "wasm")]
pub fn press(key: &web_sys::KeyboardEvent) -> bool {
    use wasm_bindgen::JsCast;

    use crate::platform::browser::{closest, document};

    let code = key.code();
    let name = match code.strip_prefix("Key") {
        Some(letter) => letter.to_owned(),
        None => key.key(),
    };
    let is_named = |keys: &&str| keys.split(' ').any(|key| key == name);
    let Some(keys) = [HELP, NEW_GAME, HINT, GO_AHEAD].into_iter().find(is_named) else {
        return false;
    };
    let is_text = name.len() == 1 && closest(key, "input, textarea").is_some();
    let is_taken = keys == GO_AHEAD && closest(key, "a, button, summary").is_some();
    if is_text || is_taken || key.repeat() || key.is_composing() {
        return false;
    }
    let within = if super::dialog::is_open() {
        "dialog"
    } else {
        ""
    };
    let button = document().query_selector(&format!("{within} [aria-keyshortcuts=\"{keys}\"]"));
    let Ok(Some(button)) = button else {
        return false;
    };
    key.prevent_default();
    button.unchecked_into::<web_sys::HtmlElement>().click();
    true
}
