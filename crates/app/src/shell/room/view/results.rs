//! After a round: the secret, how everyone did, and the winner's game.

use maud::{Markup, html};
use sutja_kit::text::number;
use sutja_kit::{Game, Kept};
use sutja_together::room::{Results, TOP};
use web_sys::Event;

use super::{is_big_screen, standings};
use crate::game::GameUi;
use crate::paths;
use crate::platform::ui::{Handler, Model, value_of};
use crate::shell::chrome::{figure, meter};
use crate::shell::icon::Icon;
use crate::shell::links::{link_to_game, link_to_record};
use crate::shell::room::playback::Playback;
use crate::shell::room::state::Client;
use crate::shell::room::table::Table;
use crate::words::Lang;

/// On a phone it is out of sight, and waits for a tap.
pub fn is_playing_back<G: Game>(playback: &Playback<G>) -> bool {
    !playback.is_at_end() && playback.is_running.unwrap_or_else(is_big_screen)
}

pub fn view<T: Table>(
    lang: Lang,
    this: Model<Client<T>>,
    client: &Client<T>,
    results: &Results,
) -> Markup {
    let (sentence, tiers) = T::summary(lang, results, &client.view);
    let tallest = tiers
        .iter()
        .map(|(_, count)| *count)
        .max()
        .unwrap_or(0)
        .max(1);
    html! {
        @if client.is_final() { (standings::podium(lang, &client.view)) }
        div #round-result {
            (own_result(lang, client, results))
            @if let Some(secret) = &results.secret {
                p #revealed { small { (lang.answer()) } " " b { (secret) } }
            }
            p #summary { (sentence) }
            dl #spread {
                @for (tier, count) in &tiers {
                    dt { (tier) }
                    dd { (meter((100 * count / tallest) as u8)) (count) }
                }
            }
        }
        div #ranking {
            (standings::view(lang, client, if client.is_final() { TOP / 2 } else { TOP }))
        }
        @if let (Some(playback), Some(winner)) = (&client.playback, &results.winner) {
            div #winner {
                h3 { (lang.winners_game(&winner.nickname)) }
                (winners_game(lang, this, playback))
            }
        }
    }
}

fn own_result<T: Table>(lang: Lang, client: &Client<T>, results: &Results) -> Markup {
    let Some(line) = client.own_line() else {
        return html! {};
    };
    if line.absent {
        return html! { @if !client.is_host() { p #me { (lang.came_after_round()) } } };
    }
    let games = client.you.iter().flat_map(|you| &you.games);
    let game = games.last().filter(|game| game.round == client.view.round);
    let has_review = T::Game::has_coach(&client.setup);
    html! {
        div #me role="status" {
            p {
                small { (T::lead(lang, &client.setup, line, &client.view).text) " · " (lang.points_gained(line.gain)) } " "
                b { @if line.gain > 0 { (lang.rank_in_room(line.rank, results.entrants)) } @else { (lang.no_rank()) } }
            }
            @if let Some(game) = game.filter(|_| has_review) {
                a.button href=(link_to_game(paths::REVIEW, client.own_game_id(game.round))) { (lang.review()) }
            }
        }
    }
}

fn winners_game<T: Table>(
    lang: Lang,
    this: Model<Client<T>>,
    playback: &Playback<T::Game>,
) -> Markup {
    let Playback { record, shown, .. } = playback;
    let shown = *shown;
    let all = record.moves().len();
    let is_running = is_playing_back(playback);
    let stop_at = |shown| steer(this, move |playback, _| playback.stop_at(shown));
    let seek = steer(this, |playback, event| {
        playback.stop_at(number(&value_of(event)).unwrap_or(0))
    });
    let counter = figure(lang.moves(), &format!("{shown}/{all}"));
    html! {
        div #steps {
            button.icon-button aria-label=(lang.step_back()) data-click=(stop_at(shown.saturating_sub(1))) { (Icon::BACK) }
            @if is_running {
                button.icon-button aria-label=(lang.pause()) data-click=(stop_at(shown)) { (Icon::PAUSE) }
            } @else {
                button.icon-button aria-label=(lang.play_back()) data-click=(steer(this, |playback, _| playback.run())) { (Icon::PLAY) }
            }
            button.icon-button aria-label=(lang.step_forward()) data-click=(stop_at(shown + 1)) { (Icon::FORWARD) }
            input type="range" min="0" max=(all) value=(shown) aria-label=(lang.position_in_game()) data-input=(seek);
            @if T::Game::has_coach(record.setup()) {
                a.link href=(link_to_record(paths::REVIEW, record)) { (lang.review_winner()) }
            }
        }
        div #replayed data-quiet { (T::Game::replay_board(lang, record, shown, true, counter)) }
    }
}

fn steer<T: Table>(
    this: Model<Client<T>>,
    change: impl Fn(&mut Playback<T::Game>, &Event) + 'static,
) -> Handler {
    this.on_event(move |client, event| {
        if let Some(playback) = &mut client.playback {
            change(playback, event);
        }
    })
}
