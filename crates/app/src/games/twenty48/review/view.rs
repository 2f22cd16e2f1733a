#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::{Listed, Query};
use sutja_kit::Game;
use sutja_kit::text::number;
use sutja_twenty48::Twenty48;
use sutja_twenty48_engine::{Judgement, Review};
use web_sys::KeyboardEvent;

use super::state::{Retry, Reviewer, colour};
use super::{graph, pair};
use crate::games::twenty48::board::{self, Slider};
use crate::games::twenty48::coach::comparison::{self, arrow};
use crate::games::twenty48::coach::tables;
use crate::games::twenty48::position;
use crate::games::twenty48::practice::lessons;
use crate::paths;
use crate::platform::ui::{Model, on, value_of};
use crate::shell::icon::Icon;
use crate::shell::screen::Screen;
use crate::shell::{coach, keys, labels, links, place, practice, sharing};
use crate::words::Lang;

impl Screen for Reviewer {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        html! {
            @match &self.review {
                Some(review) => div #told {
                    (story(lang, review))
                    (self.graph(this, lang, review))
                    (self.move_card(this, lang, review))
                    (self.moments(this, lang, review))
                    @let positions = self.positions_to_practise();
                    // Only the way to this game's own mistakes is worth the room of a bar that stays.
                    div.buttons id=[(!positions.is_empty()).then_some("next")] {
                        a.button href=(links::link(&paths::game::<Twenty48>())) { (lang.new_game()) }
                        (practice::view::practise_these(lang, Twenty48::KIND, &positions))
                    }
                },
                None if coach::is_held_up(Twenty48::NAME) => div #reviewing { (coach::waiting(lang, Twenty48::NAME)) },
                None => div #reviewing {
                    (coach::progress(lang.reviewing(), self.judged, self.moves.len()))
                    (tables::progress(lang, true).unwrap_or_default())
                },
            }
        }
    }

    fn context(&self, lang: Lang) -> Option<String> {
        Some(match &self.opened {
            Some(opened) => labels::context(lang, &opened.summary),
            None => lang.played_elsewhere().into(),
        })
    }

    fn actions(&self, this: Model<Self>, lang: Lang) -> Markup {
        let share = |reviewer: &mut Self| {
            if let Some(opened) = &reviewer.opened {
                sharing::view::open_any(&opened.record);
            }
        };
        html! {
            @if self.opened.is_some() { (sharing::view::button(lang, this.on(share))) }
            @else { button.link data-click=(on(place::start_afresh)) { (lang.another_game()) } }
        }
    }

    fn place(&self) -> Option<usize> {
        self.review.as_ref().map(|_| self.position)
    }

    fn press(&mut self, key: &KeyboardEvent) {
        if self.retry.is_none() {
            if let Some(seek) = keys::seek(key) {
                self.seek(seek.from(self.position));
            }
        } else if key.key() == "Escape" {
            self.retry = None;
        } else {
            board::input::press(self, key);
        }
    }
}

fn story(lang: Lang, review: &Review) -> Markup {
    let sentences = lang.story(review);
    html! {
        @if let [headline, rest @ ..] = &sentences[..] {
            section.card #story { h2 { (headline) } p { (rest.join(" ")) } }
        }
    }
}

