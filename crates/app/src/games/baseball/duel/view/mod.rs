//! Which of its faces the page shows, and what they share.
#![cfg(target_family = "wasm")]

mod board;
mod forms;
mod invitation;
mod result;
mod trouble;

use maud::{Markup, html};
pub use result::open as open_result;
use sutja_together::State;
use sutja_together::duel::Side;
use web_sys::KeyboardEvent;

use super::failure::Failure;
use super::seat::HeldSeat;
use super::seats;
use super::state::Client;
use crate::games::baseball::{help, keypad, secret_field};
use crate::paths;
use crate::platform::server;
use crate::platform::ui::{Handler, Model, on};
use crate::shell::links::link;
use crate::shell::screen::Screen;
use crate::shell::{controls, dialog, sharing};
use crate::words::Lang;

impl Screen for Client {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        let sentence = |failure: Failure| failure.sentence(lang, &self.rules());
        let card = match (&self.id, &self.duel, self.outage) {
            _ if !server::exists() => html! {
                h2 { (lang.needs_server()) }
                p.muted { (lang.together_needs_server()) }
                a.button.primary href=(link(paths::COMPUTER)) { (lang.against_computer()) }
            },
            (None, _, _) => forms::create(lang, this, self),
            (_, _, Some(outage)) if !outage.is_passing() => dead_end(lang, &sentence(outage)),
            (_, None, Some(outage)) => html! {
                p.fault #outage role="alert" { (sentence(outage)) }
                (trouble::unsent(lang, this, self))
            },
            (_, None, None) => return html! {},
            (_, Some(duel), _) if duel.view.was_called_off() => {
                dead_end(lang, duel.why_called_off(lang))
            }
            (_, Some(duel), _) if duel.lacks_your_secret() => forms::join(lang, this, self, duel),
            (_, Some(duel), _) if !duel.view.seat(Side::Second).taken => {
                invitation::view(lang, this, self, duel)
            }
            (_, Some(duel), _) => return board::view(lang, this, self, duel),
        };
        html! { section.card #terms { (card) } }
    }

    fn context(&self, lang: Lang) -> Option<String> {
        let duel = self.duel.as_ref()?;
        let rules = lang.baseball_rules(&duel.rules);
        Some(match duel.view.you {
            None if !duel.lacks_your_secret() => format!("{} · {rules}", lang.watching()),
            _ => rules,
        })
    }

    fn actions(&self, this: Model<Self>, lang: Lang) -> Markup {
        html! {
            @if self.duel.as_ref().is_some_and(|duel| !duel.lacks_your_secret()) {
                (sharing::view::button(lang, this.on(|client| invitation::open_links(client))))
            }
            (controls::help_button(lang, on(|| dialog::open_help(help::duel))))
        }
    }

    fn is_ready(&self) -> bool {
        !server::exists() || self.id.is_none() || self.duel.is_some() || self.outage.is_some()
    }

    fn call_for_attention(&self, lang: Lang) -> Option<&'static str> {
        let duel = self.duel.as_ref()?;
        if !duel.is_your_turn() || self.unsent().is_some() {
            result::is_rematch_offered(self, duel).then(|| lang.rematch_offered())
        } else if duel.view.is_last_try_to_draw() {
            Some(lang.your_last_turn())
        } else {
            Some(lang.your_turn())
        }
    }

    fn press(&mut self, key: &KeyboardEvent) {
        secret_field::focus_on_typing(key);
        keypad::input::press(self, key);
    }
}

/// The link to a duel in which this browser holds `seat`.
pub fn link_to_seat(seat: &HeldSeat) -> String {
    let link = link(&paths::duel(&seat.duel));
    match seats::load(&seat.duel) {
        Some(_) => link,
        None => link + &paths::seat(&seat.token),
    }
}

/// Asks about resigning or, before the duel has begun, about calling it off or declining it.
fn ask_to_resign(this: Model<Client>) -> Handler {
    this.on(move |client| {
        let words = match &client.duel {
            Some(duel) if duel.view.state == State::Playing => {
                [Lang::resign_question, Lang::resign_warning, Lang::resign]
            }
            Some(duel) if duel.lacks_your_secret() => [
                Lang::decline_question,
                Lang::call_off_warning,
                Lang::decline,
            ],
            _ => [
                Lang::call_off_question,
                Lang::call_off_warning,
                Lang::call_off,
            ],
        };
        dialog::confirm(words, move || this.update(Client::resign));
    })
}

fn dead_end(lang: Lang, why: &str) -> Markup {
    html! {
        p #dead-end role="alert" { (why) }
        a.button.primary href=(link(paths::DUEL)) { (lang.new_duel()) }
    }
}
