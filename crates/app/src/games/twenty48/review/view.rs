#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::Query;
use sutja_kit::text::number;
use sutja_kit::{Game, Grade};
use sutja_twenty48::Twenty48;
use sutja_twenty48_engine::Review;
use web_sys::KeyboardEvent;

use super::graph;
use super::state::{self, Reviewer};
use crate::games::twenty48::{board, comparison, position};
use crate::paths;
use crate::platform::browser;
use crate::platform::ui::{Model, on, value_of};
use crate::shell::chrome::{Icon, figure};
use crate::shell::screen::Screen;
use crate::shell::{coach, keys, labels, links, sharing};
use crate::words::{Grouped, Lang};

impl Screen for Reviewer {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        html! {
            @match &self.review {
                Some(review) => (self.moves(this, lang, review)),
                None if coach::is_held_up(Twenty48::NAME) => div #reviewing { (coach::waiting(lang, Twenty48::NAME)) },
                None => div #reviewing { (coach::progress(lang.reviewing(), self.judged, self.record.moves().len())) },
            }
        }
    }

    fn context(&self, lang: Lang) -> Option<String> {
        Some(labels::context(lang, &self.opened.summary))
    }

    fn actions(&self, this: Model<Self>, lang: Lang) -> Markup {
        sharing::view::button(
            lang,
            this.on(|reviewer| sharing::view::open(&reviewer.record)),
        )
    }

    fn place(&self) -> Option<usize> {
        self.review.as_ref().map(|_| self.position)
    }

    fn press(&mut self, key: &KeyboardEvent) {
        if let Some(seek) = keys::seek(key) {
            self.seek(seek.from(self.position));
        }
    }
}

impl Reviewer {
    fn moves(&self, this: Model<Self>, lang: Lang, review: &Review) -> Markup {
        let record = &self.record;
        let place = self.position;
        let last = review.moves.len() - 1;
        let board = *record.game_after(place).board();
        let grade = review.moves[place].grade;
        let blunders = review
            .moves
            .iter()
            .filter(|judged| judged.grade == Grade::Blunder)
            .count();
        let moments = state::moments(review);
        let seek = |place: usize| this.on(move |reviewer| reviewer.seek(place));
        let scrub = this.on_event(move |reviewer, event| {
            reviewer.seek(number(&value_of(event)).unwrap_or(place))
        });
        let analysis = Query::default().with("position", Some(&board.to_string()));
        html! {
            div.figures #totals {
                (figure(lang.accuracy(), &format!("{}%", review.accuracy)))
                (figure(lang.score(), &Grouped(record.game().score()).to_string()))
                (figure(lang.blunders(), &Grouped::from(blunders).to_string()))
            }
            div #graph {
                small aria-hidden="true" { (lang.outlook()) }
                (graph::view(review, &moments, place))
                input type="range" min="0" max=(last) value=(place) aria-label=(lang.outlook_graph())
                    aria-valuetext=(lang.move_number((place + 1).into())) data-input=(scrub);
            }
            div #place {
                p { b { (lang.move_number((place + 1).into())) } " / " (Grouped::from(last + 1)) }
                a.link href=(links::link(&format!("{}{analysis}", paths::ANALYSIS))) { (lang.open_in_analysis()) }
            }
            (board::view::board(lang, &board, None))
            div.card #move data-grade=(grade.name()) aria-live="polite" {
                header {
                    p { small { (lang.move_played()) } " " b { (comparison::arrow(lang, record.moves()[place])) } }
                    " " span.grade { (lang.grade(grade)) }
                }
                p #why { (lang.move_reason(review, place)) }
            }
            div.buttons.steps #next {
                button.button aria-label=(lang.step_back()) data-click=(seek(place.saturating_sub(1))) { (Icon::BACK) }
                button.button aria-label=(lang.step_forward()) data-click=(seek(place + 1)) { (Icon::FORWARD) }
                button.button.primary data-click=(on(move || position::play_from(&board))) { (lang.retry_here()) }
            }
            (self.moments(this, lang, review, &moments))
        }
    }

    fn moments(&self, this: Model<Self>, lang: Lang, review: &Review, moments: &[usize]) -> Markup {
        let show = |place: usize| {
            this.on(move |reviewer| {
                reviewer.seek(place);
                // On a phone the list is below the board.
                browser::window().scroll_to_with_x_and_y(0.0, 0.0);
            })
        };
        html! {
            section.card #moments {
                h2 { (lang.key_moments()) }
                @if moments.is_empty() { p.muted { (lang.no_key_moments()) } }
                ol role="list" aria-label=(lang.key_moments()) {
                    @for &place in moments {
                        @let fault = state::fault(review, place);
                        li data-grade=(fault.map_or("luck", Grade::name)) {
                            button aria-current=(place == self.position) data-click=(show(place)) {
                                b { (lang.move_number((place + 1).into())) } " "
                                span.grade { (fault.map_or(lang.bad_luck(), |grade| lang.grade(grade))) } " "
                                small { @if fault.is_some() { (lang.move_reason(review, place)) } @else { (lang.unlucky_tile()) } }
                            }
                        }
                    }
                }
            }
        }
    }
}
