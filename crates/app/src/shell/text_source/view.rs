#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::Limit;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlInputElement, HtmlTextAreaElement};

use super::Fault;
use crate::platform::browser::by_id;
use crate::platform::handover;
use crate::platform::ui::{on, on_event};
use crate::words::Lang;

/// `action` names the button that hands pasted text to `take`.
pub fn view(
    lang: Lang,
    action: &str,
    limit: Limit,
    take: impl Fn(Result<String, Fault>) + Copy + 'static,
) -> Markup {
    let chosen = move |event: &Event| {
        let Some(input) = event
            .target()
            .map(JsCast::unchecked_into::<HtmlInputElement>)
        else {
            return;
        };
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            spawn_local(async move {
                let text = handover::read_file(file, limit).await;
                // Choosing the same file again must count as a change.
                input.set_value("");
                take(text.map_or(Err(Fault::FileUnreadable), |text| {
                    text.map_err(Fault::Input)
                }));
            });
        }
    };
    let pasted = move || {
        take(Ok(by_id::<HtmlTextAreaElement>("pasted")
            .map(|area| area.value())
            .unwrap_or_default()))
    };
    html! {
        label.button #file {
            (lang.choose_file())
            input.unseen type="file" data-change=(on_event(chosen));
        }
        label #paste {
            span.label { (lang.paste_here()) }
            textarea #pasted rows="3" autocomplete="off" autocapitalize="off" spellcheck="false" {}
        }
        button.button #take-pasted data-click=(on(pasted)) { (action) }
    }
}
