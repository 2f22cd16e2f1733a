//! What concerns the reader alone: their name, and how they stand.

use maud::{Markup, html};
use sutja_together::room::Contest;

use super::trouble;
use crate::platform::ui::{self, Model, value_of};
use crate::shell::dialog;
use crate::shell::room::api;
use crate::shell::room::state::Client;
use crate::shell::room::table::Table;
use crate::words::Lang;

/// Under a player's game, for one who has not seen the lobby or the last results.
pub fn catching_up<T: Table>(lang: Lang, this: Model<Client<T>>, client: &Client<T>) -> Markup {
    let (Some(line), Some(you)) = (client.own_line(), &client.you) else {
        return html! {};
    };
    let last = you.games.last();
    html! {
        div.muted #catching-up {
            @if let Some(game) = last {
                p {
                    (lang.round_numbered(game.round)) ": "
                    @match game.rank {
                        Some(rank) => (lang.rank_in_room(rank, game.entrants)),
                        None => (lang.unranked()),
                    }
                    @if matches!(client.contest, Contest::Baseball(_)) { " · " (lang.answer()) " " (game.deal) }
                    " · " (lang.points_so_far(line.points))
                }
            } @else {
                p { (T::aim(lang, &client.view)) }
            }
            p { (lang.your_nickname()) ": " b { (line.nickname) } (rename_button(lang, this, client)) }
        }
    }
}

pub fn rename_button<T: Table>(lang: Lang, this: Model<Client<T>>, client: &Client<T>) -> Markup {
    let line = client.own_line().filter(|_| client.view.own_nicknames);
    html! {
        @if let Some(name) = line.map(|line| line.nickname.clone()) {
            button.link #rename data-click=(this.on(move |_| open_rename(this, name.clone()))) { (lang.change_nickname()) }
        }
    }
}

fn open_rename<T: Table>(this: Model<Client<T>>, name: String) {
    let name = Model::new(name);
    dialog::open(move |lang| {
        let rename = this.on(move |client| api::join(this, client, &name.read()));
        let body = html! {
            form data-submit=(rename) {
                input.field #new-name type="text" autocomplete="nickname" aria-label=(lang.your_nickname()) value=(*name.read())
                    data-input=(name.on_event(|name, event| *name = value_of(event)));
                (trouble(lang, &this.read()))
                button.button.primary { (lang.use_nickname()) }
            }
        };
        dialog::plain("renaming", lang.change_nickname(), body)
    });
    ui::focus("new-name");
}
