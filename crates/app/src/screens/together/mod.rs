//! The tab for playing with others.

pub mod view;
mod words;

use maud::{Markup, html};

use crate::games::baseball::duel;
use crate::games::baseball::duel::seat::HeldSeat;
use crate::paths;
use crate::shell::chrome::row;
use crate::shell::frame::{Frame, Site};
use crate::shell::icon::Icon;
use crate::shell::room::seat::RoomSeat;
use crate::shell::room::spaced;
use crate::words::Lang;

#[derive(Default)]
pub struct Together {
    has_referee: bool,
    seats: Vec<HeldSeat>,
    /// The latest first.
    rooms: Vec<RoomSeat>,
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
            div #ways {
                section.card.night #rooms {
                    b #sample-code aria-hidden="true" { "••• •••" }
                    h2 { (lang.room()) }
                    p { (lang.room_tagline()) }
                    @if self.has_referee {
                        div.buttons {
                            a.button href=(link(paths::NEW_ROOM)) { (lang.new_room()) }
                            a.button.primary href=(link(paths::ROOM)) { (lang.join_by_code()) }
                        }
                    } @else {
                        p #needs-server { b { (lang.needs_server()) } br; (lang.together_needs_server()) }
                        a.button.primary href=(link(paths::PAIR)) { (lang.pair()) }
                    }
                }
                div.rows {
                    @if self.has_referee {
                        (row(link(paths::DUEL), None, lang.duel(), lang.duel_tagline(), None))
                        (row(link(paths::PAIR), None, lang.pair(), lang.pair_tagline(), None))
                    } @else {
                        (row(link(paths::COMPUTER), None, lang.against_computer(), lang.computer_tagline(), None))
                    }
                }
            }
            div #lists {
                @if !self.rooms.is_empty() {
                    h2.over-rows #my-rooms { (lang.my_rooms()) }
                    div.rows #held-rooms {
                        @for seat in &self.rooms {
                            a.row href=(link(&paths::room(&seat.code))) {
                                (Icon::SCREEN)
                                span { (lang.room_numbered(&spaced(&seat.code))) } " "
                                b { @if let Some(game) = seat.game { (lang.game_name(game)) } } (Icon::FORWARD)
                            }
                        }
                    }
                }
                @if self.has_referee {
                    h2.over-rows #my-duels { (lang.my_duels()) }
                    div.rows #duels {
                        @if duels.0.is_empty() { p.row.muted { (lang.no_duels()) } } @else { (duels) }
                    }
                }
            }
        }
    }
}
