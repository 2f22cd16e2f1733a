//! What stands between the player and the server: an outage, a refusal, something not yet sent.

use maud::{Markup, html};

use crate::games::baseball::duel::failure::Failure;
use crate::games::baseball::duel::state::Client;
use crate::games::baseball::duel::unsent::Unsent;
use crate::platform::ui::Model;
use crate::shell::dialog;
use crate::words::Lang;

pub fn view(lang: Lang, this: Model<Client>, client: &Client) -> Markup {
    let sentence = |failure: Failure| failure.sentence(lang, &client.rules());
    html! {
        @match (client.outage, client.refusal) {
            (Some(Failure::Unreachable), _) => p.fault #trouble role="alert" { (lang.reconnecting()) },
            (Some(outage), _) => p.fault #trouble role="alert" { (sentence(outage)) },
            (None, Some(refusal)) if !dialog::is_open() => p.fault.refusal #trouble role="alert" { (sentence(refusal)) },
            (None, _) => {}
        }
        (unsent(lang, this, client))
    }
}

pub fn unsent(lang: Lang, this: Model<Client>, client: &Client) -> Markup {
    let is_out_of_touch = client.outage.is_some();
    html! {
        @match client.unsent() {
            Some(unsent) if is_out_of_touch || client.is_held_up => div #unsent data-news=(unsent.write()) {
                p role="status" {
                    (lang.waits_to_be_sent()) ": "
                    b {
                        @match unsent {
                            Unsent::Guess { digits, .. } => (digits),
                            Unsent::Resignation => (lang.resignation()),
                            Unsent::CallOff => (lang.calling_off()),
                        }
                    }
                }
                button.link #withdraw type="button" data-click=(this.on(Client::withdraw)) { (lang.withdraw()) }
            },
            None if is_out_of_touch && !client.withdrawn.is_empty() => div #unsent data-news="withdrawn" {
                p role="status" { (lang.withdrawn()) }
            },
            _ => {}
        }
    }
}
