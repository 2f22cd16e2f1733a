#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::progress::Solving;
use sutja_baseball::Baseball;
use sutja_kit::{Game, Grade};
use web_sys::KeyboardEvent;

use super::lessons::CONTENTS;
use super::puzzle::Solution;
use super::quiz::Quiz;
use super::state::{Exercise, Judging, Sought};
use crate::games::baseball::guesses::{self, Marking};
use crate::games::baseball::keypad::view::Message;
use crate::games::baseball::keypad::{self, input};
use crate::games::baseball::notes::view::Grid;
use crate::games::baseball::steps::{self, Clues};
use crate::games::baseball::{help, scoreboard};
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::platform::workers;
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
    input::listen_around(this);
    let mut asking = Job::idle();
    let mut sound = scoreboard::sound::effect();
    let mut heard_slips = 0;
    move |Trainer { task, .. }| {
        input::follow(&mut task.entry);
        sound(&task.entry, Some(&[]));
        if std::mem::replace(&mut heard_slips, task.slips) < task.slips {
            Cue::REFUSAL.play();
        }
        asking.run(task.question_for_coach(), |question| async move {
            if let Some(review) = workers::ask(question).await {
                this.update(|practice| practice.task.hear(review));
            }
        });
    }
}

impl DrillView for Exercise {
    fn view(practice: &Practice, this: Model<Practice>, lang: Lang) -> Markup {
        let task = &practice.task;
        let is_done = task.solving().is_done();
        let marking = Marking {
            notes: task.notes(),
            cited_rows: task.cited_rows(),
            news: task.breach.map(|_| task.slips),
        };
        html! {
            h2 #task tabindex="-1" {
                @match &task.sought {
                    Sought::Secret(_) => (lang.find_the_secret()),
                    Sought::GoodGuess(_) => (lang.find_a_better_guess()),
                    Sought::Digits(quiz) => (lang.question(quiz.claim)),
                }
            }
            ol #guesses role="list" tabindex="0" aria-label=(lang.the_clues()) { (guesses::clues(lang, &task.clues, &marking)) }
            div #said aria-live="polite" {
                @if is_done && task.has_given_up { h3.given { (lang.here_is_the_answer()) } } @else if is_done { (practice.cheer(lang)) }
                @match &task.sought {
                    Sought::Secret(solution) => (about_puzzle(lang, task, solution)),
                    Sought::GoodGuess(judging) => (about_guess(lang, task, judging)),
                    Sought::Digits(quiz) => (about_question(lang, task, quiz)),
                }
                @if !is_done && let Some(breach) = task.breach {
                    p.fault id={ "wrong-" (task.slips) } { (lang.breach(breach, &task.clues)) }
                }
                @if let (Sought::Secret(_), Solving::Slipped) = (&task.sought, task.solving()) { (give_up(lang, this, "link")) }
                @if is_done { (practice.upshot(this, lang)) }
            }
            @match &task.sought {
                Sought::Secret(solution) if is_done => div #mound { (scoreboard::view(scoreboard::fixed_slots(&solution.answer.to_string()), html! { p { (lang.answer_was(solution.answer)) } })) },
                Sought::Digits(quiz) if !is_done => (digit_pad(lang, this, task, quiz)),
                _ if is_done => {}
                _ => (typing(lang, this, practice)),
            }
            @if is_done { div #pad { (practice.next(this, lang)) } }
        }
    }

    fn help(lang: Lang) -> Markup {
        help::practice(lang)
    }

    fn press(practice: &mut Practice, key: &KeyboardEvent) {
        match (&practice.task.sought, input::digit_of(key)) {
            _ if practice.task.solving().is_done() => {}
            (Sought::Digits(_), Some(digit)) => practice.task.pick(digit),
            (Sought::Digits(_), None) => {}
            (Sought::Secret(_) | Sought::GoodGuess(_), _) => input::press(practice, key),
        }
    }
}

fn clues(task: &Exercise) -> Clues<'_> {
    Clues {
        pool: (&task.rules).into(),
        turns: &task.clues,
    }
}

