#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_baseball::Rules;
use sutja_kit::puzzle::{Level, PuzzleId};

use super::state::Worksheet;
use crate::games::baseball::guesses::{self, Marking};
use crate::games::baseball::steps::Clues;
use crate::paths;
use crate::platform::browser::{self, window};
use crate::platform::ui::{Model, on};
use crate::shell::controls::{Choice, choices};
use crate::shell::links;
use crate::shell::practice::course::{self, Obstacle};
use crate::shell::practice::view::{drawn, refuse};
use crate::shell::screen::{self, Screen};
use crate::words::Lang;

pub fn start() {
    let sheet = match course::read_id(&browser::query(), &drawn()) {
        Ok(id) => Worksheet::new(id),
        Err(error) => {
            return refuse(
                Obstacle::Puzzle(error),
                paths::WORKSHEET.into(),
                Lang::new_worksheet,
            );
        }
    };
    let mut in_address = None;
    screen::show(Model::new(sheet), move |Worksheet { id, .. }| {
        if in_address.replace(id.clone()).as_ref() != Some(id) {
            links::replace_query(course::puzzle_query(id));
        }
    });
}

impl Screen for Worksheet {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        let draw = |level| {
            this.on(move |sheet| {
                *sheet = Self::new(PuzzleId {
                    level,
                    seed: drawn(),
                })
            })
        };
        let levels = Level::ALL.map(|level| Choice {
            label: level.to_string(),
            chosen: level == self.id.level,
            choose: draw(level),
        });
        let heading = |title: &str| {
            html! {
                h2 { (title) " " small { (lang.level(self.id.level)) " · " (lang.sheet_number(self.number())) } }
            }
        };
        let pool = (&Rules::default()).into();
        html! {
            div #choosing {
                (choices("level", lang.difficulty(), &levels))
                div.buttons {
                    button.button data-click=(draw(self.id.level)) { (lang.other_puzzles()) }
                    button.button.primary data-click=(on(|| _ = window().print())) { (lang.print()) }
                }
            }
            section.card.page #questions {
                header { (heading(lang.sheet_title())) p.blank { (lang.pupils_name()) } }
                p { (lang.sheet_rules()) }
                ol role="list" {
                    @for (number, (puzzle, _)) in (1..).zip(&self.puzzles) {
                        li {
                            h3 { (number) }
                            ol.clues role="list" aria-label=(lang.the_clues()) { (guesses::clues(lang, &puzzle.clues, &Marking::default())) }
                            div.working aria-hidden="true" {
                                @for _ in puzzle.answer.digits() { p { @for digit in 1..=9 { span { (digit) } } } }
                                @for _ in puzzle.answer.digits() { i {} }
                            }
                        }
                    }
                }
            }
            section.card.page #answers {
                (heading(lang.sheet_answers()))
                div {
                    @for (number, (puzzle, steps)) in (1..).zip(&self.puzzles) {
                        h3 { (lang.sheet_answer(number, puzzle.answer)) }
                        ol { @for step in steps { li { (lang.step_sentence(step, Clues { pool, turns: &puzzle.clues })) } } }
                    }
                }
            }
        }
    }
}
