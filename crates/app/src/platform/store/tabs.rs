//! Tells other tabs that something stored has changed.

use wasm_bindgen::JsValue;
use web_sys::BroadcastChannel;

use crate::platform::browser::{document, listen, on_return, window};

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("sutja").ok();
}

pub fn announce() {
    CHANNEL.with(|channel| {
        channel
            .as_ref()
            .map(|channel| channel.post_message(&JsValue::NULL))
    });
}

/// Calls `look_again` when another tab announces a change, and when this one comes back into
/// view, since a tab that slept has missed the announcements.
pub fn follow(look_again: impl Fn() + Copy + 'static) {
    let when_visible = move |_| {
        if !document().hidden() {
            look_again();
        }
    };
    if let Some(channel) = CHANNEL.with(Clone::clone) {
        listen(&channel, "message", when_visible);
    }
    listen(&window(), "visibilitychange", when_visible);
    on_return(look_again);
}
