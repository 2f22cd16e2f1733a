//! The day's puzzles and the mistakes that are due, on home and on Practice.

use maud::{Markup, html};
use sutja_archive::Kind;
use sutja_archive::progress::{Progress, Solving};
use sutja_kit::Day;
use sutja_kit::puzzle::PuzzleId;

use super::course;
use super::today::{LEVELS, kinds, puzzles};
use crate::paths;
use crate::words::Lang;

/// How a day's practice stands.
#[derive(Default)]
pub struct Agenda {
    pub puzzles: [Solving; LEVELS.len()],
    /// The games that have mistakes due, with how many.
    pub due: Vec<(Kind, usize)>,
}

impl Agenda {
    pub fn new(day: Day, progress: impl Fn(Kind) -> Progress) -> Self {
        let mut agenda = Self::default();
        for kind in kinds() {
            let progress = progress(kind);
            for (solving, (of, id)) in agenda.puzzles.iter_mut().zip(puzzles(day)) {
                if of == kind
                    && let Some(attempt) = progress.attempt(&id)
                {
                    *solving = attempt.solving;
                }
            }
            let due = progress.due(day).count();
            agenda.due.extend((due > 0).then_some((kind, due)));
        }
        agenda
    }

    /// A first frame knows no `day`, and leads to Practice.
    pub fn view(&self, lang: Lang, day: Option<Day>, link: &dyn Fn(&str) -> String) -> Markup {
        let puzzles = day.map(puzzles).unwrap_or_default();
        let path = |(kind, id): &(Kind, PuzzleId)| paths::practice(*kind, course::puzzle_query(id));
        html! {
            section.card #today {
                h2 { (lang.todays_puzzles()) }
                @for (place, solving) in self.puzzles.iter().enumerate() {
                    @let puzzle = puzzles.get(place);
                    @let is_next = !solving.is_done() && self.puzzles[..place].iter().all(|earlier| earlier.is_done());
                    a.button.solved[solving.is_done()].next[is_next] href=(link(&puzzle.map_or(paths::PRACTICE.into(), path))) {
                        (lang.level(LEVELS[place])) " "
                        small { @if let Some((kind, _)) = puzzle { (lang.game_name(*kind)) } }
                        @if solving.is_done() { i role="img" aria-label=(lang.is_solved()) { "✓" } }
                    }
                }
                @for &(kind, count) in &self.due {
                    a.button.due href=(link(&course::due_path(kind))) { (lang.mistakes_due(lang.game_name(kind), count)) }
                }
            }
        }
    }
}
