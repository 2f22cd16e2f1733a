#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::progress::Solving;
use sutja_kit::Game;
use sutja_twenty48::{Direction, Twenty48};
use web_sys::KeyboardEvent;

use super::state::{Exercise, Played, Sought, Status};
use crate::games::twenty48::board::{self, DIRECTIONS, Slider};
use crate::games::twenty48::coach::comparison::{self, arrow};
use crate::games::twenty48::coach::tables;
use crate::games::twenty48::help;
use crate::platform::task::Job;
use crate::platform::ui::{self, Model};
use crate::shell::feel::Cue;
use crate::shell::practice::state::{Drill, Trainer};
use crate::shell::practice::view::{self, DrillView};
use crate::shell::{coach, shortcuts};
use crate::words::Lang;

type Practice = Trainer<Exercise>;

pub fn start() {
    view::start(effect);
}

fn effect(this: Model<Practice>) -> impl FnMut(&mut Practice) {
    board::input::listen_for_swipes(this);
    let mut asking = Job::idle();
    let mut heard = None;
    move |Trainer { task, .. }| {
        asking.run(task.board_to_grade(), |board| async move {
            let advice = tables::advise(board).await;
            this.update(|practice| practice.task.hear(advice));
        });
        let is_wrong = task.status() == Status::Wrong;
        let was_wrong = heard.replace(is_wrong);
        if is_wrong && was_wrong != Some(true) {
            ui::focus("take-back");
        }
        if is_wrong && was_wrong == Some(false) {
            Cue::REFUSAL.play();
        }
    }
}

impl DrillView for Exercise {
    fn view(practice: &Practice, this: Model<Practice>, lang: Lang) -> Markup {
        let task = &practice.task;
        let motion = task.played.last().map(|played| (&played.step, task.events));
        let help = task.help();
        let is_open =
            |way: Direction| task.status() == Status::Choosing && task.board().slid(way).is_some();
        html! {
            h2 #task tabindex="-1" {
                @match &task.sought {
                    Sought::Line(puzzle, _) => (lang.aim(puzzle)),
                    Sought::Moment(_) => (lang.find_a_better_move()),
                }
            }
            div #field.punished[task.status() == Status::Wrong] { (board::view::board(lang, &task.board(), motion)) }
            div #said aria-live="polite" { (said(practice, this, lang, help)) }
            div #directions.buttons role="group" aria-label=(lang.directions()) {
                @for way in DIRECTIONS {
                    button.button.primary[help == Some(way)] aria-disabled=(!is_open(way)) data-click=(this.on(move |practice| practice.slide(way))) {
                        span { (arrow(lang, way)) }
                    }
                }
            }
            div #actions.buttons { (actions(practice, this, lang)) }
        }
    }

    fn help(lang: Lang) -> Markup {
        let keys = [
            ("Backspace", lang.undo()),
            (shortcuts::HINT, lang.hint()),
            (shortcuts::NEW_GAME, lang.next_task()),
        ];
        help::view(lang, None, &keys)
    }

    fn press(practice: &mut Practice, key: &KeyboardEvent) {
        board::input::press(practice, key);
    }
}

fn said(practice: &Practice, this: Model<Practice>, lang: Lang, help: Option<Direction>) -> Markup {
    let task = &practice.task;
    let last = task.played.last();
    let waiting =
        || tables::progress(lang, true).unwrap_or_else(|| coach::waiting(lang, Twenty48::NAME));
    html! {
        @if task.status() == Status::Right && task.rest().is_some() { (practice.cheer(lang)) }
        @match (&task.sought, last, task.rest()) {
            (Sought::Moment(None), Some(_), _) => (waiting()),
            (Sought::Moment(None), ..) if task.solving() == Solving::Slipped => (waiting()),
            (Sought::Moment(Some(advice)), Some(played), _) => (comparison::verdict(lang, advice, played.step.direction(), None)),
            (Sought::Moment(_), ..) => @if task.is_disguised { p.muted { (lang.board_is_turned()) } },
            (Sought::Line(_, Some(tip)), None, _) => p #tip { (tip(lang)) },
            (Sought::Line(..), Some(Played { reply: Some(reply), .. }), Some(rest)) => @match task.status() {
                Status::Wrong => p.fault #wrong { (lang.punishment(&rest, reply)) },
                Status::Choosing => p { (lang.so_far_so_good(&lang.count_of_moves(rest.moves))) },
                Status::Right | Status::AwaitingCoach => {}
            },
            (Sought::Line(..), ..) => p.muted { (lang.only_one_is_sure()) " " (lang.hint_is_a_miss()) },
        }
        @if let Some(way) = help { p #help-given { b { (lang.help_is(lang.way(way))) } } }
        @if task.status() == Status::Right { (practice.upshot(this, lang)) }
    }
}

fn actions(practice: &Practice, this: Model<Practice>, lang: Lang) -> Markup {
    let task = &practice.task;
    let is_done = task.solving().is_done();
    let take_back = this.on(Practice::undo);
    html! {
        @match task.status() {
            Status::Wrong => button.button.primary[!is_done] #take-back data-click=(take_back) { (lang.undo()) },
            Status::Right => button.button #again data-click=(take_back) { (lang.play_line_again()) },
            Status::Choosing | Status::AwaitingCoach => button.button #hint aria-keyshortcuts=(shortcuts::HINT)
                disabled[task.status() != Status::Choosing] data-click=(this.on(|practice| practice.task.ask_for_help())) { (lang.hint()) },
        }
        @if is_done { (practice.next(this, lang)) }
    }
}
