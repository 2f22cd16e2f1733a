//! What the record opens on: how each game is going, and the milestones.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::{Category, Dailies, Kind, Library, Statistics, with_game};

use super::milestones;
use super::state::{Figures, Trend};
use crate::game::GameUi;
use crate::paths;
use crate::platform::browser::today;
use crate::shell::browsing::local_date;
use crate::shell::chrome::figure;
use crate::shell::icon::Icon;
use crate::shell::links::link;
use crate::shell::{charts, labels};
use crate::words::Lang;

pub fn game_card(lang: Lang, figures: &Figures, library: &Library, kind: Kind) -> Markup {
    let name = lang.game_name(kind);
    html! {
        section.card.progress id={ "progress-" (kind.name()) } {
            @if let Some((category, statistics)) = figures.main_category(kind) {
                (heading(lang, name, &category))
                @if let Some(trend) = Trend::of(&statistics) {
                    p.lately {
                        (with_game!(kind, G => G::rating_name(lang))) " " b { (trend.lately) } " "
                        small { (lang.trend(&trend)) }
                    }
                    @if trend.earlier.is_some() { (ratings(lang, kind, &statistics)) } @else { p.muted { (lang.one_more_for_trend()) } }
                } @else if category.rules.has_coach() {
                    p.muted { (lang.no_trend_yet()) }
                }
                h3 { (lang.personal_bests()) }
                div.figures {
                    @for (label, value) in with_game!(kind, G => G::bests(lang, &statistics)) { (figure(label, &value)) }
                    @let streak = Dailies::new(kind, library.summaries.iter()).streak(today());
                    (figure(lang.longest_streak(), &lang.day_count(streak.longest)))
                }
            } @else {
                h2 { (name) }
                p.muted { (lang.no_progress_yet()) }
                a.button.primary href=(link(&with_game!(kind, G => paths::game::<G>()))) { (lang.play_game(name)) }
            }
        }
    }
}

pub fn heading(lang: Lang, name: &str, category: &Category) -> Markup {
    html! {
        h2 {
            (name) " " span.muted { (labels::rules(lang, &category.rules)) }
            @if category.aided { " " span.tag { (lang.aided()) } }
        }
    }
}

pub fn ratings(lang: Lang, kind: Kind, Statistics { ratings, .. }: &Statistics) -> Markup {
    let total = ratings.iter().map(|(_, rating)| rating).sum();
    let name = with_game!(kind, G => G::rating_name(lang));
    let title = charts::rounded_ratio(total, ratings.len()).map(|mean| lang.over_time(name, mean));
    let title = title.unwrap_or_default();
    charts::trend(lang, &title, ratings, Some(100), local_date)
}

pub fn milestones(lang: Lang, library: &Library) -> Markup {
    let all = milestones::all(library, today());
    let reached = all.iter().filter(|milestone| milestone.is_reached());
    html! {
        section.card #milestones {
            h2 { (lang.milestones()) " " span.muted { (reached.count()) " / " (all.len()) } }
            ul role="list" {
                @for milestone in &all {
                    li.reached[milestone.is_reached()] {
                        (if milestone.is_reached() { Icon::TICK } else { Icon::STAR })
                        ((milestone.name)(lang)) " "
                        @match milestone.needed {
                            _ if milestone.is_reached() => span.unseen { (lang.milestone_reached()) },
                            1 => span.unseen { (lang.milestone_ahead()) },
                            needed => small { (milestone.done) " / " (needed) },
                        }
                    }
                }
            }
            p.muted { small { (lang.milestones_need_no_help()) } }
        }
    }
}
