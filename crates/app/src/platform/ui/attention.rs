//! Keeps what just happened in view, and the focus on the page.

use std::cell::RefCell;

use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::platform::browser::document;

thread_local! {
    /// `None` before the first drawing, in which nothing is news.
    static NEWS: RefCell<Option<Vec<(Element, String)>>> = const { RefCell::new(None) };
}

/// Scrolls to each alert that is new or has new words, and to each element with a new `data-news`.
/// Whatever is inside `data-quiet` waits.
pub(super) fn show_news() {
    let Ok(found) =
        document().query_selector_all(":is([data-news], [role=alert]):not([data-quiet] *)")
    else {
        return;
    };
    let with_key = |element: Element| {
        let key = element
            .get_attribute("data-news")
            .or(element.text_content());
        (element, key.unwrap_or_default())
    };
    let news: Vec<_> = Array::from(&found)
        .iter()
        .map(JsCast::unchecked_into)
        .map(with_key)
        .collect();
    if let Some(known) = NEWS.take() {
        let nearest = ScrollIntoViewOptions::new();
        nearest.set_block(ScrollLogicalPosition::Nearest);
        for (element, _) in news.iter().filter(|item| !known.contains(item)) {
            element.scroll_into_view_with_scroll_into_view_options(&nearest);
        }
    }
    NEWS.set(Some(news));
}

pub(super) fn button_in_keyboard_focus() -> Option<Element> {
    let is_such = |focused: &Element| focused.matches("button:focus-visible") == Ok(true);
    document().active_element().filter(is_such)
}

/// Unless something has the focus, as after a dialog or a pressed button has gone, the next step takes it.
pub(super) fn catch_focus() {
    let page = document();
    if page
        .active_element()
        .is_some_and(|focused| focused.tag_name() != "BODY")
    {
        return;
    }
    for selector in ["#guess", "#main .primary:not(:disabled)", "#main"] {
        if let Ok(Some(element)) = page.query_selector(selector) {
            let _ = element.unchecked_into::<HtmlElement>().focus();
            return;
        }
    }
}
