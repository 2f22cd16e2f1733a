#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::progress::Solving;
use sutja_archive::{Kind, Listed};
use sutja_kit::Seed;
use web_sys::{HtmlElement, KeyboardEvent};

use super::course::{self, Course, Obstacle};
use super::state::{Drill, Trainer};
use super::{stored, today};
use crate::game::GameUi;
use crate::paths;
use crate::platform::browser::{self, after_paint, by_id, sleep, today};
use crate::platform::language::lang;
use crate::platform::store::list::PRACTICE;
use crate::platform::task::Job;
use crate::platform::ui::{self, Model};
use crate::shell::feel::Cue;
use crate::shell::screen::{self, Screen};
use crate::shell::sharing::state::Offer;
use crate::shell::{controls, dialog, links, sharing, shortcuts};
use crate::words::{Lang, Word};

/// The id of the control that leads on from a finished task.
const NEXT: &str = "go-on-next";
/// Long enough for the last move's animation to be under way.
const PREPARE_AFTER_MILLIS: i32 = 100;

/// How a game shows its tasks.
pub trait DrillView: Drill {
    fn view(trainer: &Trainer<Self>, this: Model<Trainer<Self>>, lang: Lang) -> Markup;

    fn press(trainer: &mut Trainer<Self>, key: &KeyboardEvent);

    fn help(lang: Lang) -> Markup;
}

pub fn drawn() -> Seed {
    browser::random().into()
}

/// Shows what the address asks for. `make_effect` gives the game's own effect.
pub fn start<T: DrillView, E: FnMut(&mut Trainer<T>) + 'static>(
    make_effect: fn(Model<Trainer<T>>) -> E,
) {
    let kind = T::Game::KIND;
    let this = match Trainer::<T>::open(&browser::query(), stored::read(kind), today(), drawn()) {
        Ok(trainer) => Model::new(trainer),
        Err(obstacle) => return refuse(obstacle, course::run_path(kind, None), Lang::to_puzzles),
    };
    PRACTICE.follow(move || {
        this.update(|trainer| {
            trainer.hear(stored::read(kind));
            trainer.catch_up();
        });
    });
    let mut own_effect = make_effect(this);
    let mut shown = None;
    let mut preparing = Job::idle();
    screen::show(this, move |trainer| {
        own_effect(trainer);
        if trainer.has_news() {
            save(trainer, |trainer| trainer.note(today()));
        }
        let is_done = trainer.task.solving().is_done();
        let earlier = shown.replace((trainer.serial, is_done));
        if earlier != shown {
            links::replace_query(trainer.course.query(T::Game::LESSONS));
            if is_done {
                ui::focus(NEXT);
            }
            if earlier == Some((trainer.serial, false)) {
                Cue::FEAT.play();
            }
        }
        preparing.run(
            (is_done && trainer.way().is_none()).then_some(trainer.serial),
            |_| async move {
                after_paint().await;
                sleep(PREPARE_AFTER_MILLIS).await;
                this.update(|trainer| save(trainer, |trainer| trainer.prepare(drawn())));
            },
        );
    });
}

fn go_on<T: Drill>(trainer: &mut Trainer<T>) {
    // Before its button goes, which with the focus on it would cost a whole layout.
    let _ = by_id::<HtmlElement>("task").map(|task| task.focus());
    trainer.go_on(drawn());
}

fn save<T: Drill>(trainer: &mut Trainer<T>, change: fn(&mut Trainer<T>)) {
    if !stored::is_as_written(T::Game::KIND) {
        trainer.hear(stored::read(T::Game::KIND));
    }
    change(trainer);
    stored::write(T::Game::KIND, &trainer.progress);
}

impl<T: DrillView> Screen for Trainer<T> {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        html! {
            @if let Some((place, count)) = self.way() {
                @let done = place + usize::from(self.task.solving().is_done());
                div #way role="img" aria-label=(lang.task_of(place + 1, count)) {
                    @for part in 0..count { i.done[part < done].current[part == place] {} }
                }
            }
            (T::view(self, this, lang))
        }
    }

    fn context(&self, lang: Lang) -> Option<String> {
        let parts = match &self.course {
            Course::Puzzle { id, .. } => match self.daily() {
                Some((day, _)) => [lang.date(day), lang.level(id.level)],
                None => [lang.a_puzzle().into(), lang.level(id.level)],
            },
            Course::Mistakes(..) => return Some(lang.own_mistakes().into()),
            Course::Lesson(lesson, _) => [
                lang.a_lesson().into(),
                (T::Game::LESSONS[*lesson].1)(lang).into(),
            ],
        };
        Some(parts.join(" · "))
    }

    fn actions(&self, this: Model<Self>, lang: Lang) -> Markup {
        html! {
            @if self.puzzle().is_some() { (sharing::view::button(lang, this.on(|trainer| trainer.share()))) }
            (controls::help_button(lang, ui::on(|| dialog::open_help(T::help))))
        }
    }

    fn press(&mut self, key: &KeyboardEvent) {
        T::press(self, key);
    }
}

