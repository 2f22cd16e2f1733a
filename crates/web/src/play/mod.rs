//! What the two game screens share: one path for a move, one result dialog, one way to share.

pub mod result;
mod session;
pub mod share;
pub mod slides;
pub mod steps;

use maud::{Markup, html};
pub use session::{Host, Session};
use sutja_archive::{Address, Kind, Query, Wish};
use sutja_kit::{Game, Seed, Setup};
use sutja_pages::{Lang, Page};
use sutja_twenty48::Board;
use web_sys::{Event, KeyboardEvent};

use crate::browser;
use crate::shell::{self, dialog};
use crate::ui::on;

/// The line under a game's heading, where its address makes it special.
pub fn context<G: Game>(lang: Lang, address: &Address<G>) -> Option<String> {
    match &address.wish {
        Wish::Day(day) => Some(lang.puzzle_of(&lang.date(*day))),
        _ if address.setup.get("position").is_some() => Some(lang.set_position().into()),
        Wish::Seed(_) => Some(lang.seeded_game().into()),
        Wish::Any => None,
    }
}

/// Opens a game of 2048 from `board`. A seed of its own makes it a new one each time.
pub fn go_to_position(board: &Board) {
    let query = Query::default()
        .with("position", Some(&board.to_string()))
        .with("seed", Some(Seed::from(browser::random()).as_str()));
    browser::go_to(&shell::link(&format!(
        "{}{query}",
        Page::Game(Kind::Twenty48).path()
    )));
}

pub fn help_button(lang: Lang, help: fn(Lang) -> Markup) -> Markup {
    html! { button.link #open-help data-click=(on(move || shell::open_help(help))) { (lang.help()) } }
}

/// The key press, unless it belongs to a dialog or, held with a modifier, to the browser.
pub fn key_for_game(event: Event) -> Option<KeyboardEvent> {
    let key: KeyboardEvent = wasm_bindgen::JsCast::dyn_into(event).ok()?;
    let taken = key.ctrl_key() || key.alt_key() || key.meta_key() || dialog::is_open();
    (!taken).then_some(key)
}
