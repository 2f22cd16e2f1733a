//! The tab that leads to each game's tools.

pub mod view;
mod words;

use maud::{Markup, html};
use sutja_archive::{Kind, with_game};

use crate::game::GameUi;
use crate::shell::chrome::Icon;
use crate::shell::frame::{Frame, Site};
use crate::words::Lang;

pub fn frames(lang: Lang, site: Site) -> Vec<Frame> {
    Frame::only(tools(lang, &[], &|path| site.link(path)))
}

/// `in_use` are the paths of the tools on which something is under way.
fn tools(lang: Lang, in_use: &[&str], link: &dyn Fn(&str) -> String) -> Markup {
    html! {
        @for &kind in Kind::ALL {
            @let tools = with_game!(kind, G => G::TOOLS);
            @if !tools.is_empty() {
                section {
                    h2.over-rows { (lang.game_name(kind)) }
                    div.rows {
                        @for tool in tools {
                            a.row href=(link(tool.path)) {
                                (tool.icon)
                                span { ((tool.name)(lang)) " " small { ((tool.tagline)(lang)) } } " "
                                @if in_use.contains(&tool.path) { b { (lang.resume()) } }
                                (Icon::FORWARD)
                            }
                        }
                    }
                }
            }
        }
    }
}
