//! State in, markup out: after every change the page's one view runs again, and the document
//! is patched to match. Drawing is synchronous, so what is on screen is never behind the state.

mod attention;
mod handler;
mod model;
mod patch;

use std::cell::{Cell, RefCell};

pub use handler::{Handler, on, on_event, value_of};
use maud::Markup;
pub use model::Model;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};

use super::browser::{by_id, document};

/// The ids of the parts of a page. One whose markup is unchanged is not even parsed.
const REGIONS: [&str; 4] = ["top", "notices", "main", "dialogs"];

/// Draws each of the [`REGIONS`], or with `None` leaves the page as it is.
type View = fn() -> Option<[Markup; REGIONS.len()]>;

thread_local! {
    static VIEW: Cell<View> = const { Cell::new(|| None) };
    static DRAWN: RefCell<[String; REGIONS.len()]> = RefCell::default();
    static BATCH_DEPTH: Cell<u32> = const { Cell::new(0) };
    static AFTER_DRAWING: RefCell<Vec<Box<dyn FnOnce()>>> = const { RefCell::new(Vec::new()) };
}

/// Hands the page over to `view`.
pub fn mount(view: View) {
    handler::listen_for_all();
    VIEW.set(view);
}

/// Runs `change`, and redraws once the outermost batch is done.
pub fn batch<T>(change: impl FnOnce() -> T) -> T {
    BATCH_DEPTH.set(BATCH_DEPTH.get() + 1);
    let result = change();
    end_batch();
    result
}

pub fn redraw() {
    batch(|| ());
}

/// For what needs an element that the next drawing makes.
pub fn after_drawing(action: impl FnOnce() + 'static) {
    AFTER_DRAWING.with_borrow_mut(|actions| actions.push(Box::new(action)));
}

/// Gives an element the focus after the next drawing.
pub fn focus(id: &str) {
    let id = id.to_owned();
    after_drawing(move || drop(by_id::<HtmlElement>(&id).map(|element| element.focus())));
}

fn end_batch() {
    if BATCH_DEPTH.get() == 1 {
        draw();
    }
    BATCH_DEPTH.set(BATCH_DEPTH.get() - 1);
}

fn draw() {
    handler::forget_all();
    let Some(regions) = VIEW.get()() else {
        return;
    };
    let has_dialog = || DRAWN.with_borrow(|[.., dialogs]| !dialogs.is_empty());
    let had_dialog = has_dialog();
    let pressed = attention::button_in_keyboard_focus();
    for (index, (id, markup)) in REGIONS.into_iter().zip(regions).enumerate() {
        if DRAWN.with_borrow(|drawn| drawn[index] != markup.0)
            && let Some(region) = by_id::<Element>(id)
        {
            patch::to_match(&region, &markup.0);
            DRAWN.with_borrow_mut(|drawn| drawn[index] = markup.0);
        }
    }
    if let Ok(Some(dialog)) = document().query_selector("#dialogs > dialog:not([open])") {
        let _ = dialog.unchecked_into::<HtmlDialogElement>().show_modal();
    }
    AFTER_DRAWING.take().into_iter().for_each(|action| action());
    if (had_dialog && !has_dialog()) || pressed.is_some_and(|button| !button.is_connected()) {
        attention::catch_focus();
    }
    attention::show_news();
}
