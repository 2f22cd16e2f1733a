//! State in, markup out: after every change the page's one view runs again, and the document
//! is patched to match. Drawing is synchronous, so what is on screen is never behind the state.

mod handler;
mod model;
mod patch;

use std::cell::{Cell, OnceCell};

pub use handler::{Handler, on, on_event, value_of};
use maud::Markup;
pub use model::Model;
use web_sys::{Element, HtmlDialogElement, HtmlElement};

use crate::browser::{by_id, document};

thread_local! {
    static VIEW: OnceCell<Box<dyn Fn() -> Markup>> = const { OnceCell::new() };
    static BATCH_DEPTH: Cell<u32> = const { Cell::new(0) };
    static TO_FOCUS: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// Hands `#app` over to `view`.
pub fn mount(view: Box<dyn Fn() -> Markup>) {
    handler::listen_for_all();
    VIEW.with(|slot| slot.set(view).ok());
    batch(|| ());
}

/// Runs `change`, and redraws once the outermost batch is done.
pub fn batch<T>(change: impl FnOnce() -> T) -> T {
    begin_batch();
    let result = change();
    end_batch();
    result
}

/// Gives an element the focus after the next redraw.
pub fn focus(id: &'static str) {
    TO_FOCUS.set(Some(id));
}

fn begin_batch() {
    BATCH_DEPTH.set(BATCH_DEPTH.get() + 1);
}

fn end_batch() {
    if BATCH_DEPTH.get() == 1 {
        redraw();
    }
    BATCH_DEPTH.set(BATCH_DEPTH.get() - 1);
}

fn redraw() {
    handler::forget_all();
    let markup = VIEW.with(|view| view.get().map(|view| view()));
    let (Some(markup), Some(app)) = (markup, by_id::<Element>("app")) else {
        return;
    };
    patch::to_match(&app, &markup.0);
    if let Ok(Some(dialog)) = document().query_selector("dialog:not([open])") {
        let _ = wasm_bindgen::JsCast::unchecked_into::<HtmlDialogElement>(dialog).show_modal();
    }
    if let Some(element) = TO_FOCUS.take().and_then(by_id::<HtmlElement>) {
        let _ = element.focus();
    }
}
