#![cfg(target_family = "wasm")]

use std::cell::Cell;

use maud::{Markup, html};
use sutja_baseball::Baseball;
use web_sys::KeyboardEvent;

use super::state::{Phase, Play, Popup};
use crate::games::baseball::guesses::{self, Marking};
use crate::games::baseball::keypad::view::Message;
use crate::games::baseball::keypad::{self, input};
use crate::games::baseball::notes::state::Noter;
use crate::games::baseball::notes::view::Grid;
use crate::games::baseball::scoreboard;
use crate::paths;
use crate::platform::ui::{Model, on};
use crate::shell::screen::Screen;
use crate::shell::session::keeping::chance;
use crate::shell::session::state::Player;
use crate::shell::{controls, links, shortcuts};
use crate::words::Lang;

/// What hints and tips draw.
#[derive(Clone, Copy)]
pub struct Extras {
    pub hint: fn(Lang, Model<Play>, &Play, &Baseball) -> Markup,
    pub marking: fn(&Play, &Baseball) -> Option<Marking>,
    pub tip: fn(Lang, Model<Play>, &Play) -> Option<Markup>,
}

thread_local! {
    /// It comes with the extras, as the coach does.
    pub static EXTRAS: Cell<Option<Extras>> = const { Cell::new(None) };
}

impl Screen for Play {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        html! {
            @match (self.phase, self.session.game()) {
                _ if !self.session.is_loaded() => {}
                (Phase::Asking, last_game) | (_, last_game @ None) => {
                    (question(lang, this, self))
                    @if let Some(game) = last_game {
                        (so_far(lang, this, self, game))
                        div #pad { (result_button(lang, this)) }
                    } @else if let Some(game) = self.preview() {
                        (so_far(lang, this, self, &game))
                    }
                }
                (_, Some(game)) => {
                    div #mound {
                        (challenge(lang, self))
                        @if !self.session.has_moves() && self.hinting.presses == 0 { (given(lang, self)) }
                        (board(lang, this, self, game))
                    }
                    (so_far(lang, this, self, game))
                    @if self.takes_guesses() { (controls(lang, this, self, game)) } @else { div #pad { (after_game(lang, this)) } }
                }
            }
        }
    }

    fn context(&self, lang: Lang) -> Option<String> {
        let rules = || lang.secret_rules(self.rules());
        Some(self.session.context(lang).unwrap_or_else(rules))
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

fn board(lang: Lang, this: Model<Play>, play: &Play, game: &Baseball) -> Markup {
    if let Some((secret, ending)) = game.revealed_secret().zip(play.headline(lang)) {
        let secret = secret.to_string();
        return keypad::view::revealed(lang, &secret, game.rules(), game.turns(), &ending);
    }
    let line = match play.ruling_row() {
        Some(row) => Message::Warning(lang.ruled_out(lang.ordinal(row + 1))),
        None if play.phase == Phase::Choosing => Message::Choosing,
        None => Message::Typing,
    };
    let count = scoreboard::count(lang, game.rules(), game.turns());
    keypad::view::typing(lang, this, &play.entry, game.rules(), count, line)
}

fn so_far(lang: Lang, this: Model<Play>, play: &Play, game: &Baseball) -> Markup {
    let of_hint = EXTRAS.get().and_then(|extras| (extras.marking)(play, game));
    let marking = of_hint.unwrap_or_else(|| Marking {
        notes: play.notes(),
        ..Marking::default()
    });
    let tip = EXTRAS
        .get()
        .and_then(|extras| (extras.tip)(lang, this, play));
    html! {
        div #so-far.tipped[tip.is_some()] {
            (guesses::list(lang, game.turns(), &marking))
            @if game.turns().is_empty() { p.card.muted #no-guesses { (lang.guesses_come_here()) } }
            div #tips aria-live="polite" { (tip.unwrap_or_default()) }
        }
    }
}

fn controls(lang: Lang, this: Model<Play>, play: &Play, game: &Baseball) -> Markup {
    let is_hinting = play.hinting.presses > 0;
    // A newcomer's first clue has a tip to itself.
    let is_due = game.turns().len() > usize::from(play.session.gives_tips()) && !is_hinting;
    let notes = Grid::new(this, play, &play.notepad, is_due);
    let buttons = html! {
        (new_game_button(lang, this, false))
        (notes.button(lang))
        @if play.session.allows_aids() {
            button.button #hint aria-keyshortcuts=(shortcuts::HINT) data-click=(this.on(Play::ask_for_hint)) { (lang.hint()) }
        }
    };
    html! {
        (notes.view(lang, play.session.allows_aids().then(|| warning_switch(lang, this, play))))
        div #pad {
            div #hints aria-live="polite" {
                @if is_hinting && let Some(extras) = EXTRAS.get() { ((extras.hint)(lang, this, play, game)) }
            }
            (keypad::view::keys(lang, this, play, &play.entry, buttons))
        }
    }
}

fn warning_switch(lang: Lang, this: Model<Play>, play: &Play) -> Markup {
    let switch = this.on(Play::switch_warning);
    html! { label { input type="checkbox" checked[play.warns()] data-change=(switch); (lang.warn_me()) } }
}

fn new_game_button(lang: Lang, this: Model<Play>, is_next: bool) -> Markup {
    html! {
        button.button.primary[is_next] aria-keyshortcuts=(shortcuts::NEW_GAME) data-click=(this.on(Play::ask_for_rules)) {
            (lang.new_game())
        }
    }
}

fn question(lang: Lang, this: Model<Play>, play: &Play) -> Markup {
    html! {
        section.card #question aria-labelledby="asked" {
            (scoreboard::hidden(play.rules().length()))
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
                button.link aria-keyshortcuts=(shortcuts::NEW_GAME) data-click=(this.on(Play::ask_for_rules)) { (lang.change_rules()) }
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
            (new_game_button(lang, this, true))
        }
    }
}
