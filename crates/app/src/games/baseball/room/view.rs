#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_together::room::TOP;
use web_sys::KeyboardEvent;

use super::Guessing;
use crate::games::baseball::guesses::{self, Marking};
use crate::games::baseball::keypad::view::Message;
use crate::games::baseball::keypad::{self, input};
use crate::games::baseball::notes::state::Noter;
use crate::games::baseball::notes::view::Grid;
use crate::games::baseball::{help, scoreboard};
use crate::platform::ui::Model;
use crate::shell::dialog;
use crate::shell::room::state::Client;
use crate::shell::room::table::TableView;
use crate::shell::room::view::{own, standings, trouble, waiting};
use crate::words::Lang;

/// Of the standings, while the keys need the room.
const FEW: usize = 3;

impl TableView for Guessing {
    fn listen(this: Model<Client<Self>>) -> impl FnMut(&mut Client<Self>) + 'static {
        input::listen_around(this);
        let mut sound = scoreboard::sound::effect();
        move |client| {
            if client.may_guess() && !dialog::is_open() {
                input::follow(&mut client.table.entry);
            }
            sound(&client.table.entry, Some(&client.table.turns));
        }
    }

    fn press(client: &mut Client<Self>, key: &KeyboardEvent) {
        input::press(client, key);
    }

    fn view(lang: Lang, this: Model<Client<Self>>, client: &Client<Self>) -> Markup {
        let Self {
            rules,
            turns,
            entry,
            notepad,
        } = &client.table;
        let may_guess = client.may_guess();
        let notes = Grid::new(this, client, notepad, false);
        let marking = Marking {
            notes: client.notes(),
            ..Marking::default()
        };
        html! {
            div #mound {
                @if may_guess {
                    (keypad::view::typing(lang, this, entry, rules, scoreboard::count(lang, rules, turns), Message::Typing))
                } @else {
                    (scoreboard::last_guess(lang, rules, turns))
                    div #message { p #advice role="status" { b { (lang.side_ending(rules, turns)) } } }
                }
                (trouble(lang, client))
                @if let Some(guess) = client.waiting_guess().filter(|_| client.outage.is_some()) {
                    p.centred #unsent role="status" { (lang.waits_to_be_sent()) ": " b { (guess) } }
                }
            }
            div #beside tabindex="0" role="group" aria-label=(lang.guesses_and_standings()) {
                (guesses::list(lang, turns, &marking))
                (standings::view(lang, client, if may_guess { FEW } else { TOP }))
                (own::catching_up(lang, this, client))
            }
            @if may_guess { (notes.view(lang, None)) }
            div #pad {
                @if may_guess { (keypad::view::keys(lang, this, client, entry, notes.button(lang))) } @else { (waiting(lang, client)) }
            }
        }
    }

    fn help(lang: Lang) -> Markup {
        help::room(lang)
    }
}
