#![cfg(target_family = "wasm")]

use std::cell::Cell;

use maud::{Markup, html};
use sutja_twenty48::{Board, Origin, Step, Twenty48};
use sutja_twenty48_engine::Advice;
use web_sys::KeyboardEvent;

use super::state::{Coaching, Happening, Play, Popup, Speed};
use crate::games::twenty48::board::{self, DIRECTIONS, Slider};
use crate::platform::ui::Model;
use crate::shell::screen::Screen;
use crate::shell::{chrome, controls, shortcuts};
use crate::words::{Grouped, Lang};

/// What the coach draws. It comes with the extras, as the coach does.
#[derive(Clone, Copy)]
pub struct CoachParts {
    pub held_up: fn(Lang, bool) -> Markup,
    pub why: fn(Lang, &Advice) -> Markup,
    pub graded_directions: fn(Lang, Model<Play>, &Advice) -> Markup,
    pub autoplay_buttons: fn(Lang, Model<Play>, Speed) -> Markup,
    pub advice_in_words: fn(Lang, &Advice) -> String,
}

/// What else comes with them.
#[derive(Clone, Copy)]
pub struct Extras {
    pub caption: fn(Lang, Model<Play>, &Play) -> Option<Markup>,
    pub latest_games: fn(Lang, &Play) -> Markup,
}

thread_local! {
    pub static EXTRAS: Cell<Option<Extras>> = const { Cell::new(None) };
    pub static COACH_PARTS: Cell<Option<CoachParts>> = const { Cell::new(None) };
}

impl Screen for Play {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        let empty = Board::empty(self.session.address().setup.size());
        let game = self.session.game();
        let score = game.map_or(0, Twenty48::score);
        let coach = COACH_PARTS.get().map(|parts| (parts, &self.coaching));
        let beside_score = html! {
            (score_to_measure_by(lang, self))
            @if let Some((parts, Coaching::Asked | Coaching::Choosing)) = coach { ((parts.held_up)(lang, self.is_autoplay())) }
            @if let Some((parts, Coaching::Hint(advice))) = coach { ((parts.why)(lang, advice)) }
            @if let Some((step, serial)) = self.motion().filter(|(step, _)| step.gain() > 0) {
                i.gain id={ "gain-" (serial) } aria-hidden="true" { "+" (step.gain()) }
            }
        };
        let caption = EXTRAS
            .get()
            .and_then(|extras| (extras.caption)(lang, this, self));
        html! {
            (board::view::with_scores(lang, score, beside_score, game.map_or(&empty, Twenty48::board), self.motion()))
            div #caption {
                div aria-live="polite" { (caption.clone().unwrap_or_default()) }
                @if caption.is_none() { p { (goal(lang, self)) } }
            }
            div #directions.buttons role="group" aria-label=(lang.directions()) {
                @match coach {
                    Some((parts, Coaching::Hint(advice))) => ((parts.graded_directions)(lang, this, advice)),
                    _ => (direction_buttons(lang, this)),
                }
            }
            div.buttons #game-buttons {
                @match coach {
                    Some((parts, _)) if self.is_autoplay() => ((parts.autoplay_buttons)(lang, this, self.speed)),
                    _ => (game_buttons(lang, this, self)),
                }
            }
            div #heard.unseen aria-live="polite" {
                @match (coach, &self.latest) {
                    (Some((parts, Coaching::Hint(advice))), _) => p #heard-hint { ((parts.advice_in_words)(lang, advice)) },
                    (_, Some(latest)) if !self.is_autoplay() => p id={ "heard-" (self.events) } { (describe(lang, latest, game)) },
                    _ => {}
                }
            }
            @if let Some(extras) = EXTRAS.get() { ((extras.latest_games)(lang, self)) }
        }
    }

    fn context(&self, lang: Lang) -> Option<String> {
        let aided_best = || Some(lang.aided_best_apart(Grouped(self.only_aided_best()?)));
        self.session.context(lang).or_else(aided_best)
    }

    fn actions(&self, this: Model<Self>, lang: Lang) -> Markup {
        controls::help_button(lang, this.on(|play| play.to_open = Some(Popup::Help)))
    }

    fn press(&mut self, key: &KeyboardEvent) {
        if key.key() == "Escape" {
            self.coaching = Coaching::Nothing;
        }
        board::input::press(self, key);
    }

    fn is_ready(&self) -> bool {
        self.session.is_loaded()
    }
}

fn goal(lang: Lang, play: &Play) -> String {
    match play.highest_tile() {
        _ if play.session.is_over() => lang.board_is_stuck().into(),
        tile if tile >= play.goal() => lang.aim_further(2 * tile),
        _ => lang.aim_for(play.goal()),
    }
}

/// A friend's, else the player's best.
fn score_to_measure_by(lang: Lang, play: &Play) -> Markup {
    let (label, value) = match play.session.result_to_beat() {
        Some(target) => (lang.target(), target),
        None if play.is_aided() => (lang.best_aided(), play.best_score()),
        None => (lang.best(), play.best_score()),
    };
    html! { div #to-beat.beaten[play.is_new_best() && value == play.best_score()] { (chrome::figure(label, &Grouped(value).to_string())) } }
}

fn direction_buttons(lang: Lang, this: Model<Play>) -> Markup {
    html! {
        @for direction in DIRECTIONS {
            button class={ "button " (direction.name()) } aria-label=(lang.direction(direction))
                data-click=(this.on(move |play| play.slide(direction))) {}
        }
    }
}

fn game_buttons(lang: Lang, this: Model<Play>, Play { session, .. }: &Play) -> Markup {
    html! {
        @if session.allows_aids() {
            button.button #undo disabled[!session.has_moves()] data-click=(this.on(Play::undo)) { (lang.undo()) }
        }
        @if session.is_over() {
            button.button #see-result data-click=(this.on(|play| play.to_open = Some(Popup::Result))) {
                (lang.see_result())
            }
        } @else if session.allows_aids() {
            button.button #hint aria-keyshortcuts=(shortcuts::HINT) data-click=(this.on(Play::ask_for_hint)) { (lang.hint()) }
            button.button #autoplay data-click=(this.on(Play::ask_for_autoplay)) { (lang.autoplay()) }
        }
        button.button.primary[session.is_over()] #new-game aria-keyshortcuts=(shortcuts::NEW_GAME) data-click=(this.on(Play::ask_for_new_game)) { (lang.new_game()) }
    }
}

fn describe(lang: Lang, happening: &Happening, game: Option<&Twenty48>) -> String {
    match (happening, game) {
        (Happening::Moved(step), Some(game)) => describe_move(lang, step, game.board()),
        (Happening::Stuck(direction), _) => {
            format!("{}. {}", lang.direction(*direction), lang.heard_stuck())
        }
        _ => lang.heard_undone().into(),
    }
}

fn describe_move(lang: Lang, step: &Step, board: &Board) -> String {
    let side = board.size().side();
    let mut merged = Vec::new();
    let mut appeared = String::new();
    for (cell, tile) in board.cells().iter().enumerate() {
        match (tile, step.origin(cell)) {
            (Some(tile), Some(Origin::Merged(..))) => merged.push(tile.to_string()),
            (Some(tile), Some(Origin::Appeared)) => {
                appeared = lang.heard_new_tile(*tile, cell / side + 1, cell % side + 1);
            }
            _ => {}
        }
    }
    let merged = if merged.is_empty() {
        String::new()
    } else {
        lang.heard_merged(&merged.join(", "))
    };
    format!("{}. {merged} {appeared}", lang.direction(step.direction()))
}
