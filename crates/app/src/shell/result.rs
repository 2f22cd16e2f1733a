//! The result dialog of every game.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::Summary;
use sutja_kit::{Aid, Game, Kept, Outcome, Verdict};

use super::links::{link, link_to_game};
use super::session::state::{Player, Session};
use super::{dialog, labels, sharing};
use crate::game::GameUi;
use crate::paths;
use crate::platform::ui::{Handler, Model};
use crate::words::Lang;

/// What a game has to say about its result.
pub struct Report {
    pub title: &'static str,
    pub headline: String,
    pub details: Vec<String>,
    /// What to do next, the most likely first.
    pub actions: Vec<(&'static str, Handler)>,
}

pub fn view<P: Player<Game: GameUi>>(
    lang: Lang,
    player: Model<P>,
    session: &Session<P::Game>,
    report: Report,
) -> Option<Markup> {
    let record = session.record()?;
    let summary = Summary::of(record);
    let share = player.on(|player| {
        player
            .session()
            .record()
            .into_iter()
            .for_each(sharing::view::open)
    });
    let verdict = session
        .result_to_beat()
        .and_then(|to_beat| record.game().against_challenge(to_beat));
    let body = html! {
        div #dialog-lead {
            p.headline { (report.headline) }
            @for detail in &report.details { p.muted { (detail) } }
            @if let Some(help) = labels::help_had(lang, &summary) { p.muted #counted-apart { (lang.counted_apart(&help)) } }
            @if let Some(challenge) = session.challenge_line(lang) { p.muted { (challenge) } }
            @if let Some(verdict) = verdict.filter(|_| !summary.aids.has(Aid::Repeat)) {
                p { b { (against_friend(lang, verdict)) } }
            }
        }
        div.buttons {
            @for (index, (label, handler)) in report.actions.iter().enumerate() {
                button.button.primary[index == 0] data-click=(handler) { (label) }
            }
            @if report.actions.is_empty() {
                a.button.primary href=(link(&format!("{}?game={}", paths::DAILY, P::Game::NAME))) { (lang.calendar()) }
            }
        }
        div.buttons {
            button.button data-click=(share) { (lang.share()) }
            @if !summary.would_review_be_a_hint() {
                a.button href=(link_to_game(paths::REVIEW, record.id())) { (lang.review()) }
            }
            a.button href=(link_to_game(paths::REPLAY, record.id())) { (lang.replay()) }
        }
    };
    let won = record.game().outcome() == Outcome::Won;
    Some(dialog::styled(
        "result",
        won.then_some("won"),
        report.title,
        body,
    ))
}

fn against_friend(lang: Lang, verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Won => lang.challenge_won(),
        Verdict::Drawn => lang.challenge_drawn(),
        Verdict::Lost => lang.challenge_lost(),
    }
}
