//! The one connection to IndexedDB, and what becomes of its transactions when the page is left.

use std::cell::{Cell, RefCell};

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbTransaction, IdbTransactionMode};

use super::list::TABLES;
use crate::platform::browser::{boot, listen, property, set_timeout, sleep, window};

const NAME: &str = "sutja";
const VERSION: u32 = 1;
/// A browser may never answer. The game then goes on unsaved instead of never starting.
pub const START_WITHIN_MILLIS: i32 = 3_000;

thread_local! {
    /// Resolves to the open request's success event, so that all who wait share one connection.
    static CONNECTION: RefCell<Option<Promise>> = const { RefCell::new(None) };
    static HAS_CONNECTED: Cell<bool> = const { Cell::new(false) };
    static RUNNING: RefCell<Vec<IdbTransaction>> = const { RefCell::new(Vec::new()) };
    static IS_IN_PAGE_CACHE: Cell<bool> = const { Cell::new(false) };
}

/// Whether `boot.js` found no database, and this page has not made one since.
pub fn is_known_absent() -> bool {
    !HAS_CONNECTED.get() && property(&boot(), "isFirstVisit") == JsValue::TRUE
}

/// A transaction over all tables, which is running until it is given to [`end`].
pub async fn begin(mode: IdbTransactionMode) -> Result<IdbTransaction, JsValue> {
    const LOOK_EVERY_MILLIS: i32 = 50;
    let connection = CONNECTION.take().map_or_else(connect, Ok)?;
    CONNECTION.set(Some(connection.clone()));
    let opened = JsFuture::from(connection).await?;
    while IS_IN_PAGE_CACHE.get() {
        sleep(LOOK_EVERY_MILLIS).await;
    }
    let names: Array = TABLES.iter().map(|table| JsValue::from(table.0)).collect();
    let transaction = database_of(&opened).transaction_with_str_sequence_and_mode(&names, mode)?;
    RUNNING.with_borrow_mut(|running| running.push(transaction.clone()));
    Ok(transaction)
}

/// Takes back whatever was not committed.
pub fn end(transaction: &IdbTransaction) {
    let _ = transaction.abort();
    RUNNING.with_borrow_mut(|running| running.retain(|other| other != transaction));
}

/// The next transaction opens another.
pub fn give_up() {
    CONNECTION.set(None);
}

fn connect() -> Result<Promise, JsValue> {
    if !HAS_CONNECTED.replace(true) {
        step_aside_in_page_cache();
    }
    let request = window()
        .indexed_db()?
        .ok_or(JsValue::NULL)?
        .open_with_u32(NAME, VERSION)?;
    listen(&request, "upgradeneeded", |event| {
        for table in TABLES {
            let _ = database_of(&event).create_object_store(table.0);
        }
    });
    listen(&request, "success", |event| {
        // A later release, or clearing the site's data, must not have to wait for this tab.
        let database = database_of(&event);
        listen(&database.clone(), "versionchange", move |_| {
            database.close()
        });
    });
    Ok(Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
        set_timeout(&reject, START_WITHIN_MILLIS);
    }))
}

/// WebKit freezes a cached page with its transactions, and every later page would wait for them.
fn step_aside_in_page_cache() {
    listen(&window(), "pagehide", |event| {
        if property(&event, "persisted").is_truthy() {
            IS_IN_PAGE_CACHE.set(true);
            RUNNING.take().iter().for_each(end);
        }
    });
    listen(&window(), "pageshow", |_| IS_IN_PAGE_CACHE.set(false));
}

fn database_of(event: &JsValue) -> IdbDatabase {
    property(&property(event, "target"), "result").unchecked_into()
}
