//! Which of its faces a room shows, and what they share.
#![cfg(target_family = "wasm")]

mod host;
mod invitation;
pub mod own;
mod results;
mod stage;
pub mod standings;

use maud::{Markup, html};
pub use results::is_playing_back;
use sutja_together::State;
use web_sys::KeyboardEvent;

use super::failure::Failure;
use super::spaced;
use super::state::Client;
use super::table::{Table, TableView};
use crate::paths;
use crate::platform::browser::matches_media;
use crate::platform::ui::{Model, on};
use crate::shell::icon::Icon;
use crate::shell::links::link;
use crate::shell::screen::Screen;
use crate::shell::{controls, dialog, sharing};
use crate::words::Lang;

/// From here on the clock is red.
const LAST_SECONDS: i64 = 10;

impl<T: TableView> Screen for Client<T> {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        match self.outage {
            Some(outage) if !outage.is_passing() => html! {
                section.card #terms {
                    p #dead-end role="alert" { (lang.room_failure(outage, None)) }
                    a.button.primary href=(link(paths::ROOM)) { (lang.join_another_room()) }
                }
            },
            _ if self.is_at_table() => T::view(lang, this, self),
            _ => stage::view(lang, this, self),
        }
    }

    fn context(&self, lang: Lang) -> Option<String> {
        let mut parts = Vec::new();
        if self.is_at_table() {
            parts.push(lang.short_round(self.view.round, self.view.rounds));
        } else {
            parts.push(spaced(&self.view.code));
        }
        parts.extend(self.own_line().map(|line| line.nickname.clone()));
        Some(parts.join(" · "))
    }

    fn actions(&self, this: Model<Self>, lang: Lang) -> Markup {
        html! {
            @if !self.is_at_table() {
                (sharing::view::button(lang, this.on(|client| invitation::open_links(client))))
            } @else {
                (clock(lang, self))
            }
            @if self.is_at_table() && self.is_host() {
                button.icon-button #manage aria-label=(lang.manage_room()) data-click=(on(move || host::open(this))) { (Icon::PEOPLE) }
            } @else {
                (controls::help_button(lang, on(|| dialog::open_help(help::<T>))))
            }
        }
    }

    fn call_for_attention(&self, lang: Lang) -> Option<&'static str> {
        (self.may_move() && self.moves.is_empty()).then(|| lang.round_has_begun())
    }

    fn press(&mut self, key: &KeyboardEvent) {
        if self.may_move() {
            T::press(self, key);
        }
    }
}

fn is_big_screen() -> bool {
    matches_media("(min-width:56em) and (min-height:34em)")
}

fn help<T: TableView>(lang: Lang) -> Markup {
    html! { p { (lang.room_points()) } (T::help(lang)) }
}

fn clock<T: Table>(lang: Lang, client: &Client<T>) -> Markup {
    let seconds = (client.millis_left() + 999) / 1000;
    html! {
        @if client.view.state == State::Playing {
            b #clock.last[seconds <= LAST_SECONDS] role="timer" aria-label=(lang.time_left()) {
                @if seconds >= 3600 { (seconds / 3600) ":" (two_digits(seconds / 60 % 60)) } @else { (seconds / 60) }
                ":" (two_digits(seconds % 60))
            }
        }
    }
}

fn two_digits(number: i64) -> String {
    format!("{number:02}")
}

/// An outage, or why the last action was refused.
pub fn trouble<T: Table>(lang: Lang, client: &Client<T>) -> Markup {
    let sentence = |failure| lang.room_failure(failure, Some(client.contest));
    html! {
        @match (client.outage, client.refusal) {
            (Some(Failure::Unreachable), _) => p.fault #trouble role="alert" { (lang.reconnecting()) },
            (Some(failure), _) | (None, Some(failure)) => p.fault #trouble role="alert" { (sentence(failure)) },
            (None, None) => {}
        }
    }
}

/// For a player whose game has ended, or whose time has.
pub fn waiting<T: Table>(lang: Lang, client: &Client<T>) -> Markup {
    html! {
        p.muted.centred #waiting role="status" {
            @if client.millis_left() == 0 { (lang.time_is_up()) } @else { (lang.wait_for_round_end()) }
        }
    }
}
