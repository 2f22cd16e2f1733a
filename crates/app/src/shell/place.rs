//! Back returns to where the player was, also when the browser has to load the page again.
//!
//! The browser would restore the scroll position too early, before the content has been read.
#![cfg(target_family = "wasm")]

use sutja_archive::Query;
use sutja_kit::text::number;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use super::links;
use crate::platform::browser::{closest, document, listen, window};

/// Notes, in this entry of the browser's history, the screen's `place` and what was pressed.
pub(super) fn remember(place: usize, control: &Element) {
    let scroll = window().scroll_y().unwrap_or_default() as usize;
    let state = state()
        .unwrap_or_default()
        .with("place", Some(&place.to_string()))
        .with("scroll", Some(&scroll.to_string()))
        .with("link", control.get_attribute("href").as_deref());
    set_state(&state);
}

/// Makes the top bar's Back the browser's own, if a page of this site led here in this tab.
pub fn offer_way_back() {
    let Ok(history) = window().history() else {
        return;
    };
    // Only on arrival does the history's length say whether there is an earlier entry.
    let state = state().unwrap_or_else(|| {
        let is_led = document().referrer().starts_with(&links::own_root())
            && history.length().is_ok_and(|pages| pages > 1);
        Query::default().with("led", is_led.then_some("yes"))
    });
    set_state(&state);
    listen(&document(), "click", move |event| {
        let click: &MouseEvent = event.unchecked_ref();
        let opens_elsewhere = click.ctrl_key() || click.meta_key() || click.shift_key();
        if state.get("led").is_some() && closest(&event, "#back").is_some() && !opens_elsewhere {
            event.prevent_default();
            let _ = history.back();
        }
    });
}

/// Keeps what was pasted with this entry of the history, as neither its address nor the store has it.
pub fn keep_text(text: &str) {
    set_state(&state().unwrap_or_default().with("text", Some(text)));
}

pub fn kept_text() -> Option<String> {
    state()?.get("text").map(String::from)
}

/// Loads the page as if for the first time.
pub fn start_afresh() {
    set_state(&Query::default().with("led", state().unwrap_or_default().get("led")));
    let _ = window().location().reload();
}

fn set_state(state: &Query) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state(&state.to_string().into(), "");
    }
}

/// The screen's place when the player left.
pub fn remembered() -> Option<usize> {
    number(state()?.get("place")?)
}

/// The scroll position and the focus.
pub(super) fn restore() -> Option<()> {
    let state = state()?;
    let selector = format!("a[href=\"{}\"]", state.get("link").unwrap_or_default());
    if let Ok(Some(link)) = document().query_selector(&selector) {
        let _ = link.unchecked_into::<HtmlElement>().focus();
    }
    let scroll: u32 = number(state.get("scroll")?)?;
    window().scroll_to_with_x_and_y(0.0, scroll.into());
    Some(())
}

fn state() -> Option<Query> {
    Some(Query::read(
        &window().history().ok()?.state().ok()?.as_string()?,
    ))
}
