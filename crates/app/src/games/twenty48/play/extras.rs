//! What comes with the extras, besides the coach: tips, feats, the latest games, and sound.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};

use super::caption::{self, Tip};
use super::state::{Happening, Play, Popup};
use super::view::{EXTRAS, Extras};
use crate::paths;
use crate::platform::browser::matches_media;
use crate::platform::ui::Model;
use crate::shell::feel::Cue;
use crate::shell::links::link_to_game;
use crate::shell::tips;
use crate::words::{Grouped, Lang};

const ROOM_BESIDE_THE_BOARD: &str =
    "(min-aspect-ratio:5/4) and (min-width:68em) and (min-height:34em)";
/// A pentatonic scale, so that any run of merges is in tune.
const SCALE: [i8; 5] = [0, 2, 4, 7, 9];
/// The points of a move that is felt.
const HEAVY_GAIN: u64 = 64;

pub fn effect(_: Model<Play>) -> impl FnMut(&mut Play) {
    EXTRAS.set(Some(Extras {
        caption,
        latest_games,
    }));
    let mut heard = None;
    move |play| {
        if heard
            .replace(play.events)
            .is_some_and(|heard| heard != play.events)
            && let Some(cue) = cue(play)
        {
            cue.play();
        }
    }
}

fn cue(play: &Play) -> Option<Cue> {
    let Some(Happening::Moved(step)) = play.latest.as_ref().filter(|_| !play.is_autoplay()) else {
        return None;
    };
    Some(match step.gain() {
        _ if play.session.is_over() => Cue::LOSS,
        _ if play.to_open == Some(Popup::Result) => Cue::WIN,
        _ if play.feat.is_some_and(|(_, event)| event == play.events) => Cue::FEAT,
        0 => Cue::TICK,
        gain => {
            let rung = (gain.ilog2() as usize - 2).min(14);
            let note = SCALE[rung % 5] + 12 * (rung / 5) as i8;
            Cue::new(vec![note], 50, if gain >= HEAVY_GAIN { 15 } else { 0 })
        }
    })
}

fn caption(lang: Lang, this: Model<Play>, play: &Play) -> Option<Markup> {
    if let Some(tip) = Tip::of(play) {
        return Some(html! {
            (tips::view(lang, this, html! { (tip.line(lang, play.goal())) }))
            @if let Some(way) = tip.direction() { i #finger class=(way.name()) {} }
        });
    }
    let (feat, event) = play.recent_feat()?;
    Some(html! { p.feat id={ "feat-" (event) } { (caption::feat(lang, feat)) } })
}

fn latest_games(lang: Lang, play: &Play) -> Markup {
    if !matches_media(ROOM_BESIDE_THE_BOARD) {
        return html! {};
    }
    html! {
        // Chromium parses these tags faster than `section` and `h2`, which counts on every move.
        div #latest {
            b role="heading" aria-level="2" { (lang.latest_games()) }
            @for game in &play.latest_games {
                @let page = if game.rules.has_coach() { paths::REVIEW } else { paths::REPLAY };
                a href=(link_to_game(page, game.id)) {
                    i class={ "tile-" (game.highest_tile.max(1).ilog2()) } data-value=(game.highest_tile) {}
                    b { (lang.points(Grouped(game.result))) } " "
                    @if game.rules.has_coach() { (lang.review()) } @else { (lang.replay()) }
                }
            }
            @if play.latest_games.is_empty() { p.muted { (lang.games_come_here()) } }
        }
    }
}
