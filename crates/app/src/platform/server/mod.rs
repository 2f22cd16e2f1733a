//! HTTP calls to the server that referees.

pub mod line;

use js_sys::{Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sutja_together::{Code, Problem};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

use super::browser::{html, random, root, window};

/// A connection that died while the phone slept may never say so.
const PATIENCE_MILLIS: u32 = 10_000;

/// A static host has none.
pub fn exists() -> bool {
    html().has_attribute("data-referee")
}

/// `path` is what follows `/api/v1/`.
fn url(path: &str) -> String {
    [&root(), "api/v1/", path].concat()
}

/// Fails with the referee's code, or `None` if no answer came, or one such as a proxy's.
pub type Answer<T> = Result<T, Option<Code>>;

/// One that the page draws itself, so that a call whose answer was lost can be repeated.
pub fn new_token() -> String {
    [(); 4].map(|()| format!("{:016x}", random())).concat()
}

pub async fn get<T: DeserializeOwned>(path: &str, token: Option<&str>) -> Answer<T> {
    serde_json::from_str(&call(path, token, None).await?).map_err(|_| None)
}

pub async fn post<T: DeserializeOwned>(
    path: &str,
    token: Option<&str>,
    body: &impl Serialize,
) -> Answer<T> {
    let body = serde_json::to_string(body).unwrap_or_default();
    serde_json::from_str(&call(path, token, Some(&body)).await?).map_err(|_| None)
}

/// A POST that goes out though the page is closing.
pub async fn leave_word(path: &str, token: &str, body: &impl Serialize) {
    let request = RequestInit::new();
    let _ = Reflect::set(&request, &"keepalive".into(), &true.into());
    let body = serde_json::to_string(body).unwrap_or_default();
    send(request, path, Some(token), Some(&body)).await;
}

/// A POST if there is a body.
pub async fn call(path: &str, token: Option<&str>, body: Option<&str>) -> Answer<String> {
    match send(RequestInit::new(), path, token, body)
        .await
        .ok_or(None)?
    {
        (200..300, text) => Ok(text),
        (_, text) => Err(serde_json::from_str(&text)
            .ok()
            .map(|problem: Problem| problem.code)),
    }
}

async fn send(
    request: RequestInit,
    path: &str,
    token: Option<&str>,
    body: Option<&str>,
) -> Option<(u16, String)> {
    let headers = Object::new();
    let set = |name: &str, value: &str| Reflect::set(&headers, &name.into(), &value.into());
    if let Some(token) = token {
        set("Authorization", &["Bearer ", token].concat()).ok()?;
    }
    if let Some(body) = body {
        set("Content-Type", "application/json").ok()?;
        request.set_method("POST");
        request.set_body(&body.into());
    }
    request.set_headers(&headers);
    request.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MILLIS)));
    let answer = JsFuture::from(window().fetch_with_str_and_init(&url(path), &request));
    let response: Response = answer.await.ok()?.unchecked_into();
    let text = JsFuture::from(response.text().ok()?).await.ok()?;
    Some((response.status(), text.as_string()?))
}