impl Reviewer {
    fn graph(&self, this: Model<Self>, lang: Lang, review: &Review) -> Markup {
        let place = self.position;
        let scrub = this.on_event(move |reviewer, event| {
            reviewer.seek(number(&value_of(event)).unwrap_or(place))
        });
        html! {
            section.card #course {
                header {
                    small { (lang.outlook_title(review.moves[place].advice.goal)) } " "
                    b role="group" aria-label=(lang.accuracy()) { (lang.accuracy()) " " (review.accuracy) }
                }
                div #graph {
                    (graph::view(review, place))
                    input type="range" min="0" max=(review.moves.len() - 1) value=(place) aria-label=(lang.outlook_graph())
                        aria-valuetext=(lang.move_number((place + 1).into())) data-input=(scrub);
                }
            }
        }
    }

    fn move_card(&self, this: Model<Self>, lang: Lang, review: &Review) -> Markup {
        let place = self.position;
        let judged = &review.moves[place];
        let board = self.before();
        let seek = |place: usize| this.on(move |reviewer| reviewer.seek(place));
        let toggle = this.on(|reviewer| reviewer.retry = reviewer.retry.xor(Some(Retry::Choosing)));
        let analysis = Query::default().with("position", Some(&board.to_string()));
        html! {
            section.card #move data-news=[(self.jumps > 0).then_some(self.jumps)] {
                header data-grade=(colour(review, place)) {
                    h2 { (lang.move_number((place + 1).into())) " · " (lang.move_title(review, place)) } " "
                    span.grade {
                        @if judged.pattern().is_some() { (lang.grade(judged.prospect.grade)) " " }
                        (lang.swing(judged))
                    }
                }
                @match self.retry {
                    Some(retry) => (self.retrying(this, lang, judged, retry)),
                    None => (pair::view(lang, &self.moves[place], judged)),
                }
                div #said aria-live="polite" {
                    @match self.retry {
                        Some(Retry::Choosing) => p { (lang.your_try()) },
                        Some(Retry::Tried(direction)) => (comparison::verdict(lang, &judged.advice, direction, judged.is_marked_down().then_some(judged.played))),
                        None => {
                            p #why { (lang.move_reason(review, place)) }
                            @if let Some(endgame) = lang.endgame_in_words(&judged.advice) { p.muted #exact { (endgame) } }
                            @if let Some(pattern) = judged.pattern() {
                                p #lesson { (lessons::remedy(lang, pattern, links::link)) }
                            }
                        }
                    }
                }
                div.buttons #steps {
                    button.button aria-label=(lang.step_back()) data-click=(seek(place.saturating_sub(1))) { (Icon::BACK) }
                    button.button aria-label=(lang.step_forward()) data-click=(seek(place + 1)) { (Icon::FORWARD) }
                    button.button #retry data-click=(toggle) {
                        @if self.retry.is_some() { (lang.stop_trying()) } @else { (lang.try_move()) }
                    }
                }
                div #further {
                    a.link href=(links::link(&format!("{}{analysis}", paths::ANALYSIS))) { (lang.open_in_analysis()) }
                    button.link data-click=(on(move || position::play_from(&board))) { (lang.play_on()) }
                }
            }
        }
    }

    fn retrying(&self, this: Model<Self>, lang: Lang, judged: &Judgement, retry: Retry) -> Markup {
        let before = self.before();
        let tried = move |direction| retry == Retry::Tried(direction);
        let shown = match retry {
            Retry::Tried(direction) => before.slid(direction),
            Retry::Choosing => None,
        };
        html! {
            div #trying {
                (board::view::board(lang, &shown.unwrap_or(before), None))
                div role="group" aria-label=(lang.directions()) {
                    @for direction in board::DIRECTIONS {
                        button.button aria-pressed=(tried(direction)) disabled[judged.advice.of(direction).is_none()]
                            data-click=(this.on(move |reviewer| if tried(direction) { reviewer.undo() } else { reviewer.slide(direction) })) {
                            span { (arrow(lang, direction)) }
                        }
                    }
                }
            }
        }
    }

    fn moments(&self, this: Model<Self>, lang: Lang, review: &Review) -> Markup {
        let show = |place: usize| this.on(move |reviewer| reviewer.jump(place));
        html! {
            section.card #moments {
                h2 { (lang.key_moments()) }
                @if review.moments.is_empty() { p.muted { (lang.no_key_moments()) } }
                ol role="list" aria-label=(lang.key_moments()) {
                    @for place in review.moments.iter().map(|moment| moment.place) {
                        li data-grade=(colour(review, place)) {
                            button aria-current=(place == self.position) data-click=(show(place)) {
                                b { (lang.move_number((place + 1).into())) " · " (lang.move_title(review, place)) } " "
                                span.grade { (lang.swing(&review.moves[place])) }
                            }
                        }
                    }
                }
                details {
                    summary { (lang.about_the_figures()) }
                    p { (lang.chance_means()) " " (lang.accuracy_means()) }
                }
            }
        }
    }
}
