//! The tab that leads to each game's puzzles, mistakes, lessons and tools.

pub mod view;
mod words;

use maud::{Markup, html};
use sutja_archive::progress::Progress;
use sutja_archive::{Kind, with_game};
use sutja_kit::Day;
use sutja_kit::puzzle::Level;

use crate::game::GameUi;
use crate::shell::chrome::row;
use crate::shell::frame::{Frame, Site};
use crate::shell::icon::Icon;
use crate::shell::practice::agenda::Agenda;
use crate::shell::practice::{course, today};
use crate::words::Lang;

/// What only a running page has, or has otherwise.
struct Around<'a> {
    lang: Lang,
    link: &'a dyn Fn(&str) -> String,
    today: Option<Day>,
    progress: fn(Kind) -> Progress,
    /// The paths of the tools on which something is under way.
    in_use: &'a [&'a str],
}

pub fn frames(lang: Lang, site: Site) -> Vec<Frame> {
    Frame::only(all(&Around {
        lang,
        link: &|path| site.link(path),
        today: None,
        progress: |_| Progress::default(),
        in_use: &[],
    }))
}

fn all(around: &Around) -> Markup {
    let Around {
        lang,
        link,
        today,
        progress,
        ..
    } = *around;
    let agenda = today
        .map(|day| Agenda::new(day, progress))
        .unwrap_or_default();
    html! {
        (agenda.view(lang, today, link))
        @for kind in today::kinds() {
            section id={ "practise-" (kind.name()) } {
                h2.over-rows { (lang.game_name(kind)) }
                div.rows { (courses(around, kind, &progress(kind))) }
            }
        }
        @for &kind in Kind::ALL {
            @let tools = with_game!(kind, G => G::TOOLS);
            @if !tools.is_empty() {
                section {
                    h2.over-rows { (lang.tools_of(lang.game_name(kind))) }
                    div.rows {
                        @for tool in tools {
                            @let action = around.in_use.contains(&tool.path).then(|| lang.resume());
                            (row(link(tool.path), Some(tool.icon), (tool.name)(lang), (tool.tagline)(lang), action))
                        }
                    }
                }
            }
        }
    }
}

fn courses(
    &Around {
        lang, link, today, ..
    }: &Around,
    kind: Kind,
    progress: &Progress,
) -> Markup {
    let lessons = with_game!(kind, G => G::LESSONS);
    let learned = lessons
        .iter()
        .filter(|(name, _)| progress.has_learned(name))
        .count();
    html! {
        div {
            (row(link(&course::run_path(kind, None)), Some(Icon::TARGET), lang.puzzles(), &lang.about_puzzles(progress), None))
            div.levels role="group" aria-label=(lang.one_level()) {
                span aria-hidden="true" { (lang.one_level()) }
                @for level in Level::ALL { a.button href=(link(&course::run_path(kind, Some(level)))) aria-label=(lang.level(level)) { (level) } }
            }
        }
        (row(link(&course::due_path(kind)), Some(Icon::UNDO), lang.own_mistakes(), &lang.about_mistakes(progress, today), None))
        details.lessons {
            summary.row { (Icon::BOOK) span { (lang.lessons()) " " small { (lang.about_lessons(learned, lessons.len())) } } (Icon::FORWARD) }
            div {
                @for (name, title) in lessons {
                    a.button.learned[progress.has_learned(name)] href=(link(&course::lesson_path(kind, name))) {
                        (title(lang))
                        @if progress.has_learned(name) { i role="img" aria-label=(lang.is_solved()) { "✓" } }
                    }
                }
            }
        }
    }
}
