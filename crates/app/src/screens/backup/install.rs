//! Installing the site as an app.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;

use crate::platform::browser::{self, boot, call, listen, property, window};
use crate::platform::ui::{self, Handler, on};
use crate::words::Lang;

/// Where `boot.js` leaves the browser's offer to install.
const OFFER: &str = "installOffer";

/// Shows the install button whenever the offer comes.
pub fn await_offer() {
    listen(&window(), "beforeinstallprompt", |_| {
        spawn_local(async {
            browser::sleep(0).await;
            ui::redraw();
        })
    });
}

pub fn view(lang: Lang, copy_backup: Handler, copied: Markup) -> Markup {
    let is_installed = browser::matches_media("(display-mode: standalone)");
    html! {
        section.card #install {
            h2 { (lang.install()) }
            @if is_installed {
                p.muted { (lang.installed()) }
            } @else {
                p.muted { (lang.install_means()) }
                p { (lang.install_warning()) }
                button.button data-click=(copy_backup) { (lang.copy_backup_first()) }
                (copied)
                @if property(&boot(), OFFER).is_object() {
                    button.button.primary #accept data-click=(on(|| spawn_local(accept_offer()))) { (lang.install()) }
                } @else if window().is_secure_context() {
                    p.muted #how { (lang.install_by_hand()) }
                } @else {
                    p.muted #how { (lang.install_needs_https()) }
                }
            }
        }
    }
}

/// An offer serves once.
async fn accept_offer() {
    let _ = call(&property(&boot(), OFFER), "prompt", &JsValue::UNDEFINED).await;
    ui::batch(|| {
        js_sys::Reflect::delete_property(boot().unchecked_ref::<js_sys::Object>(), &OFFER.into())
            .ok()
    });
}
