//! Getting text out of the page and into it.

use js_sys::{Array, Function, Object, Promise, Reflect};
use sutja_archive::{InputError, Limit};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, File, FileReader, HtmlDocument, HtmlElement, HtmlTextAreaElement, Url,
};

use super::browser::{by_id, call, document, promised, property, sleep, window};

/// How text left the page.
#[derive(Clone, PartialEq, Eq)]
pub enum Handover {
    /// The system's share sheet opened, whatever the player then chose.
    Shared,
    Copied,
    /// The browser offers no way, so the page must show this text to select.
    ByHand(String),
}

/// Web Share, else the clipboard, else by hand.
pub async fn share(text: String) -> Handover {
    if open_share_sheet("text", &text.as_str().into()).await {
        Handover::Shared
    } else {
        copy(text).await
    }
}

/// Returns whether it opened, whatever the player then chose.
pub(super) async fn open_share_sheet(kind: &str, content: &JsValue) -> bool {
    let data = Object::new();
    let _ = Reflect::set(&data, &kind.into(), content);
    let shared = call(&window().navigator(), "share", &data).await;
    shared
        .err()
        .is_none_or(|error| property(&error, "name") == "AbortError")
}

async fn copy(text: String) -> Handover {
    let clipboard = property(&window().navigator(), "clipboard");
    match call(&clipboard, "writeText", &text.as_str().into()).await {
        Ok(_) => Handover::Copied,
        Err(_) => Handover::ByHand(text),
    }
}

#[wasm_bindgen]
extern "C" {
    type ClipboardItem;

    #[wasm_bindgen(constructor, catch)]
    fn new(by_media_type: &Object) -> Result<ClipboardItem, JsValue>;
}

/// The clipboard, held for text that takes a while. Safari gives it only during the tap itself.
pub struct Reservation {
    deliver: Function,
    written: Promise,
}

impl Reservation {
    const MEDIA_TYPE: &str = "text/plain";

    pub fn make() -> Self {
        let mut deliver = JsValue::UNDEFINED.unchecked_into();
        let content = Promise::new(&mut |resolve, _| deliver = resolve);
        let by_media_type = Object::new();
        let _ = Reflect::set(&by_media_type, &Self::MEDIA_TYPE.into(), &content);
        let written = future_to_promise(async move {
            let clipboard = property(&window().navigator(), "clipboard");
            let written = match ClipboardItem::new(&by_media_type) {
                Ok(item) => call(&clipboard, "write", &Array::of1(&item)).await.is_ok(),
                Err(_) => false,
            };
            Ok(written.into())
        });
        Self { deliver, written }
    }

    pub async fn fill(self, text: String) -> Handover {
        let options = BlobPropertyBag::new();
        options.set_type(Self::MEDIA_TYPE);
        let blob =
            Blob::new_with_str_sequence_and_options(&Array::of1(&text.as_str().into()), &options);
        let _ = self.deliver.call1(
            &JsValue::UNDEFINED,
            &blob.map(JsValue::from).unwrap_or_default(),
        );
        if JsFuture::from(self.written).await == Ok(JsValue::TRUE) {
            Handover::Copied
        } else {
            copy(text).await
        }
    }
}

/// Selects a text box's content and tries the old way to copy, which needs no clipboard API.
pub fn copy_from(id: &str) -> bool {
    by_id::<HtmlTextAreaElement>(id).inspect(|area| area.select());
    document()
        .unchecked_into::<HtmlDocument>()
        .exec_command("copy")
        == Ok(true)
}

pub fn download(file_name: &str, text: &str) {
    const TIME_TO_SAVE_MILLIS: i32 = 60_000;
    let offer = || -> Result<String, JsValue> {
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
        let url = Url::create_object_url_with_blob(&blob)?;
        save_as(file_name, &url)?;
        Ok(url)
    };
    if let Ok(url) = offer() {
        spawn_local(async move {
            sleep(TIME_TO_SAVE_MILLIS).await;
            let _ = Url::revoke_object_url(&url);
        });
    }
}

pub(super) fn save_as(file_name: &str, url: &str) -> Result<(), JsValue> {
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", url)?;
    link.set_attribute("download", file_name)?;
    link.click();
    Ok(())
}

/// A chosen file's text, or `None` if it cannot be read. An oversized one is never read.
pub async fn read_file(file: File, limit: Limit) -> Option<Result<String, InputError>> {
    if let Err(error) = limit.check(file.size() as usize) {
        return Some(Err(error));
    }
    // Unlike `Blob.text`, this heeds a byte order mark.
    let reader = FileReader::new().ok()?;
    reader.read_as_text(&file).ok()?;
    let _ = promised(&mut |resolve, _| reader.set_onloadend(Some(&resolve))).await;
    // A NUL is never meant, and is all that sets ASCII in unmarked UTF-16 apart.
    Some(Ok(reader.result().ok()?.as_string()?.replace('\0', "")))
}
