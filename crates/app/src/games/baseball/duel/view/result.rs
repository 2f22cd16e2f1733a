//! How a duel came out, and what can follow it.

use std::rc::Rc;

use maud::{Markup, html};
use sutja_baseball::Baseball;
use sutja_kit::Verdict;
use sutja_together::duel::Side;

use super::{forms, link_to_seat};
use crate::games::baseball::duel::seat::{HeldSeat, Standing};
use crate::games::baseball::duel::seats;
use crate::games::baseball::duel::state::Client;
use crate::games::baseball::shown_duel::ShownDuel;
use crate::paths;
use crate::platform::ui::{Model, on};
use crate::shell::result::{self, Ended};
use crate::shell::{dialog, links, shortcuts};
use crate::words::Lang;

pub fn open(this: Model<Client>, client: &Client) {
    let own_record = |duel: &ShownDuel| duel.record(duel.view.you?);
    let ended = client.duel.as_ref().and_then(own_record).map(Ended::new);
    dialog::open(move |lang| {
        let client = this.read();
        let view = client
            .duel
            .as_ref()
            .map(|duel| view(lang, this, &client, duel, ended.as_ref()));
        view.unwrap_or_default()
    });
}

fn view(
    lang: Lang,
    this: Model<Client>,
    client: &Client,
    duel: &ShownDuel,
    ended: Option<&Rc<Ended<Baseball>>>,
) -> Markup {
    let you = duel.view.you;
    // A player's own record holds both sides.
    let has_guessed = |side: Side| !duel.turns(side).is_empty();
    let is_reviewed =
        |side: &Side| has_guessed(*side) && you.is_none_or(|you| you == *side || !has_guessed(you));
    let body = html! {
        (duel.outcomes(lang, duel.sides()))
        @if let Some(ended) = ended {
            (ended.figures(lang, Vec::new()))
            div #standing {
                p {
                    @if let Some([won, drawn, lost]) = ended.ranking.read().as_ref().map(|ranking| ranking.duels) {
                        (lang.duel_tally(won, drawn, lost))
                    }
                }
            }
        }
        (rematch_news(lang, client, duel))
        (rematch_button(lang, this, client, duel))
        div.buttons #next-steps {
            @if let Some(ended) = ended { (ended.share_button(lang, false)) }
            @for side in duel.sides().into_iter().filter(is_reviewed) {
                @if let Some(record) = duel.record(side) {
                    a.button href=(links::link_to_record(paths::REVIEW, &record)) {
                        @if you == Some(side) { (lang.review()) } @else { (lang.review_of(duel.name(lang, side))) }
                    }
                }
            }
        }
    };
    let has_won = you.and_then(|you| duel.verdict(you)) == Some(Verdict::Won);
    result::card(&duel.headline(lang), has_won, body)
}

/// Whether the opponent has asked for a rematch, and this player has not answered.
pub fn is_rematch_offered(client: &Client, duel: &ShownDuel) -> bool {
    let next = duel.view.rematch.as_deref().and_then(seats::load);
    !client.form.is_sending && next.is_some_and(|seat| seat.standing == Standing::ChooseSecret)
}

pub fn rematch_news(lang: Lang, client: &Client, duel: &ShownDuel) -> Markup {
    html! {
        @if is_rematch_offered(client, duel) {
            p.centred role="status" data-news="rematch" { b { (lang.rematch_offered()) } }
        }
    }
}

pub fn rematch_button(
    lang: Lang,
    this: Model<Client>,
    client: &Client,
    duel: &ShownDuel,
) -> Markup {
    let seat = client.confirmed_seat();
    let link = |next: &String| match seat {
        Some(seat) => link_to_seat(&HeldSeat {
            duel: next.clone(),
            ..seat.clone()
        }),
        None => links::link(&paths::duel(next)),
    };
    html! {
        @if let Some(next) = &duel.view.rematch {
            a.button.primary aria-keyshortcuts=(shortcuts::NEW_GAME) href=(link(next)) { (lang.go_to_rematch()) }
        } @else if seat.is_some() {
            button.button.primary aria-keyshortcuts=(shortcuts::NEW_GAME) data-click=(on(move || forms::open_rematch(this))) { (lang.rematch()) }
        }
    }
}
