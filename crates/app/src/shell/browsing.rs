//! What the screens that list stored games have in common.
#![cfg(target_family = "wasm")]

use std::cell::Cell;

use maud::{Markup, html};
use sutja_archive::{Kind, Library};
use sutja_kit::Moment;
use wasm_bindgen_futures::spawn_local;

use crate::paths;
use crate::platform::browser::{self, document, sleep};
use crate::platform::store::tabs;
use crate::platform::ui::{self, Handler};
use crate::shell::controls::{Choice, choices};
use crate::shell::links::link;
use crate::shell::storage;
use crate::words::Lang;

/// Hands `take` the stored games, and again whenever another tab has changed them.
pub fn follow_library(take: impl Fn(Library) + Copy + 'static) {
    follow_store(move || async move { take(storage::read_library().await) });
}

/// Runs `read` now, and again whenever another tab has changed the store.
pub fn follow_store<F: Future<Output = ()> + 'static>(read: impl Fn() -> F + Copy + 'static) {
    /// Another tab announces every move; reading everything that often would be wasteful.
    const GATHERING_MILLIS: i32 = 200;
    let is_due: &Cell<bool> = Box::leak(Box::default());
    spawn_local(read());
    tabs::follow(move || {
        if !is_due.replace(true) {
            spawn_local(async move {
                sleep(GATHERING_MILLIS).await;
                is_due.set(false);
                read().await;
            });
        }
    });
}

/// Keeps a countdown running, and lets the page notice midnight.
pub fn redraw_every_second() {
    spawn_local(async {
        loop {
            sleep(1000 - (browser::now().unix_millis() % 1000) as i32).await;
            if !document().hidden() {
                ui::redraw();
            }
        }
    });
}

/// The game that the address's `game` names, as set by [`kind_tabs`].
pub fn kind_in_address() -> Option<Kind> {
    browser::query().get("game").and_then(Kind::read)
}

/// Tabs for every game, after one for all of them if `offers_all`.
///
/// The choice is kept in the address, so that coming back to the page finds it.
pub fn kind_tabs(
    lang: Lang,
    offers_all: bool,
    current: Option<Kind>,
    choose: impl Fn(Option<Kind>) + Copy + 'static,
) -> Markup {
    let handler = |kind: Option<Kind>| -> Handler {
        ui::on(move || {
            browser::replace_query(&browser::query().with("game", kind.map(Kind::name)));
            choose(kind);
        })
    };
    let kinds = offers_all
        .then_some(None)
        .into_iter()
        .chain(Kind::ALL.iter().copied().map(Some));
    let options = kinds.map(|kind| Choice {
        label: kind
            .map_or(lang.all_games(), |kind| lang.game_name(kind))
            .into(),
        chosen: kind == current,
        choose: handler(kind),
    });
    html! { div.tabs { (choices("kind", lang.which_game(), &options.collect::<Vec<_>>())) } }
}

/// The links among the pages of the player's record, on the one at `here`.
pub fn record_pages(lang: Lang, here: &str) -> Markup {
    let pages = [
        (paths::STATISTICS, lang.progress()),
        (paths::HISTORY, lang.history()),
        (paths::DAILY, lang.calendar()),
        (paths::BACKUP, lang.backup()),
    ];
    html! {
        nav #pages aria-label=(lang.my_record()) {
            @for (path, name) in pages { a href=(link(path)) aria-current=[(path == here).then_some("page")] { (name) } }
        }
    }
}

/// The date on the player's own clock, with the year unless it is this one.
pub fn local_date(lang: Lang, moment: Moment) -> String {
    let year_of = |moment| browser::local_time(moment).0.map(|day| day.date().0);
    match browser::local_time(moment).0 {
        Some(day) if year_of(moment) == year_of(browser::now()) => lang.date(day),
        day => day.map(|day| day.to_string()).unwrap_or_default(),
    }
}
