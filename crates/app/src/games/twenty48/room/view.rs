#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_kit::Game;
use sutja_together::room::TOP;
use web_sys::KeyboardEvent;

use super::Sliding;
use crate::games::twenty48::board::{self, DIRECTIONS, Slider, input};
use crate::games::twenty48::help;
use crate::platform::ui::Model;
use crate::shell::chrome::figure;
use crate::shell::icon::Icon;
use crate::shell::room::state::Client;
use crate::shell::room::table::TableView;
use crate::shell::room::view::{own, standings, trouble, waiting};
use crate::words::Lang;

impl TableView for Sliding {
    fn listen(this: Model<Client<Self>>) -> impl FnMut(&mut Client<Self>) + 'static {
        input::listen_for_swipes(this);
        |_| {}
    }

    fn press(client: &mut Client<Self>, key: &KeyboardEvent) {
        input::press(client, key);
    }

    fn view(lang: Lang, this: Model<Client<Self>>, client: &Client<Self>) -> Markup {
        let Self { game, step, .. } = &client.table;
        let ranked = client.own_line().filter(|line| line.gain > 0);
        let rank = ranked.map_or("–".into(), |line| {
            format!("{} / {}", line.rank, client.view.seated)
        });
        let motion = step.as_ref().zip(Some(client.moves.len()));
        html! {
            (board::view::with_scores(lang, game.score(), figure(lang.your_rank(), &rank), game.board(), motion))
            div #pad {
                (trouble(lang, client))
                @if client.may_move() && !game.is_over() {
                    div.buttons #arrows role="group" aria-label=(lang.directions()) {
                        @for direction in DIRECTIONS {
                            button.button data-way=(direction.name()) aria-label=(lang.direction(direction))
                                data-click=(this.on(move |client| client.slide(direction))) { (Icon::BACK) }
                        }
                    }
                } @else {
                    @if game.is_over() { p.centred #stuck { b { (lang.game_over()) } } }
                    (waiting(lang, client))
                }
            }
            div #beside tabindex="0" role="group" aria-label=(lang.standings()) {
                (standings::view(lang, client, TOP))
                (own::catching_up(lang, this, client))
            }
        }
    }

    fn help(lang: Lang) -> Markup {
        help::view(lang, None, &[])
    }
}
