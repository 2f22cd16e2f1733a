//! A duel under way or over, for a player or a spectator.

use maud::{Markup, html};
use sutja_together::duel::Side;

use super::{ask_to_resign, result, trouble};
use crate::games::baseball::duel::state::Client;
use crate::games::baseball::keypad::view::Message;
use crate::games::baseball::notes::state::{Noter, Notes};
use crate::games::baseball::notes::view::Grid;
use crate::games::baseball::shown_duel::ShownDuel;
use crate::games::baseball::{guesses, keypad, scoreboard};
use crate::platform::ui::Model;
use crate::words::Lang;

pub fn view(lang: Lang, this: Model<Client>, client: &Client, duel: &ShownDuel) -> Markup {
    let seat = if duel.is_over() {
        None
    } else {
        client.confirmed_seat()
    };
    let own_turns = duel.turns(duel.sides()[0]);
    let notes = Grid::new(this, client, &client.notepad, !own_turns.is_empty());
    html! {
        div #mound {
            div #standing-of-duel {
                (duel.series(lang, duel.sides()))
                p #turn.yours[duel.is_your_turn() && client.unsent().is_none()] role="status" {
                    b { (status(lang, client, duel)) }
                }
                @if let Some(you) = duel.view.you.filter(|_| client.expects_more() && client.outage.is_none()) {
                    @let is_here = duel.view.seat(you.other()).here;
                    p #presence.here[is_here] { @if is_here { (lang.rival_is_here()) } @else { (lang.rival_is_away()) } }
                }
            }
            @if seat.is_some() {
                @let count = scoreboard::count(lang, &duel.rules, own_turns);
                (keypad::view::typing(lang, this, &client.entry, &duel.rules, count, Message::Typing))
            } @else {
                (last_guess(lang, duel))
            }
            @if duel.view.you.is_none() && !duel.is_over() && client.refusal.is_none() {
                p.muted #seats-taken { (lang.seats_taken()) }
            }
            (trouble::view(lang, this, client))
        }
        div #sides tabindex="0" role="group" aria-label=(lang.guesses()) {
            @for (key, side) in ["own", "other"].into_iter().zip(duel.sides()) {
                @let secret = secret(lang, this, client, duel, side.other());
                @let guesses = guesses::Side {
                    key,
                    name: duel.name(lang, side),
                    under_name: secret,
                    turns: duel.turns(side),
                    notes: if duel.view.you == Some(side) { client.notes() } else { Notes::default() },
                };
                (guesses.view(lang, |_, clue| clue))
            }
        }
        @if seat.is_some() { (notes.view(lang, None)) }
        div #pad {
            @if seat.is_some() {
                @let buttons = html! {
                    button.button #resign data-click=(ask_to_resign(this)) {
                        @if duel.view.next.is_some() { (lang.resign()) } @else { (lang.call_off()) }
                    }
                    (notes.button(lang))
                };
                (keypad::view::keys(lang, this, client, &client.entry, buttons))
            } @else if duel.is_over() {
                (result::rematch_news(lang, client, duel))
                div.buttons #ended {
                    button.button data-click=(this.on(|client| client.wants_result = true)) { (lang.see_result()) }
                    (result::rematch_button(lang, this, client, duel))
                }
            }
        }
    }
}

/// For those who only look: the player's own last guess, or for a spectator the last of either side.
fn last_guess(lang: Lang, duel: &ShownDuel) -> Markup {
    let is_round_whole = duel.turns(Side::First).len() == duel.turns(Side::Second).len();
    let last_side = if is_round_whole {
        Side::Second
    } else {
        Side::First
    };
    let turns = duel.turns(duel.view.you.unwrap_or(last_side));
    html! { (scoreboard::last_guess(lang, &duel.rules, turns)) div #message {} }
}

/// The number that `side` hides, to stand over the guesses at it.
///
/// The friend may be in the same room, so one's own takes a tap.
fn secret(
    lang: Lang,
    this: Model<Client>,
    client: &Client,
    duel: &ShownDuel,
    side: Side,
) -> Markup {
    let shown = duel.secret_to_find(lang, side);
    html! {
        @if duel.view.you == Some(side) && !duel.is_over() {
            button.secret #own-secret data-click=(this.on(|client| client.shows_secret ^= true)) {
                @if client.shows_secret { (shown) } @else { (lang.show_secret()) }
            }
        } @else {
            p.secret { (shown) }
        }
    }
}

fn status(lang: Lang, client: &Client, duel: &ShownDuel) -> String {
    let is_last_try = duel.view.is_last_try_to_draw();
    match duel.view.next {
        _ if client.unsent().is_some() => lang.being_sent().into(),
        Some(_) if duel.is_your_turn() && is_last_try => lang.your_last_turn().into(),
        Some(_) if duel.is_your_turn() => lang.your_turn().into(),
        Some(side) if is_last_try => lang.last_try_of(duel.name(lang, side)),
        Some(side) => lang.turn_of(duel.name(lang, side)),
        None if duel.is_over() => duel.headline(lang),
        None if duel.view.you.is_some() => lang.awaiting_secret().into(),
        None => lang.awaiting_secrets().into(),
    }
}
