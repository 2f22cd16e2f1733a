//! The browser's own services, with their absence or refusal made ordinary.

use js_sys::{Array, Date, Function, JsString, Promise, Reflect};
use sutja_archive::Query;
use sutja_kit::{Day, Moment};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AddEventListenerOptions, Document, Element, Event, EventTarget, Window};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn html() -> Element {
    document().document_element().unwrap_throw()
}

/// The relative link to the site's root.
pub fn root() -> String {
    html().get_attribute("data-root").unwrap_or_default()
}

/// What `boot.js` has found and kept for the module.
pub fn boot() -> JsValue {
    property(&window(), "sutja")
}

pub fn by_id<T: JsCast>(id: &str) -> Option<T> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

/// Listens for as long as the page lives, ahead of the elements, and may prevent the default.
pub fn listen(target: &EventTarget, name: &str, listener: impl Fn(Event) + 'static) {
    listen_boxed(target, name, Box::new(listener));
}

fn listen_boxed(target: &EventTarget, name: &str, listener: Box<dyn Fn(Event)>) {
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    options.set_passive(false);
    let listener = Closure::wrap(listener).into_js_value();
    let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        listener.unchecked_ref(),
        &options,
    );
}

/// Calls `callback` when Back or Forward brings the page out of the browser's cache.
pub fn on_return(callback: impl Fn() + 'static) {
    listen(&window(), "pageshow", move |event| {
        if property(&event, "persisted").is_truthy() {
            callback();
        }
    });
}

/// The element at or above an event's target that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    target.closest(selector).ok()?
}

pub fn now() -> Moment {
    Moment::from_unix_millis(Date::now() as i64)
}

pub fn today() -> Day {
    Day::in_seoul(now())
}

pub fn random() -> u64 {
    let mut bytes = [0; 8];
    let crypto = window().crypto().unwrap_throw();
    crypto
        .get_random_values_with_u8_array(&mut bytes)
        .unwrap_throw();
    u64::from_le_bytes(bytes)
}

/// Calls `callback` once, after `millis`.
pub fn set_timeout(callback: &Function, millis: i32) {
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(callback, millis);
}

/// The time counts from the call, so other work can go on before it is awaited.
pub fn sleep(millis: i32) -> impl Future<Output = ()> {
    let timer = promised(&mut |resolve, _| set_timeout(&resolve, millis));
    async { drop(timer.await) }
}

/// Waits until the next frame is out, so that what follows does not hold it up.
pub async fn after_paint() {
    /// A hidden tab paints no frames.
    const LONGEST_WAIT_MILLIS: i32 = 50;
    let painted = promised(&mut |resolve, _| {
        // A timer set just before a frame fires just after it.
        let timer: Function = property(&window(), "setTimeout").unchecked_into();
        let set_timer = timer.bind2(&window(), &resolve, &0.into());
        let _ = window().request_animation_frame(set_timer.unchecked_ref());
        set_timeout(&resolve, LONGEST_WAIT_MILLIS);
    });
    let _ = painted.await;
}

/// Waits for one of the two functions handed to `arrange` to be called.
pub fn promised(arrange: &mut dyn FnMut(Function, Function)) -> JsFuture {
    Promise::new(&mut |resolve, reject| arrange(resolve, reject)).into()
}

pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Calls a method that this browser, or a plain `http://` page, may lack, and awaits its answer.
pub async fn call(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    let method: Function = property(object, method).unchecked_into();
    let answer = Reflect::apply(&method, object, &Array::of1(argument))?;
    JsFuture::from(Promise::resolve(&answer)).await
}

/// Asks the browser not to clear what is stored, and returns whether it did ask. Firefox asks the
/// player in turn, so there it waits for the end of a game.
pub fn ask_to_persist(is_under_way: bool) -> bool {
    let asks = !(is_under_way && is_agent("Firefox"));
    if asks {
        wasm_bindgen_futures::spawn_local(async {
            let storage = property(&window().navigator(), "storage");
            let _ = call(&storage, "persist", &JsValue::UNDEFINED).await;
        });
    }
    asks
}

pub fn matches_media(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(media)) if media.matches())
}

/// Whether the user agent names `product`. The browser's own search spares each module one.
pub fn is_agent(product: &str) -> bool {
    let agent: JsString = property(&window().navigator(), "userAgent").unchecked_into();
    agent.includes(product, 0)
}

pub fn query() -> Query {
    Query::read(&window().location().search().unwrap_or_default())
}

/// Rewrites the address's query without loading anything or adding to the history.
pub fn replace_query(query: &Query) {
    let path = window().location().pathname().unwrap_or_default();
    replace_address(&format!("{path}{query}{}", fragment()));
}

/// With its `#`, unless it is empty.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// What the page has kept in this entry of the history stays.
pub fn replace_address(url: &str) {
    if let Ok(history) = window().history() {
        let kept = history.state().unwrap_or_default();
        let _ = history.replace_state_with_url(&kept, "", Some(url));
    }
}

/// The date and the time on the player's own clock.
pub fn local_time(moment: Moment) -> (Option<Day>, u32, u32) {
    let date = Date::new(&(moment.unix_millis() as f64).into());
    let day = Day::from_date(date.get_full_year(), date.get_month() + 1, date.get_date());
    (day, date.get_hours(), date.get_minutes())
}
