//! The screens that are built around the coach.

mod analysis;
mod calculator;
mod clue_pad;
mod computer;
mod review;

use sutja_pages::Page;

use crate::shell;

pub fn start() {
    match shell::page() {
        Some(Page::Review) => review::start(),
        Some(Page::Calculator) => calculator::start(),
        Some(Page::Computer) => computer::start(),
        Some(Page::Analysis) => analysis::start(),
        _ => {}
    }
}
