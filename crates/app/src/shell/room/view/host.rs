//! What only the host can do.

use maud::{Markup, html};
use sutja_together::State;
use sutja_together::room::{Contest, Line, Lock, MOST_ROUNDS, Remove};

use super::{invitation, is_big_screen, trouble};
use crate::platform::store::list::NICKNAME;
use crate::platform::ui::{Model, on, value_of};
use crate::shell::controls::{Choice, choices};
use crate::shell::dialog;
use crate::shell::room::api;
use crate::shell::room::state::Client;
use crate::shell::room::table::Table;
use crate::words::Lang;

/// Under the stage.
pub fn controls<T: Table>(lang: Lang, this: Model<Client<T>>, client: &Client<T>) -> Markup {
    let view = &client.view;
    let may_start = view.state != State::Playing && view.round < MOST_ROUNDS;
    let take_part = on(move || {
        let join = move || {
            this.update(|client| api::join(this, client, &NICKNAME.get().unwrap_or_default()))
        };
        if is_big_screen() {
            dialog::confirm(
                [
                    Lang::take_part_question,
                    Lang::take_part_warning,
                    Lang::take_part,
                ],
                join,
            );
        } else {
            join();
        }
    });
    html! {
        form #controls data-submit=(this.on(move |client| api::start_round(this, client))) {
            button.button #manage type="button" data-click=(on(move || open(this))) { (lang.manage_room()) }
            @if client.own_line().is_none() && !client.is_final() {
                button.button #take-part type="button" data-click=(take_part) { (lang.take_part()) }
            }
            @if client.is_final() { (download_button(lang, this, true)) }
            @if view.state == State::Playing { (end_button(lang, this, view.round)) }
            @if may_start && matches!(client.contest, Contest::Baseball(_)) {
                // The host's screen may be on a wall, so the style hides the digits.
                input.field.masked #round-secret type="text" inputmode="numeric" autocomplete="off" spellcheck="false"
                    aria-label=(lang.own_secret()) placeholder=(lang.own_secret()) value=(client.secret)
                    data-input=(this.on_event(|client, event| client.secret = value_of(event)));
            }
            @if may_start {
                button.button.primary[!client.is_final()] #start-round {
                    @if client.is_final() { (lang.one_more_round()) } @else { (lang.start_round(view.round + 1)) }
                }
            }
        }
        @if !client.secret.is_empty() && client.own_line().is_some() { p #sits-out role="status" { (lang.typing_sits_out()) } }
    }
}

fn download_button<T: Table>(lang: Lang, this: Model<Client<T>>, is_primary: bool) -> Markup {
    let download = this.on(move |client| api::download_results(this, client));
    html! { button.button.primary[is_primary] type="button" data-click=(download) { (lang.download_results()) } }
}

fn end_button<T: Table>(lang: Lang, this: Model<Client<T>>, round: u32) -> Markup {
    let ask = on(move || {
        let words = [
            Lang::end_round_question,
            Lang::end_round_warning,
            Lang::end_round,
        ];
        dialog::confirm(words, move || {
            this.update(|client| api::end_round(this, client, round))
        });
    });
    html! { button.button type="button" data-click=(ask) { (lang.end_round()) } }
}

/// The dialog with the lock and the players.
pub fn open<T: Table>(this: Model<Client<T>>) {
    dialog::open(move |lang| {
        let client = this.read();
        let view = &client.view;
        let door =
            [(lang.door_open(), false), (lang.door_locked(), true)].map(|(label, locked)| Choice {
                label: label.into(),
                chosen: view.locked == locked,
                choose: this.on(move |client| {
                    // At once, so that a refusal, which puts it back, is a change to draw.
                    client.view.locked = locked;
                    api::as_host(this, client, "/lock", Lock { locked });
                }),
            });
        // In the order of joining, so that no row moves from under a finger.
        let mut players: Vec<&Line> = view.players.iter().collect();
        players.sort_unstable_by_key(|line| line.seat);
        let body = html! {
            (choices("lock", lang.new_players(), &door))
            div.buttons {
                button.button data-click=(this.on(|client| invitation::open_links(client))) { (lang.share()) }
                @if view.state == State::Playing { (end_button(lang, this, view.round)) }
                @if view.round > 1 || view.state == State::Over { (download_button(lang, this, false)) }
            }
            (trouble(lang, &client))
            p.label #dialog-lead { (lang.players_in(view.seated)) }
            ul #roster role="list" {
                @for line in players {
                    @let seat = line.seat;
                    @let name = line.nickname.clone();
                    li id={ "seat-" (seat) } {
                        span { (name) }
                        button.link aria-label=(lang.remove_named(&name)) data-click=(on(move || ask_to_remove(this, seat, name.clone()))) {
                            (lang.remove_player())
                        }
                    }
                }
            }
        };
        dialog::plain("managing", lang.manage_room(), body)
    });
}

fn ask_to_remove<T: Table>(this: Model<Client<T>>, seat: usize, name: String) {
    dialog::open(move |lang| {
        let remove = this.on(move |client| {
            api::as_host(this, client, "/remove", Remove { seat });
            open(this);
        });
        let body = html! {
            p #dialog-lead { (lang.remove_warning()) }
            div.buttons {
                button.button data-click=(on(move || open(this))) { (lang.cancel()) }
                button.button.danger data-click=(remove) { (lang.remove_player()) }
            }
        };
        dialog::plain("confirm", &lang.remove_named(&name), body)
    });
}
