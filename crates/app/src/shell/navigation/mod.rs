//! The way around the site: four tabs, and from every other page a way back to one of them.

mod words;

use maud::{Markup, html};

use super::icon::Icon;
use crate::paths;
use crate::words::{Lang, Word};

#[derive(Clone, Copy, PartialEq)]
pub struct Tab {
    pub path: &'static str,
    icon: Icon,
}

impl Tab {
    pub const PLAY: Self = Self::new(paths::HOME, Icon::HOUSE);
    pub const PRACTICE: Self = Self::new(paths::PRACTICE, Icon::TARGET);
    pub const TOGETHER: Self = Self::new(paths::TOGETHER, Icon::PEOPLE);
    pub const RECORD: Self = Self::new(paths::STATISTICS, Icon::BARS);

    const fn new(path: &'static str, icon: Icon) -> Self {
        Self { path, icon }
    }
}

const TABS: [(Tab, Word); 4] = [
    (Tab::PLAY, Lang::tab_play),
    (Tab::PRACTICE, Lang::practice),
    (Tab::TOGETHER, Lang::together),
    (Tab::RECORD, Lang::my_record),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Navigation {
    /// The page shows the tabs, with this one chosen.
    Tabs(Tab),
    /// The page needs the whole screen.
    BackTo(Tab),
    /// Many pages lead to it, so it [goes back](super::place::offer_way_back) to whichever did, or else to this tab.
    BackOr(Tab),
}

impl Navigation {
    /// What stands before the page's heading. `link` gives the address of a path.
    pub fn back(self, lang: Lang, link: &dyn Fn(&str) -> String) -> Markup {
        html! {
            @if let Self::BackOr(tab) = self {
                a.icon-button #back href=(link(tab.path)) aria-label=(lang.back()) { (Icon::BACK) }
            }
            @for (tab, name) in TABS {
                @if matches!(self, Self::BackTo(parent) if parent == tab) {
                    @let label = if tab == Tab::PLAY { lang.home() } else { name(lang) };
                    a.icon-button href=(link(tab.path)) aria-label=(label) { (Icon::BACK) }
                }
            }
        }
    }

    pub fn tabs(self, lang: Lang, link: &dyn Fn(&str) -> String) -> Markup {
        html! {
            @if let Self::Tabs(chosen) = self {
                nav #tabs aria-label=(lang.site_name()) {
                    @for (tab, name) in TABS {
                        a href=(link(tab.path)) aria-current=[(tab == chosen).then_some("true")] { (tab.icon) (name(lang)) }
                    }
                }
            }
        }
    }
}
