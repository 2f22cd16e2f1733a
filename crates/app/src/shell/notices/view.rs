#![cfg(target_family = "wasm")]

use std::cell::RefCell;

use maud::{Markup, html};
use sutja_archive::{Kind, with_game};
use sutja_kit::text::excerpt;
use sutja_kit::{Game, MAX_MOVES, Setup};

use crate::game::GameUi;
use crate::paths;
use crate::platform::browser;
use crate::platform::store::list::STAYS_IN_APP;
use crate::platform::ui::{batch, on};
use crate::shell::icon::Icon;
use crate::shell::in_app;
use crate::shell::links::link;
use crate::words::Lang;

#[derive(Clone, PartialEq, Eq)]
pub enum Notice {
    /// A key of the address, and its value that could not be used.
    BadQuery {
        key: &'static str,
        value: String,
        allowed: Option<String>,
    },
    /// A key of the address that a daily puzzle does not take.
    NotForDaily(&'static str),
    NotSaving,
    StorageFailed,
    SaveDamaged,
    ResumedGame,
    GameFull,
    NoCoach(Kind),
    ExtrasLate,
    LanguageMissing,
    InAppBrowser,
}

thread_local! {
    static SHOWN: RefCell<Vec<Notice>> = const { RefCell::new(Vec::new()) };
}

pub fn show(notice: Notice) {
    if !is_shown(&notice) {
        batch(|| SHOWN.with_borrow_mut(|shown| shown.push(notice)));
    }
}

pub fn hide(notice: &Notice) {
    if is_shown(notice) {
        batch(|| SHOWN.with_borrow_mut(|shown| shown.retain(|other| other != notice)));
    }
}

/// On every page, since an invitation can lead to any, until the player dismisses it.
pub fn warn_of_app_browser() {
    if in_app::is_inside() && STAYS_IN_APP.get().is_none() {
        show(Notice::InAppBrowser);
    }
}

fn dismiss(notice: &Notice) {
    if *notice == Notice::InAppBrowser {
        let _ = STAYS_IN_APP.set(Some("yes"));
    }
    hide(notice);
}

/// Says that the address's value for `key` was passed over.
pub fn show_bad_query(key: &'static str, allowed: Option<String>) {
    let value = excerpt(browser::query().get(key).unwrap_or_default());
    show(Notice::BadQuery {
        key,
        value,
        allowed,
    });
}

/// The same for each key of a game's address.
pub fn show_bad_rules<G: Game>(keys: Vec<&'static str>) {
    for key in keys {
        show_bad_query(key, G::Setup::allowed(key));
    }
}

fn is_shown(notice: &Notice) -> bool {
    SHOWN.with_borrow(|shown| shown.contains(notice))
}

pub fn view(lang: Lang) -> Markup {
    html! {
        @for (index, notice) in SHOWN.with_borrow(Clone::clone).into_iter().enumerate() {
            div.notice id={ "notice-" (index) } role="alert" {
                p { (sentence(lang, &notice)) }
                button.icon-button aria-label=(lang.dismiss()) data-click=(on(move || dismiss(&notice))) {
                    (Icon::CLOSE)
                }
            }
        }
    }
}

fn sentence(lang: Lang, notice: &Notice) -> Markup {
    html! {
        @match notice {
            Notice::BadQuery { key, value, allowed } => {
                (lang.bad_query(key, value, allowed.as_deref().unwrap_or(allowed_in_words(lang, key))))
            }
            Notice::NotForDaily(key) => (lang.not_for_daily(key)),
            Notice::NotSaving => (lang.not_saving()),
            Notice::StorageFailed => (lang.storage_failed()),
            Notice::SaveDamaged => {
                (lang.save_damaged()) " "
                a href=(link(paths::HISTORY)) { (lang.export_from_history()) }
            }
            Notice::ResumedGame => (lang.resumed_game()),
            Notice::GameFull => (lang.game_full(MAX_MOVES.into())),
            Notice::NoCoach(kind) => (with_game!(kind, G => G::why_no_coach(lang))),
            Notice::ExtrasLate => (lang.extras_late()),
            Notice::LanguageMissing => (lang.language_missing()),
            Notice::InAppBrowser => {
                (lang.in_app_browser()) " "
                @if let Some(way_out) = in_app::way_out() { a href=(way_out) { (lang.open_outside()) } " · " }
                a href=(link(paths::BACKUP)) { (lang.carry_over()) }
            }
        }
    }
}

fn allowed_in_words(lang: Lang, key: &str) -> &'static str {
    match key {
        "seed" => lang.allowed_seed(),
        "day" => lang.allowed_day(),
        "beat" => lang.allowed_number(),
        _ => lang.allowed_position(),
    }
}
