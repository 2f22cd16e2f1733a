#![cfg(target_family = "wasm")]

use std::cell::Cell;

use maud::{Markup, html};
use sutja_baseball::{Baseball, OUTS_THAT_LOSE};
use web_sys::KeyboardEvent;

use super::state::{Phase, Play, Popup};
use crate::games::baseball::guesses;
use crate::games::baseball::keypad::view::Boxes;
use crate::games::baseball::keypad::{self, input};
use crate::paths;
use crate::platform::ui::{Model, on};
use crate::shell::screen::Screen;
use crate::shell::session::keeping::chance;
use crate::shell::session::state::Player;
use crate::shell::{controls, links};
use crate::words::Lang;

/// What the screen shows once a hint was asked for.
#[derive(Clone, Copy)]
pub struct Hints {
    pub panel: fn(Lang, Model<Play>, &Play, &Baseball) -> Markup,
    pub list: fn(Lang, &Play, &Baseball) -> Markup,
}

thread_local! {
    /// It comes with the extras, as the coach does.
    pub static HINTS: Cell<Option<Hints>> = const { Cell::new(None) };
}

impl Screen for Play {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        html! {
            @match (self.phase, self.session.game()) {
                _ if !self.session.is_loaded() => {}
                (Phase::Asking, last_game) | (_, last_game @ None) => {
                    (question(lang, this, self))
                    @if let Some(game) = last_game {
                        (guesses::list(lang, game.turns()))
                        div #pad { (result_button(lang, this)) }
                    } @else if let Some(game) = self.preview() {
                        (guesses::list(lang, game.turns()))
                    }
                }
                (_, Some(game)) => {
                    div #mound {
                        (challenge(lang, self))
                        @if !self.session.has_moves() && self.hinting.presses == 0 { (given(lang, self)) }
                        (count(lang, game))
                        (keypad::view::boxes(lang, this, &self.entry, game.rules(), &boxes(lang, self, game)))
                    }
                    @match hints(self) {
                        Some(hints) => ((hints.list)(lang, self, game)),
                        None => (guesses::list(lang, game.turns())),
                    }
                    div #pad {
                        @if self.takes_guesses() { (keys(lang, this, self, game)) } @else { (after_game(lang, this)) }
                    }
                }
            }
        }
    }

    fn context(&self, lang: Lang) -> Option<String> {
        self.session.context(lang)
    }

    fn actions(&self, this: Model<Self>, lang: Lang) -> Markup {
        controls::help_button(lang, this.on(|play| play.to_open = Some(Popup::Help)))
    }

    fn press(&mut self, key: &KeyboardEvent) {
        if self.phase != Phase::Asking {
            input::press(self, key);
        } else if input::takes_enter(key) && self.session.is_loaded() {
            self.begin(chance());
        }
    }

    fn is_ready(&self) -> bool {
        self.session.is_loaded()
    }
}

fn boxes(lang: Lang, play: &Play, game: &Baseball) -> Boxes {
    match game.revealed_secret().zip(play.headline(lang)) {
        Some((secret, ending)) => Boxes::Revealed(secret, ending),
        None if play.phase == Phase::Choosing => Boxes::Choosing,
        None => Boxes::Guessing,
    }
}

fn hints(play: &Play) -> Option<Hints> {
    HINTS.get().filter(|_| play.hinting.presses > 0)
}

fn keys(lang: Lang, this: Model<Play>, play: &Play, game: &Baseball) -> Markup {
    let buttons = html! {
        button.button data-click=(this.on(Play::ask_for_rules)) { (lang.new_game()) }
        @if play.session.allows_aids() {
            button.button #hint data-click=(this.on(Play::ask_for_hint)) { (lang.hint()) }
        }
    };
    html! {
        div #hints aria-live="polite" {
            @if let Some(hints) = hints(play) { ((hints.panel)(lang, this, play, game)) }
        }
        (keypad::view::keys(lang, this, &play.entry, play.rules(), play.marks(), buttons))
    }
}

fn question(lang: Lang, this: Model<Play>, play: &Play) -> Markup {
    html! {
        section.card #question aria-labelledby="asked" {
            (guesses::marks(2, 1))
            h2 #asked { (lang.start_question()) }
            (challenge(lang, play))
            (given(lang, play))
            p.muted #terms { (lang.baseball_rules(play.rules())) }
            div.buttons #answers {
                button.button.primary data-click=(this.on(|play| play.begin(chance()))) { (lang.yes()) }
                button.button data-click=(on(|| links::go_to(paths::HOME))) { (lang.no()) }
            }
            @if play.session.is_daily() {
                p.muted { (lang.daily_terms()) }
            } @else {
                button.link data-click=(this.on(Play::ask_for_rules)) { (lang.change_rules()) }
            }
        }
    }
}

fn challenge(lang: Lang, play: &Play) -> Markup {
    html! {
        @if let Some(challenge) = play.session.challenge_line(lang) { p #challenge { (challenge) } }
    }
}

fn given(lang: Lang, play: &Play) -> Markup {
    html! { @if play.given() > 0 { p #given { (lang.clues_are_given()) } } }
}

fn result_button(lang: Lang, this: Model<Play>) -> Markup {
    html! {
        button.button data-click=(this.on(|play| play.to_open = Some(Popup::Result))) { (lang.see_result()) }
    }
}

fn after_game(lang: Lang, this: Model<Play>) -> Markup {
    html! {
        div.buttons #ended {
            (result_button(lang, this))
            button.button.primary data-click=(this.on(Play::ask_for_rules)) { (lang.new_game()) }
        }
    }
}

fn count(lang: Lang, game: &Baseball) -> Markup {
    let outs = game.outs();
    html! {
        div #count {
            (guesses::tries(lang, game.rules(), game.turns()))
            p {
                (lang.outs()) " " b { (outs) }
                @if game.rules().three_outs_lose() {
                    span.marks aria-hidden="true" {
                        @for out in 0..OUTS_THAT_LOSE { i.out.to-come[out >= outs] {} }
                    }
                }
            }
        }
    }
}
