//! All but a player's own game: the lobby, the standings and the results. Wide, it is the big screen.

use maud::{Markup, html};
use sutja_together::State;
use sutja_together::room::TOP;

use super::{clock, host, invitation, own, results, standings, trouble};
use crate::game::GameUi;
use crate::paths;
use crate::platform::ui::Model;
use crate::shell::dialog;
use crate::shell::links::link;
use crate::shell::room::state::Client;
use crate::shell::room::table::{Table, TableView};
use crate::words::Lang;

pub fn view<T: TableView>(lang: Lang, this: Model<Client<T>>, client: &Client<T>) -> Markup {
    let view = &client.view;
    let is_guest = client.own_line().is_some() && !client.is_host();
    let is_inviting = !is_guest && view.state != State::Over;
    let phase = match view.state {
        State::Waiting => "lobby",
        State::Playing => "running",
        State::Over => "over",
    };
    html! {
        section.card.night.inviting[is_inviting] #stage data-phase=(phase) {
            header {
                h2 {
                    (T::Game::name(lang)) " · "
                    @match view.state {
                        State::Waiting => { (lang.round_count(view.rounds)) " · " (lang.time_of_round(&lang.duration(view.seconds))) }
                        State::Over if client.is_final() => (lang.final_results()),
                        _ => (lang.round_of(view.round, view.rounds)),
                    }
                }
                (clock(lang, client))
                @if view.state == State::Over && !is_guest { (invitation::code(lang, view)) }
            }
            @if is_inviting { (invitation::view(lang, view, this.on(|client| invitation::open_links(client)))) }
            div #scene {
                @match &view.results {
                    Some(results) => (results::view(lang, this, client, results)),
                    None if view.state == State::Waiting => (lobby(lang, this, client)),
                    None => {
                        (standings::view(lang, client, TOP))
                        p #tally { (T::tally(lang, view)) }
                    }
                }
            }
            footer.hosting[client.is_host()] {
                @if !dialog::is_open() { (trouble(lang, client)) }
                @if client.is_host() {
                    (host::controls(lang, this, client))
                } @else if is_guest && view.state != State::Playing && !client.is_final() {
                    p #waiting role="status" { (lang.wait_for_host()) }
                    @if view.state == State::Over { (own::rename_button(lang, this, client)) }
                } @else if is_guest && client.is_final() {
                    p #waiting { (lang.host_may_go_on()) }
                    a.link href=(link(paths::ROOM)) { (lang.join_another_room()) }
                }
            }
        }
    }
}

fn lobby<T: Table>(lang: Lang, this: Model<Client<T>>, client: &Client<T>) -> Markup {
    let view = &client.view;
    let own = client.own_line();
    html! {
        @if let Some(own) = own {
            div #me {
                p { small { (lang.your_nickname()) } " " b { (own.nickname) } }
                (own::rename_button(lang, this, client))
            }
            @if !view.own_nicknames { p #names-given { (lang.names_are_given()) } }
        }
        p #aim { (T::Game::rules_label(lang, &client.setup)) br; (T::aim(lang, view)) }
        h3 aria-live="polite" { @if view.seated == 0 { (lang.nobody_yet()) } @else { (lang.players_in(view.seated)) } }
        ul #names role="list" aria-label=(lang.players()) tabindex=[(view.seated > 0).then_some(0)] {
            // The latest first, so that each sees their name come up.
            @for line in view.players.iter().rev() {
                li.own[own == Some(line)] id={ "name-" (line.seat) } { (line.nickname) }
            }
            @if view.seated > view.players.len() { li #more { "+" (view.seated - view.players.len()) } }
        }
    }
}
