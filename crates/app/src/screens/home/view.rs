#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::{Kind, with_game};
use wasm_bindgen_futures::spawn_local;

use super::cards::{self, Around};
use super::state::Home;
use crate::game::GameUi;
use crate::games::baseball::duel::{news, seats};
use crate::platform::browser::{self, document, sleep};
use crate::platform::store::library;
use crate::platform::ui::{Model, on};
use crate::platform::{extras, server};
use crate::screens::browsing;
use crate::shell::screen::{self, Screen};
use crate::shell::{dialog, links, storage};
use crate::words::Lang;

const ASK_EVERY_MILLIS: i32 = 5_000;
const ASK_ABOUT_ALL_EVERY_MILLIS: i64 = 60_000;

pub fn start() {
    let this = Model::new(Home {
        has_referee: server::exists(),
        ..Home::default()
    });
    browsing::follow_store(move || read_store(this));
    browsing::redraw_every_second();
    if server::exists() {
        // What was last heard shows at once. Only a player who has a seat needs more.
        spawn_local(async move {
            while !extras::has_arrived() {
                this.update(|home| home.seats = seats::all());
                if !this.read().seats.is_empty() {
                    extras::load().await;
                }
                sleep(ASK_EVERY_MILLIS).await;
            }
        });
    }
    screen::show(this, |_| {});
}

/// Rebuilding a summary takes both games' rules, so that rare job waits for the extras.
async fn read_store(this: Model<Home>) {
    storage::or_notice(storage::recover().await);
    let (library, is_complete) = storage::or_notice(library::read_cached().await).unzip();
    let in_use = |kind: &Kind| with_game!(kind, G => G::tools_in_use());
    this.update(|home| {
        home.library = library.unwrap_or_default();
        home.tools_in_use = Kind::ALL.iter().flat_map(in_use).collect();
    });
    if is_complete == Some(false) {
        extras::load().await;
    }
}

/// Rebuilds missing summaries, and keeps asking about the duels while the page is in view.
pub fn attach_extras() {
    screen::extend(|this: Model<Home>| {
        spawn_local(async move {
            let library = storage::read_library().await;
            this.update(|home| home.library = library);
        });
        spawn_local(async move {
            let mut asked_about_all = 0;
            while server::exists() {
                if !document().hidden() {
                    let now = browser::now().unix_millis();
                    let of_all = now >= asked_about_all + ASK_ABOUT_ALL_EVERY_MILLIS;
                    if news::ask(of_all).await && of_all {
                        asked_about_all = now;
                    }
                    this.update(|home| home.seats = seats::all());
                }
                sleep(ASK_EVERY_MILLIS).await;
            }
        });
        |_| {}
    });
}

impl Screen for Home {
    fn view(&self, _: Model<Self>, lang: Lang) -> Markup {
        cards::all(self, around(lang))
    }

    fn actions(&self, _: Model<Self>, lang: Lang) -> Markup {
        cards::actions(around(lang))
    }
}

fn around(lang: Lang) -> Around {
    Around {
        lang,
        now: Some(browser::now()),
        link: links::link,
        help_button,
    }
}

fn help_button(lang: Lang, kind: Kind) -> Markup {
    html! {
        button.button data-click=(on(move || dialog::open_help(with_game!(kind, G => G::help)))) {
            span.unseen { (lang.game_name(kind)) " " } (lang.how_to_play())
        }
    }
}