fn about_puzzle(lang: Lang, task: &Exercise, solution: &Solution) -> Markup {
    html! {
        @match solution.step_in_view() {
            _ if task.solving().is_done() => (steps::folded(lang, &solution.steps, clues(task))),
            _ if task.breach.is_some() => {}
            Some(step) => (steps::view(lang, &lang.step_number(solution.unfolded, solution.steps.len()), step, clues(task))),
            None => p.muted #legend { (lang.clue_legend()) " " (lang.hint_is_a_miss()) },
        }
    }
}

fn about_guess(lang: Lang, task: &Exercise, judging: &Judging) -> Markup {
    html! {
        @match judging {
            Judging::Unasked => @if task.is_disguised { p.muted { (lang.digits_are_renamed()) } },
            Judging::Asked(_) => (coach::waiting(lang, Baseball::NAME)),
            Judging::Judged(review) => p #tried data-grade=(review.grade.name()) {
                b { (review.turn.guess) } " " span.grade { (lang.grade(review.grade)) } " "
                @if review.grade == Grade::Good { (lang.good_enough()) } @else { (lang.why_so_graded(review)) }
            },
        }
    }
}

fn about_question(lang: Lang, task: &Exercise, quiz: &Quiz) -> Markup {
    html! {
        @if task.solving().is_done() {
            p #digits-found { b { (lang.so_it_is(&lang.facts_clause(quiz.known(), Lang::topic))) } }
            @for (number, step) in (1..).zip(&quiz.steps) {
                (steps::view(lang, &lang.step_number(number, quiz.steps.len()), step, clues(task)))
            }
        } @else {
            p.step #idea { ((CONTENTS[quiz.lesson].0)(lang)) }
            @if let Some(refutation) = lang.refutation(quiz) { p.fault id={ "wrong-" (task.slips) } { (refutation) } }
        }
    }
}

fn digit_pad(lang: Lang, this: Model<Practice>, task: &Exercise, quiz: &Quiz) -> Markup {
    html! {
        div #pad {
            p.centred.muted #to-find role="status" { (lang.digits_to_find(quiz.to_find())) }
            div #keypad role="group" aria-label=(lang.keypad()) {
                @for digit in task.rules.digits() {
                    button.button aria-pressed=(quiz.found.contains(&digit))
                        data-click=(this.on(move |practice| practice.task.pick(digit))) { (digit) }
                }
            }
            div.actions #typing { (give_up(lang, this, "button")) }
        }
    }
}

fn give_up(lang: Lang, this: Model<Practice>, class: &str) -> Markup {
    html! { button class=(class) #give-up data-click=(this.on(|practice| practice.task.give_up())) { (lang.show_answer()) } }
}

/// The scoreboard, the notes and the keys.
fn typing(lang: Lang, this: Model<Practice>, practice: &Practice) -> Markup {
    let task = &practice.task;
    let notes = Grid::new(this, practice, &task.notepad, false);
    let (count, help) = match &task.sought {
        Sought::Secret(Solution {
            unfolded, steps, ..
        }) => (
            html! { p { (lang.exactly_one_fits()) } },
            html! {
                button.button #hint aria-keyshortcuts=(shortcuts::HINT) aria-disabled=(*unfolded == steps.len()) data-click=(this.on(|practice| practice.task.unfold())) {
                    @if *unfolded == 0 { (lang.hint()) } @else { (lang.next_step()) }
                }
            },
        ),
        Sought::GoodGuess(_) | Sought::Digits(_) => (
            scoreboard::count_with(lang, &task.rules, &task.clues, None),
            give_up(lang, this, "button"),
        ),
    };
    html! {
        div #mound.over-notes[notes.is_open] { (keypad::view::typing(lang, this, &task.entry, &task.rules, count, Message::Typing)) }
        (notes.view(lang, None))
        div #pad { (keypad::view::keys(lang, this, practice, &task.entry, html! { (notes.button(lang)) (help) })) }
    }
}
