//! Where a player types the secret that they hide.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_baseball::Rules;
use sutja_kit::Deal;
use web_sys::KeyboardEvent;

use super::keypad::input::is_typing;
use crate::platform::browser::{self, closest};
use crate::platform::ui::{self, Model, value_of};
use crate::words::Lang;

pub const ID: &str = "secret";

/// What is typed outside any field is meant for this one, if it is there.
pub fn focus_on_typing(key: &KeyboardEvent) {
    if is_typing(key) && closest(key, "input").is_none() {
        ui::focus(ID);
    }
}

pub fn view<S>(
    lang: Lang,
    this: Model<S>,
    rules: Rules,
    secret: &str,
    choose: fn(&mut S, String),
) -> Markup {
    let typed = this.on_event(move |state, event| choose(state, value_of(event)));
    let draw = this.on(move |state| {
        let mut roll = Deal::Drawn(browser::random().into()).dice().roll(0);
        choose(state, rules.draw_secret(&mut roll).to_string());
    });
    html! {
        div #choose-secret {
            label {
                span.label { (lang.your_secret()) }
                input.field id=(ID) type="text" inputmode="numeric" autocomplete="off" spellcheck="false"
                    placeholder=("•".repeat(rules.length())) value=(secret) data-input=(typed);
            }
            button.button type="button" data-click=(draw) { (lang.draw_secret()) }
        }
    }
}
