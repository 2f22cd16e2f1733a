//! Home's markup. Its first frame is drawn with this too, so that every link works at once.

use maud::{Markup, html};
use sutja_archive::{Dailies, Kind, Query, Summary, with_game};
use sutja_kit::{Day, Moment, Outcome};

use super::state::Home;
use crate::game::GameUi;
use crate::games::baseball::duel;
use crate::paths;
use crate::shell::chrome::row;
use crate::shell::frame::{Frame, Site};
use crate::shell::labels;
use crate::words::Lang;

/// What only a running page has, or has otherwise.
#[derive(Clone, Copy)]
pub struct Around {
    pub lang: Lang,
    pub now: Option<Moment>,
    pub link: fn(&str) -> String,
}

pub fn frames(lang: Lang, _: Site) -> Vec<Frame> {
    let around = Around {
        lang,
        now: None,
        link: str::to_owned,
    };
    Frame::only(all(&Home::default(), around))
}

pub fn all(home: &Home, around: Around) -> Markup {
    let waiting = waiting(home, around);
    html! {
        (today(home, around))
        div #games { @for kind in Kind::ALL { (game_card(home, around, *kind)) } }
        @if !waiting.0.is_empty() { section.rows #waiting aria-label=(around.lang.waiting_for_you()) { (waiting) } }
        (home.agenda.view(around.lang, around.now.map(Day::in_seoul), &around.link))
        p #credit { (around.lang.credit()) }
    }
}

fn today(home: &Home, Around { lang, now, link }: Around) -> Markup {
    let today = now.map(Day::in_seoul);
    let dailies = |kind| Dailies::new(kind, home.library.summaries.iter());
    let streak = today.map(|today| Dailies::longest_going(&home.library, today));
    html! {
        section.card.night #daily {
            header {
                h2 { (lang.daily_puzzle()) }
                p { @if let Some(today) = today { (lang.date(today)) } }
                @if let Some((_, days @ 1..)) = streak { b #streak { (lang.streak_days(days)) } }
            }
            @for &kind in Kind::ALL {
                a.puzzle href=(link(&paths::puzzle(kind, today))) {
                    span {
                        span.unseen { (lang.daily_puzzle()) " " } (lang.game_name(kind)) " "
                        small { (with_game!(kind, G => G::same_for_all(lang))) } " "
                    }
                    @match today.and_then(|today| dailies(kind).attempt(today)) {
                        None => b.button.primary { (lang.take_on()) },
                        Some(game) if !game.is_over => b.button.primary { (lang.resume()) },
                        Some(game) => b.done.won[game.outcome == Outcome::Won] {
                            @if game.outcome == Outcome::Won { "✓ " }
                            (labels::result(lang, game)) " " small { (rating(lang, game).unwrap_or_default()) }
                        }
                    }
                }
            }
            footer {
                p { @if let Some(now) = now { (lang.next_puzzle_in()) " " (labels::countdown(now)) } }
                a.link href=(link(paths::DAILY)) { (lang.calendar()) }
            }
        }
    }
}

fn rating(lang: Lang, game: &Summary) -> Option<String> {
    let name = with_game!(game.kind(), G => G::rating_name(lang));
    Some(format!("{name} {}", game.rating.as_ref()?.value))
}

/// Its button leads to the game under the rules that were last played by.
fn game_card(home: &Home, Around { lang, link, .. }: Around, kind: Kind) -> Markup {
    let name = lang.game_name(kind);
    let under_way = home.usual_game(kind);
    html! {
        section.card.game id={ "game-" (kind.name()) } {
            div.art aria-hidden="true" { (with_game!(kind, G => G::art())) }
            div {
                h2 { (name) }
                p.muted.tagline { (with_game!(kind, G => G::tagline(lang))) }
                p.muted {
                    (labels::short_rules(lang, &home.last_rules(kind)))
                    @if let Some(game) = under_way { " · " b { (labels::result(lang, game)) } }
                }
            }
            // `boot.js` gives the first frame's link those rules.
            a.button.primary href=(link(&home.usual_path(kind))) data-rules=(kind.name()) {
                span.unseen { (name) " " }
                @if under_way.is_some() { (lang.resume()) } @else { (lang.start()) }
            }
        }
    }
}

/// Duels, all other games under way, and the review of the last game.
fn waiting(home: &Home, Around { lang, now, link }: Around) -> Markup {
    html! {
        (duel::rows::view(lang, &home.seats, &link))
        @for &kind in Kind::ALL {
            @for tool in with_game!(kind, G => G::TOOLS).iter().filter(|tool| home.tools_in_use.contains(&tool.path)) {
                (row(link(tool.path), None, (tool.name)(lang), "", Some(lang.resume())))
            }
        }
        @for (game, path) in home.other_games(now.map(Day::in_seoul)) {
            @let seeded = Query::read(path).get("seed").map(|_| lang.seeded_game().into());
            @let details: Vec<_> = labels::traits(lang, game).into_iter().chain(seeded).chain([labels::result(lang, game)]).collect();
            (row(link(path), None, lang.game_name(game.kind()), &details.join(" · "), Some(lang.resume())))
        }
        @if let Some(game) = home.last_finished() {
            @let details = [lang.game_name(game.kind()).into(), labels::result(lang, game)].into_iter().chain(rating(lang, game));
            (row(link(&paths::of_game(paths::REVIEW, game.id)), None, lang.last_game(), &Vec::from_iter(details).join(" · "), Some(lang.review())))
        }
    }
}
