#![cfg(target_family = "wasm")]

use maud::Markup;
use sutja_archive::{AnySetup, Kind, Query};
use wasm_bindgen_futures::spawn_local;

use super::cards::{self, Around};
use super::state::Home;
use crate::game::tools_in_use;
use crate::games::baseball::duel::news;
use crate::platform::store::library;
use crate::platform::store::list::{LAST_RULES, PRACTICE};
use crate::platform::ui::Model;
use crate::platform::{browser, extras};
use crate::shell::practice::agenda::Agenda;
use crate::shell::practice::stored;
use crate::shell::screen::{self, Screen};
use crate::shell::{browsing, links, storage};
use crate::words::Lang;

pub fn start() {
    let this = Model::new(Home {
        remembered: last_rules(),
        ..Home::default()
    });
    browsing::follow_store(move || read_store(this));
    browsing::redraw_every_second();
    news::await_seats(move |seats| this.update(|home| home.seats = seats));
    screen::show(this, |_| {});
}

fn last_rules() -> Vec<AnySetup> {
    let of = |kind: &Kind| {
        let query = Query::read(&LAST_RULES.get_at(kind.name())?);
        Some(AnySetup::read(*kind, &query))
    };
    Kind::ALL.iter().filter_map(of).collect()
}

/// What a newcomer has no need of waits for the extras: rebuilding a summary, and practice.
async fn read_store(this: Model<Home>) {
    storage::or_notice(storage::recover().await);
    let (library, is_complete) = storage::or_notice(library::read_cached().await).unzip();
    this.update(|home| {
        home.library = library.unwrap_or_default();
        home.remembered = last_rules();
        home.tools_in_use = tools_in_use();
    });
    if is_complete == Some(false) || !PRACTICE.keys().is_empty() {
        extras::load().await;
    }
}

/// Rebuilds missing summaries, keeps asking about the duels, and follows practice.
pub fn attach_extras() {
    screen::extend(|this: Model<Home>| {
        spawn_local(async move {
            let library = storage::read_library().await;
            this.update(|home| home.library = library);
        });
        news::keep_asking(move |seats| this.update(|home| home.seats = seats));
        let read_agenda =
            |home: &mut Home| home.agenda = Agenda::new(browser::today(), stored::read);
        PRACTICE.follow(move || this.update(read_agenda));
        let mut day = None;
        move |home: &mut Home| {
            let today = browser::today();
            if day.replace(today) != Some(today) {
                read_agenda(home);
            }
        }
    });
}

impl Screen for Home {
    fn view(&self, _: Model<Self>, lang: Lang) -> Markup {
        let around = Around {
            lang,
            now: Some(browser::now()),
            link: links::link,
        };
        cards::all(self, around)
    }
}
