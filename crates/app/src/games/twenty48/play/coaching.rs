//! Hints and autoplay.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_kit::Game;
use sutja_twenty48::Twenty48;
use sutja_twenty48_engine::Advice;

use super::state::{Coaching, Play, Speed};
use super::view::{COACH_PARTS, CoachParts};
use crate::games::twenty48::board::{DIRECTIONS, Slider};
use crate::games::twenty48::coach::{comparison, tables};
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
        advice_in_words: Lang::advice_aloud,
    }));
    let mut hinting = Job::idle();
    let mut choosing = Job::idle();
    let mut pausing = Job::idle();
    move |play| {
        // Asking again is what restarts a coach that has failed.
        let asked = play.hint_question().zip(Some(play.hints_asked));
        hinting.run(asked, |(question, _)| async move {
            let advice = tables::advise(question.0).await;
            this.update(|play| play.hear_hint(advice));
        });
        let is_behind_dialog = dialog::is_open() || play.to_open.is_some();
        let asked = if is_behind_dialog {
            None
        } else {
            play.autoplay_question()
        };
        choosing.run(asked, |question| async move {
            tables::prepare(question.board).await;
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

/// Autoplay never skips a table. Taking over is the way to stop it.
fn held_up(lang: Lang, is_autoplay: bool) -> Markup {
    html! {
        @if coach::is_held_up(Twenty48::NAME) { div #held-up { (coach::waiting(lang, Twenty48::NAME)) } }
        @else if let Some(progress) = tables::progress(lang, !is_autoplay) { div.thinking #held-up { (progress) } }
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
                    @match advice.exact().map(|exact| exact.chance(best)) {
                        Some(Some(chance)) => b { (lang.exact_chance(chance)) },
                        Some(None) => small { (lang.shifts_chain()) },
                        None => {}
                    }
                }
            }
            p {
                @if let Some(exact) = advice.exact() { (lang.exact_means(exact.tile)) }
                @else if let Some(excuse) = lang.endgame_excuse(advice) { (excuse) }
                @else { (lang.merit(advice, None)) }
            }
        }
    }
}

fn graded_directions(lang: Lang, this: Model<Play>, advice: &Advice) -> Markup {
    html! {
        @for direction in DIRECTIONS {
            button class={ "button " (direction.name()) @if advice.exact().and_then(|exact| exact.chance(direction)).is_some() { " exact" } } data-grade=(comparison::grade_name(advice, direction))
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
