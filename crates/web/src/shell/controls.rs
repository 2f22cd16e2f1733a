use maud::{Markup, html};
use sutja_pages::Lang;

use crate::browser::handover::Handover;
use crate::ui::{Handler, on_event};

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

/// Says how text was handed over, or shows it to be copied.
pub fn handover(lang: Lang, handover: Option<&Handover>) -> Markup {
    let select_all = |_: &_| {
        crate::browser::by_id::<web_sys::HtmlTextAreaElement>(BY_HAND)
            .inspect(|area| area.select());
    };
    html! {
        @match handover {
            Some(Handover::Copied) => p #copied role="alert" { (lang.copied()) },
            Some(Handover::ByHand(text)) => label #select {
                span.label { (lang.copy_by_hand()) }
                textarea id=(BY_HAND) readonly rows="5" data-click=(on_event(select_all)) { (text) }
            },
            _ => {}
        }
    }
}

/// The id of the text that [`handover`] shows.
pub const BY_HAND: &str = "by-hand";
