//! The screens that are not play.

mod backup;
mod browse;
mod charts;
mod daily;
mod history;
mod home;
mod install;
mod labels;
mod replay;
mod statistics;
mod text_source;

use sutja_pages::Page;

use crate::browser::html;

/// Home has a module of its own, as it is on the way to the first move.
pub fn start_home() {
    home::start();
}

pub fn start() {
    let path = html().get_attribute("data-page").unwrap_or_default();
    match Page::ALL.into_iter().find(|page| page.path() == path) {
        Some(Page::Daily) => daily::start(),
        Some(Page::History) => history::start(),
        Some(Page::Replay) => replay::start(),
        Some(Page::Statistics) => statistics::start(),
        Some(Page::Backup) => backup::start(),
        _ => {}
    }
}
