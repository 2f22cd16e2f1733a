#![cfg(target_family = "wasm")]

use maud::{Markup, html};

use super::shortcuts;
use crate::platform::handover::copy_from;
use crate::platform::ui::{Handler, on};
use crate::words::Lang;

/// One option of [`choices`].
pub struct Choice {
    pub label: String,
    pub chosen: bool,
    pub choose: Handler,
}

/// Radio buttons side by side. `name` groups them and must be unique on the page.
pub fn choices(name: &str, legend: &str, options: &[Choice]) -> Markup {
    html! {
        fieldset id=(name) {
            legend { (legend) }
            div.choices {
                @for option in options {
                    label {
                        input type="radio" name=(name) checked[option.chosen] data-change=(option.choose);
                        span { (option.label) }
                    }
                }
            }
        }
    }
}

pub fn copied(lang: Lang) -> Markup {
    html! { p #copied role="alert" { (lang.copied()) } }
}

/// Shows text to select, where the browser would not take it. `on_copied` hears if it gets copied.
pub fn copy_by_hand(lang: Lang, text: &str, on_copied: impl Fn() + 'static) -> Markup {
    html! {
        label #select {
            span.label { (lang.copy_by_hand()) }
            textarea id=(BY_HAND) readonly rows="5" { (text) }
        }
        button.button #copy data-click=(on(move || if copy_from(BY_HAND) { on_copied() })) { (lang.copy()) }
    }
}

/// The id of the text that [`copy_by_hand`] shows.
pub const BY_HAND: &str = "by-hand";

/// The top bar's button for help.
pub fn help_button(lang: Lang, open: Handler) -> Markup {
    html! { button.link #open-help aria-keyshortcuts=(shortcuts::HELP) data-click=(open) { (lang.help()) } }
}
