use std::cell::RefCell;
use std::rc::Rc;

use maud::Render;
use sutja_kit::text::number;
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use super::{BATCH_DEPTH, batch};
use crate::platform::browser::{closest, document, listen, property};

/// The events that markup can handle, each through an attribute such as `data-click`.
const EVENTS: [&str; 10] = [
    "click",
    "paste",
    "beforeinput",
    "input",
    "change",
    "focusin",
    "submit",
    "cancel",
    "close",
    "compositionend",
];

type Callback = Rc<dyn Fn(&Event)>;

thread_local! {
    static CALLBACKS: RefCell<Vec<Callback>> = const { RefCell::new(Vec::new()) };
}

/// A callback, as an attribute's value. It is good only for the drawing that made it.
#[derive(Clone, Copy)]
pub struct Handler(usize);

impl Render for Handler {
    fn render_to(&self, buffer: &mut String) {
        self.0.render_to(buffer);
    }
}

pub fn on(callback: impl Fn() + 'static) -> Handler {
    on_event(move |_| callback())
}

pub fn on_event(callback: impl Fn(&Event) + 'static) -> Handler {
    register(Rc::new(callback))
}

/// The value of the form control that an event came from.
pub fn value_of(event: &Event) -> String {
    property(&property(event, "target"), "value")
        .as_string()
        .unwrap_or_default()
}

fn register(callback: Callback) -> Handler {
    CALLBACKS.with_borrow_mut(|callbacks| {
        callbacks.push(callback);
        Handler(callbacks.len() - 1)
    })
}

pub(super) fn forget_all() {
    CALLBACKS.take();
}

pub(super) fn listen_for_all() {
    for name in EVENTS {
        listen(&document(), name, move |event| {
            if name == "submit" {
                event.prevent_default();
            }
            let Some(callback) = find(&event, name) else {
                return;
            };
            let handle = move || batch(|| callback(&event));
            // A change can itself cause an event, while its model is still borrowed.
            if BATCH_DEPTH.get() == 0 {
                handle()
            } else {
                spawn_local(async move { handle() })
            }
        });
    }
}

fn find(event: &Event, name: &str) -> Option<Callback> {
    let element = closest(event, &format!("[data-{name}]"))?;
    let index: usize = number(&element.get_attribute(&format!("data-{name}"))?)?;
    CALLBACKS.with_borrow(|callbacks| callbacks.get(index).cloned())
}
