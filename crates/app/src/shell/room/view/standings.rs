//! The standings, and the podium.

use maud::{Markup, html};
use sutja_together::State;
use sutja_together::room::{Line, TOP, View};

use crate::shell::chrome::meter;
use crate::shell::room::state::Client;
use crate::shell::room::table::Table;
use crate::words::Lang;

const PODIUM: usize = 3;

/// The first `most` lines, and the reader's own.
pub fn view<T: Table>(lang: Lang, client: &Client<T>, most: usize) -> Markup {
    let own = client.own_line();
    let is_over = client.view.state == State::Over;
    let lines = client.view.players.iter().enumerate();
    let shown = lines.filter(|(index, line)| {
        *index < most && !(line.absent && line.points == 0) || own == Some(line)
    });
    html! {
        ol #standings role="list" aria-label=(lang.standings()) {
            @for (_, line) in shown {
                @let lead = T::lead(lang, &client.setup, line, &client.view);
                @let is_ranked = line.gain > 0;
                li.own[own == Some(line)].ranked[is_ranked] {
                    b {
                        @if is_over && line.points > 0 { (line.place) } @else if !is_over && is_ranked { (line.rank) }
                    } " "
                    span.name { (line.nickname) } " "
                    @if !is_over { (meter(lead.percent)) }
                    span.result { @if line.absent { "–" } @else { (lead.text) } } " "
                    @if is_over { b.points { (lang.room_points_of(line.points)) } }
                }
            }
        }
    }
}

/// Equals stand on one step.
pub fn podium(lang: Lang, view: &View) -> Markup {
    let top = &view.players[..TOP.min(view.players.len())];
    let steps = top.chunk_by(|one, other| one.place == other.place);
    html! {
        ol #podium role="list" aria-label=(lang.podium()) {
            @for step in steps.filter(|step| step[0].place <= PODIUM && step[0].points > 0) {
                @let Line { place, points, .. } = step[0];
                @let names = Vec::from_iter(step.iter().map(|line| &*line.nickname));
                li data-place=(place) {
                    span.name {
                        (names.join(", "))
                        @if view.seated > TOP && step.last() == top.last() { ", …" }
                    } " "
                    p { b { (place) } " " small { (lang.room_points_of(points)) } }
                }
            }
        }
    }
}
