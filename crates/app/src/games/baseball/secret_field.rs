//! Where a player types the secret that they hide.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_baseball::Rules;
use sutja_kit::Deal;

use crate::platform::browser;
use crate::platform::ui::{Model, value_of};
use crate::words::Lang;

pub const ID: &str = "secret";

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
