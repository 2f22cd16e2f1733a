//! Getting a drawing out of the page as a PNG file.

use js_sys::{Array, encode_uri_component};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, HtmlImageElement,
};

use super::browser::{document, promised};
use super::handover::{open_share_sheet, save_as};

const FILE_NAME: &str = "sutja.png";

#[derive(Clone)]
pub struct Picture {
    /// A `data:` address, which a long press can save even in a chat app's browser.
    pub address: String,
    file: File,
}

impl Picture {
    /// `svg` is a square of this `side`.
    pub async fn from_svg(svg: &str, side: u32) -> Result<Self, JsValue> {
        let image = HtmlImageElement::new()?;
        let escaped = String::from(encode_uri_component(svg));
        image.set_src(&format!("data:image/svg+xml,{escaped}"));
        JsFuture::from(image.decode()).await?;
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(side);
        canvas.set_height(side);
        let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
        let context: CanvasRenderingContext2d = context.unchecked_into();
        context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
        let address = canvas.to_data_url()?;
        let blob = promised(&mut |resolve, _| _ = canvas.to_blob(&resolve)).await?;
        let options = FilePropertyBag::new();
        options.set_type("image/png");
        let file =
            File::new_with_blob_sequence_and_options(&Array::of1(&blob), FILE_NAME, &options)?;
        Ok(Self { address, file })
    }

    /// Returns whether the system's share sheet took it.
    pub async fn share_or_save(&self) -> bool {
        let was_shared = open_share_sheet("files", &Array::of1(&self.file)).await;
        if !was_shared {
            let _ = save_as(FILE_NAME, &self.address);
        }
        was_shared
    }
}
