#![cfg(target_family = "wasm")]

use std::cell::Cell;

use maud::{Markup, html};
use sutja_archive::{AnyRecord, InputError, Limit};
use wasm_bindgen_futures::spawn_local;

use super::state::{Elsewhere, Wait, game_in_address, game_in_text};
use crate::platform::browser::{self, listen, window};
use crate::platform::store::{games, library};
use crate::platform::task::Task;
use crate::platform::ui::Model;
use crate::shell::notices::{self, Notice};
use crate::shell::opened::Opened;
use crate::shell::screen::{self, Screen};
use crate::shell::text_source::{self, Fault};
use crate::shell::{place, storage};
use crate::words::Lang;

/// What a page does with what it is given.
#[derive(Clone, Copy)]
struct Taker {
    show: fn(Opened),
    elsewhere: Elsewhere,
}

/// The page until it has a game.
struct Opening {
    taker: Taker,
    wait: Wait,
}

/// Opens the game that the page's address names, and any that it names later.
pub fn start(show: fn(Opened), elsewhere: Elsewhere) {
    let taker = Taker { show, elsewhere };
    place::offer_way_back();
    open_address(taker);
    listen(&window(), "hashchange", move |_| open_address(taker));
}

fn open(taker: Taker, game: Result<Opened, Wait>) {
    match game {
        Ok(game) => (taker.show)(game),
        Err(wait) => {
            if let Wait::ForStore(id) = &wait {
                let id = id.clone();
                spawn_local(async move { open(taker, stored_game(&id).await) });
            }
            screen::show(Model::new(Opening { taker, wait }), |_| {});
        }
    }
}

fn open_address(taker: Taker) {
    match (
        game_in_address(&browser::query(), &browser::fragment()),
        place::kept_text(),
    ) {
        (Err(Wait::ForText), Some(text)) => open_text(taker, Ok(text)),
        (game, _) => open(taker, game),
    }
}

fn open_text(taker: Taker, text: Result<String, Fault>) {
    thread_local! {
        /// A long text takes a while, and a later one ends its reading.
        static READING: Cell<Option<Task>> = const { Cell::new(None) };
    }
    READING.set(Some(Task::spawn(async move {
        let game = match text {
            Ok(text) => game_in_text(&text, taker.elsewhere).await,
            Err(fault) => Some(Err(Wait::AfterFault(fault))),
        };
        if let Some(game) = game {
            open(taker, game);
        }
    })));
}

async fn stored_game(id: &str) -> Result<Opened, Wait> {
    storage::or_notice(storage::recover().await);
    let text = storage::or_notice(library::read_text(id).await).flatten();
    let record = text.ok_or(Wait::AfterMissingGame)?.parse::<AnyRecord>();
    if record.is_err() {
        let _ = games::mark_damaged(id).await;
        notices::show(Notice::SaveDamaged);
    }
    Ok(Opened::own(record.map_err(InputError::from)?))
}

impl Screen for Opening {
    fn view(&self, _: Model<Self>, lang: Lang) -> Markup {
        if matches!(self.wait, Wait::ForStore(_)) {
            return html! {};
        }
        let taker = self.taker;
        let take = move |text| open_text(taker, text);
        html! {
            section.card #form {
                @if let Some(problem) = self.wait.problem(lang) { p.fault #problem role="alert" { (problem) } }
                p.muted #invitation { (lang.replay_open()) }
                @for invitation in (taker.elsewhere.invitations)(lang) { p.muted { (invitation) } }
                (text_source::view::view(lang, lang.open(), Limit::RECORD, take))
            }
        }
    }
}
