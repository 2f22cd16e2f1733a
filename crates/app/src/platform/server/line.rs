//! Staying in touch with the server: a stream of events while the page is in view, else polling.
//!
//! Nothing here trusts a connection to report its own death. A stream is opened anew whenever the
//! page comes back or has heard nothing for too long, and each time its subject is read afresh.
//!
//! A browser allows six connections to an HTTP/1.1 host, and a page that finds none free cannot
//! even load. So a tab that comes forward tells the others, and only the latest few keep streams.

use std::cell::{Cell, RefCell};

use sutja_together::HEARTBEAT_SECONDS;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, EventSource};

use crate::platform::browser::{self, document, listen, property, sleep, window};

const CHECK_EVERY_MILLIS: i32 = 500;
const LONGEST_SILENCE_MILLIS: i64 = (2 * HEARTBEAT_SECONDS as i64 + 5) * 1000;
const POLL_IN_VIEW_MILLIS: i64 = 2_000;
const POLL_HIDDEN_MILLIS: i64 = 5_000;
const MOST_STREAMS: u32 = 3;

/// Whatever follows something on the server.
pub trait Listener {
    fn expects_more(&self) -> bool;

    /// Events may have been missed.
    fn read_afresh(&self);

    fn hear(&self, event: &str);
}

pub struct Line {
    url: String,
    listener: Box<dyn Listener>,
    stream: RefCell<Option<EventSource>>,
    /// When the stream last spoke or, without one, when the server was last tried.
    last_sign: Cell<i64>,
    other_tabs: Option<BroadcastChannel>,
    /// How often another tab has come forward since this one did.
    overtaken: Cell<u32>,
}

impl Line {
    /// Follows the events at `path` for as long as the page lives.
    pub fn open(path: &str, listener: impl Listener + 'static) -> &'static Self {
        let line: &Self = Box::leak(Box::new(Self {
            url: super::url(path),
            listener: Box::new(listener),
            stream: RefCell::default(),
            last_sign: Cell::new(0),
            other_tabs: BroadcastChannel::new("sutja-streams").ok(),
            overtaken: Cell::new(0),
        }));
        listen(&document(), "visibilitychange", move |_| {
            line.come_forward()
        });
        listen(&window(), "pageshow", move |_| line.come_forward());
        listen(&window(), "online", move |_| line.start_over());
        listen(&window(), "focus", move |_| {
            if !line.may_stream() {
                line.come_forward();
            }
        });
        if let Some(other_tabs) = &line.other_tabs {
            listen(other_tabs, "message", move |_| line.fall_back());
        }
        spawn_local(async move {
            line.come_forward();
            loop {
                sleep(CHECK_EVERY_MILLIS).await;
                line.check();
            }
        });
        line
    }

    /// The next try comes after a pause.
    pub fn drop_stream(&self) {
        self.stream.take().inspect(EventSource::close);
        self.last_sign.set(now());
    }

    fn may_stream(&self) -> bool {
        !document().hidden() && self.overtaken.get() < MOST_STREAMS
    }

    fn come_forward(&'static self) {
        if let Some(other_tabs) = &self.other_tabs
            && !document().hidden()
        {
            self.overtaken.set(0);
            let _ = other_tabs.post_message(&JsValue::NULL);
        }
        self.start_over();
    }

    fn fall_back(&self) {
        self.overtaken.set(self.overtaken.get().saturating_add(1));
        if self.overtaken.get() == MOST_STREAMS {
            self.drop_stream();
        }
    }

    fn start_over(&'static self) {
        self.drop_stream();
        self.last_sign.set(0);
        self.check();
    }

    fn check(&'static self) {
        let patience = if self.stream.borrow().is_some() {
            LONGEST_SILENCE_MILLIS
        } else if document().hidden() {
            POLL_HIDDEN_MILLIS
        } else {
            POLL_IN_VIEW_MILLIS
        };
        // The clock may also have been set back.
        let is_due = !(0..patience).contains(&(now() - self.last_sign.get()));
        if is_due && self.listener.expects_more() {
            self.drop_stream();
            if self.may_stream() {
                self.stream.replace(self.open_stream());
            }
            self.listener.read_afresh();
        }
    }

    fn open_stream(&'static self) -> Option<EventSource> {
        let stream = EventSource::new(&self.url).ok()?;
        for name in ["message", "heartbeat"] {
            listen(&stream, name, move |event| {
                self.last_sign.set(now());
                let text = property(&event, "data").as_string();
                self.listener.hear(&text.unwrap_or_default());
            });
        }
        listen(&stream, "error", move |_| self.drop_stream());
        Some(stream)
    }
}

fn now() -> i64 {
    browser::now().unix_millis()
}
