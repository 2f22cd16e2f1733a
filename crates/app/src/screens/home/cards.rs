//! Home's markup. Its first frame is drawn with this too, so that every link works at once.

use maud::{Markup, html};
use sutja_archive::{Dailies, Kind, Query, Summary, with_game, with_inner};
use sutja_kit::{Day, Moment, Outcome};

use super::state::Home;
use crate::game::GameUi;
use crate::games::baseball::duel;
use crate::paths;
use crate::screens::daily::state::{countdown, puzzle_path};
use crate::shell::chrome::Icon;
use crate::shell::frame::{Frame, Site};
use crate::shell::labels;
use crate::words::Lang;

/// What only a running page has, or has otherwise.
#[derive(Clone, Copy)]
pub struct Around {
    pub lang: Lang,
    pub now: Option<Moment>,
    pub link: fn(&str) -> String,
    pub help_button: fn(Lang, Kind) -> Markup,
}

pub fn frames(lang: Lang, site: Site) -> Vec<Frame> {
    let home = Home {
        has_referee: site.has_referee,
        ..Home::default()
    };
    let around = Around {
        lang,
        now: None,
        link: str::to_owned,
        help_button: |_, _| html! { span {} },
    };
    vec![Frame {
        query: None,
        actions: actions(around),
        main: all(&home, around),
    }]
}

pub fn actions(Around { lang, link, .. }: Around) -> Markup {
    html! {
        a.link href=(link(paths::HISTORY)) { (lang.history()) }
        a.link href=(link(paths::STATISTICS)) { (lang.statistics()) }
    }
}

pub fn all(home: &Home, around: Around) -> Markup {
    let Around { lang, link, .. } = around;
    html! {
        @for kind in Kind::ALL { (game_card(home, around, *kind)) }
        (duel::card::view(lang, &home.seats, home.has_referee, link))
        (daily_card(home, around))
        a.row #more href=(link(paths::BACKUP)) { span { (lang.backup_and_install()) } (Icon::FORWARD) }
        p #credit { (lang.credit()) }
    }
}

/// The main button leads to the default game; every other game under way gets a row.
fn game_card(home: &Home, around: Around, kind: Kind) -> Markup {
    let Around { lang, link, .. } = around;
    let name = lang.game_name(kind);
    let under_way = home.under_way(kind, around.now.map(Day::in_seoul));
    let tools = with_game!(kind, G => G::TOOLS);
    let in_use: Vec<_> = tools
        .iter()
        .filter(|(path, _)| home.tools_in_use.contains(path))
        .collect();
    html! {
        section.card.game id={ "game-" (kind.name()) } {
            div {
                h2 { (name) }
                p.muted { (with_game!(kind, G => G::tagline(lang))) }
            }
            div.art aria-hidden="true" { (with_game!(kind, G => G::art())) }
            a.button.primary href=(link(&with_game!(kind, G => paths::game::<G>()))) {
                span.unseen { (name) " " }
                @if let Some(summary) = under_way.usual { (resume(lang, summary)) } @else { (lang.start()) }
            }
            ((around.help_button)(lang, kind))
            @if !tools.is_empty() {
                nav.tools aria-label=(name) {
                    @for (path, tool) in tools { a.link href=(link(path)) { (tool(lang)) } }
                }
            }
            @if !under_way.others.is_empty() || !in_use.is_empty() {
                ul {
                    @for (path, tool) in in_use {
                        li { a.row href=(link(path)) { small { (tool(lang)) } " " b { (lang.resume()) } (Icon::FORWARD) } }
                    }
                    @for (summary, path) in under_way.others {
                        li {
                            a.row href=(link(path)) {
                                small {
                                    (labels::traits(lang, summary).join(" · "))
                                    @if Query::read(path).get("seed").is_some() { " · " (lang.seeded_game()) }
                                }
                                " " b { (resume(lang, summary)) } (Icon::FORWARD)
                            }
                        }
                    }
                }
            }
        }
    }
}

fn resume(lang: Lang, summary: &Summary) -> String {
    let progress =
        with_inner!(AnySetup, &summary.rules, setup: G => G::progress(lang, summary, setup));
    format!("{} · {progress}", lang.resume())
}

fn daily_card(
    home: &Home,
    Around {
        lang, now, link, ..
    }: Around,
) -> Markup {
    let today = now.map(Day::in_seoul);
    html! {
        section.card #daily {
            header {
                div {
                    h2 { (lang.daily_puzzle()) }
                    p.muted {
                        @match now {
                            Some(now) => { (lang.date(Day::in_seoul(now))) " · " (lang.next_puzzle_in()) " " (countdown(now)) }
                            None => "\u{a0}",
                        }
                    }
                }
                a.link href=(link(paths::DAILY)) { (lang.calendar()) }
            }
            @for &kind in Kind::ALL {
                @let dailies = Dailies::new(kind, home.library.summaries.iter());
                @let streak = today.map_or(0, |today| dailies.streak(today).current);
                a.row href=(link(&puzzle_path(kind, today))) {
                    span {
                        span.unseen { (lang.daily_puzzle()) " " } (lang.game_name(kind)) " "
                        @if streak > 0 { small { (lang.streak_days(streak)) } " " }
                    }
                    b {
                        @match today.and_then(|today| dailies.attempt(today)) {
                            None => (lang.take_on()),
                            Some(summary) if !summary.is_over => (resume(lang, summary)),
                            Some(summary) => {
                                @if summary.outcome == Outcome::Won { "✓ " }
                                (labels::result(lang, summary))
                            }
                        }
                    }
                    (Icon::FORWARD)
                }
            }
        }
    }
}