impl<T: Drill> Trainer<T> {
    fn share(&self) {
        if let Some(id) = self.puzzle() {
            let path = paths::practice(T::Game::KIND, course::puzzle_query(id));
            let title = lang().shared_puzzle(T::Game::name(lang()), id.level);
            let text = format!("{title}\n{}{path}", links::public_root());
            sharing::view::show(vec![Offer::new(
                Lang::share_puzzle,
                Lang::share_puzzle_means,
                text,
            )]);
        }
    }

    pub fn cheer(&self, lang: Lang) -> Markup {
        html! { h3 { @if self.task.solving() == Solving::Clean { (lang.solved_at_once()) } @else { (lang.solved_with_help()) } } }
    }

    /// What a finished task comes to: the rating, a mistake's return, or a lesson's end.
    pub fn upshot(&self, this: Model<Self>, lang: Lang) -> Markup {
        html! {
            p #upshot {
                @match &self.course {
                    Course::Puzzle { id, .. } => {
                        (lang.puzzle_rating(self.progress.rating().0))
                        @match self.progress.rating_gain(id) {
                            0 => {}
                            gain @ 1.. => { " " b { "+" (gain) } }
                            loss => { " " b.fault { "−" (-loss) } }
                        }
                    }
                    Course::Mistakes(positions, place) => {
                        @let kept = self.progress.mistake(&positions[*place]);
                        @let wait = kept.and_then(|mistake| mistake.days_to_go(today()));
                        (lang.comes_back(wait))
                        @if wait.is_some() {
                            " " button.link data-click=(this.on(|trainer| save(trainer, |trainer| trainer.dismiss(today())))) { (lang.dismiss_mistake()) }
                        }
                    }
                    Course::Lesson(..) => @if self.is_last() { b { (lang.lesson_done()) } },
                }
            }
        }
    }

    /// The button that leads on from a finished task.
    pub fn next(&self, this: Model<Self>, lang: Lang) -> Markup {
        let kind = T::Game::KIND;
        let elsewhere = match (&self.course, self.daily()) {
            (_, Some((day, place))) => Some(match today::puzzles(day).get(place + 1) {
                Some((kind, id)) => (
                    paths::practice(*kind, course::puzzle_query(id)),
                    lang.next_puzzle(),
                ),
                None => (course::run_path(kind, None), lang.more_puzzles()),
            }),
            _ if !self.is_last() => None,
            (Course::Lesson(lesson, _), _) => Some(match T::Game::LESSONS.get(lesson + 1) {
                Some((name, _)) => (course::lesson_path(kind, name), lang.next_lesson()),
                None => (course::run_path(kind, None), lang.to_puzzles()),
            }),
            (Course::Mistakes(..) | Course::Puzzle { .. }, _) => {
                Some((paths::PRACTICE.into(), lang.all_done()))
            }
        };
        html! {
            @match elsewhere {
                Some((path, label)) => a.button.primary id=(NEXT) aria-keyshortcuts=(shortcuts::NEW_GAME) href=(links::link(&path)) { (label) },
                None => button.button.primary id=(NEXT) aria-keyshortcuts=(shortcuts::NEW_GAME) data-click=(this.on(go_on)) {
                    @if self.puzzle().is_some() { (lang.next_puzzle()) } @else { (lang.next_task()) }
                },
            }
        }
    }
}

/// The button with which a review ends. With no mistake to practise, it leads to the puzzles.
pub fn practise_these(lang: Lang, kind: Kind, positions: &[String]) -> Markup {
    let (path, label) = match positions.len() {
        0 => (course::run_path(kind, None), lang.to_puzzles().into()),
        count => (
            course::mistakes_path(kind, positions),
            lang.practise_these(count),
        ),
    };
    html! { a.button.primary #practise href=(links::link(&path)) { (label) } }
}

/// Says why the address leads to nothing, and offers the page at `path` instead.
pub fn refuse(obstacle: Obstacle, path: String, label: Word) {
    screen::show(
        Model::new(Refusal {
            obstacle,
            path,
            label,
        }),
        |_| {},
    );
}

struct Refusal {
    obstacle: Obstacle,
    path: String,
    label: Word,
}

impl Screen for Refusal {
    fn view(&self, _: Model<Self>, lang: Lang) -> Markup {
        html! {
            section.card #no-task {
                p role="alert" { (lang.obstacle(&self.obstacle)) }
                a.button.primary href=(links::link(&self.path)) { ((self.label)(lang)) }
            }
        }
    }
}
