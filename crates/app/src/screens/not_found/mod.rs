//! The page for an address that has none. It runs no module.

mod words;

use maud::html;

use crate::shell::frame::{Frame, Site};
use crate::words::Lang;

pub fn frames(lang: Lang, site: Site) -> Vec<Frame> {
    let main = html! {
        section.card {
            p { (lang.not_found_advice()) }
            a.button.primary href=(site.root) { (lang.go_home()) }
        }
    };
    Frame::only(main)
}
