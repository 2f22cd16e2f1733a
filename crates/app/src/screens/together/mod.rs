//! The tab for playing with others.

pub mod view;
mod words;

use maud::{Markup, html};

use crate::games::baseball::duel;
use crate::games::baseball::duel::seat::HeldSeat;
use crate::paths;
use crate::shell::chrome::Icon;
use crate::shell::frame::{Frame, Site};
use crate::words::Lang;

#[derive(Default)]
pub struct Together {
    has_referee: bool,
    seats: Vec<HeldSeat>,
}

pub fn frames(lang: Lang, site: Site) -> Vec<Frame> {
    let together = Together {
        has_referee: site.has_referee,
        ..Together::default()
    };
    Frame::only(together.cards(lang, &|path| site.link(path)))
}

impl Together {
    fn cards(&self, lang: Lang, link: &dyn Fn(&str) -> String) -> Markup {
        let duels = duel::rows::view(lang, &self.seats, link);
        html! {
            section.card.night #invite {
                div.versus aria-hidden="true" { b { "5819" } "vs" b { "????" } }
                h2 { (lang.duel()) }
                p { (lang.duel_tagline()) }
                @if self.has_referee {
                    a.button.primary #new-duel href=(link(paths::DUEL)) { (lang.new_duel()) }
                } @else {
                    p #needs-server { b { (lang.needs_server()) } br; (lang.needs_server_because()) }
                    a.button.primary href=(link(paths::COMPUTER)) { (lang.against_computer()) }
                }
            }
            div #lists {
                @if self.has_referee {
                    h2.over-rows { (lang.my_duels()) }
                    div.rows #duels {
                        @if duels.0.is_empty() { p.row.muted { (lang.no_duels()) } } @else { (duels) }
                    }
                }
                h2.over-rows { (lang.other_ways()) }
                div.rows {
                    a.row href=(link(paths::DAILY)) {
                        span { (lang.compare_daily()) " " small { (lang.compare_daily_means()) } } (Icon::FORWARD)
                    }
                    a.row href=(link(paths::HISTORY)) {
                        span { (lang.share_challenge()) " " small { (lang.challenge_from_history()) } } (Icon::FORWARD)
                    }
                }
            }
        }
    }
}
