//! Hints and autoplay.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_kit::Game;
use sutja_twenty48::Twenty48;
use sutja_twenty48_engine::Advice;

use super::state::{Coaching, Play, Speed};
use super::view::{COACH_PARTS, CoachParts};
use crate::games::twenty48::board::{DIRECTIONS, Slider};
use crate::games::twenty48::coach::comparison;
use crate::platform::browser::sleep;
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::platform::workers;
use crate::shell::{coach, dialog};
use crate::words::Lang;

pub fn effect(this: Model<Play>) -> impl FnMut(&mut Play) {
    COACH_PARTS.set(Some(CoachParts {
        held_up,
        why,
        graded_directions,
        autoplay_buttons,
        advice_in_words: Lang::advice_in_words,
    }));
    let mut hinting = Job::idle();
    let mut choosing = Job::idle();
    let mut pausing = Job::idle();
    move |play| {
        // Asking again is what restarts a coach that has failed.
        let asked = play.hint_question().zip(Some(play.hints_asked));
        hinting.run(asked, |(question, _)| async move {
            let advice = workers::ask(question).await;
            this.update(|play| play.hear_hint(advice));
        });
        let is_behind_dialog = dialog::is_open() || play.to_open.is_some();
        let asked = if is_behind_dialog {
            None
        } else {
            play.autoplay_question()
        };
        choosing.run(asked, |question| async move {
            let chosen = workers::ask(question).await;
            this.update(|play| play.hear_move(chosen));
        });
        let millis = play.speed.pause_millis();
        let is_pausing = matches!(play.coaching, Coaching::Pausing);
        pausing.run(is_pausing.then_some(()), |()| async move {
            sleep(millis).await;
            this.update(|play| play.coaching = Coaching::Choosing);
        });
    }
}

pub fn speed_name(lang: Lang, speed: Speed) -> &'static str {
    match speed {
        Speed::Slow => lang.animation_slow(),
        Speed::Normal => lang.animation_normal(),
        Speed::Fast => lang.animation_fast(),
        Speed::Flat => lang.speed_flat_out(),
    }
}

fn held_up(lang: Lang) -> Markup {
    html! {
        @if coach::is_held_up(Twenty48::NAME) { div #held-up { (coach::waiting(lang, Twenty48::NAME)) } }
    }
}

/// The live region says the same aloud.
fn why(lang: Lang, advice: &Advice) -> Markup {
    html! {
        div #held-up.why aria-hidden="true" {
            @if let Some(best) = advice.best {
                p {
                    b { (comparison::arrow(lang, best)) }
                    @if advice.goal.is_some() { small { (lang.outlook_title(advice.goal)) " " b { (lang.chance(advice.outlook())) } } }
                }
            }
            p { (lang.merit(advice, None)) }
        }
    }
}

fn graded_directions(lang: Lang, this: Model<Play>, advice: &Advice) -> Markup {
    html! {
        @for direction in DIRECTIONS {
            button class={ "button " (direction.name()) } data-grade=(comparison::grade_name(advice, direction))
                data-click=(this.on(move |play| play.slide(direction))) {
                span.unseen { (lang.direction(direction)) ": " } (comparison::appraisal(lang, advice, direction, false))
            }
        }
    }
}

fn autoplay_buttons(lang: Lang, this: Model<Play>, speed: Speed) -> Markup {
    html! {
        button.button #change-speed data-click=(this.on(|play| play.speed = play.speed.next())) {
            (lang.speed()) ": " (speed_name(lang, speed))
        }
        button.button.primary #take-over data-click=(this.on(|play| play.coaching = Coaching::Nothing)) {
            (lang.take_over())
        }
    }
}
