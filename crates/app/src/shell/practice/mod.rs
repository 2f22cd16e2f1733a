//! What the practice of every game shares: puzzles, mistakes and lessons, one task at a time.

pub mod agenda;
pub mod course;
pub mod state;
pub mod stored;
pub mod today;
pub mod view;
mod words;

use maud::{Markup, html};

use crate::game::GameUi;
use crate::words::Lang;

pub fn lesson_link<G: GameUi>(lang: Lang, name: &str, link: fn(&str) -> String) -> Markup {
    html! {
        @if let Some((_, title)) = G::LESSONS.iter().find(|(known, _)| *known == name) {
            a href=(link(&course::lesson_path(G::KIND, name))) { (lang.lesson_called(title(lang))) }
        }
    }
}
