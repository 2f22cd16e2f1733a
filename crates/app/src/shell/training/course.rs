//! What a page of practice is to go through, as its address says.

use sutja_archive::progress::Progress;
use sutja_archive::{Kind, Query};
use sutja_kit::puzzle::{GENERATOR, Level, PuzzleError, PuzzleId};
use sutja_kit::text::{excerpt, number};
use sutja_kit::{Day, Seed};

use super::today;
use crate::game::Lesson;
use crate::paths;

/// The value of `mistakes` that stands for all that are due.
const DUE: &str = "due";
/// More than any review hands over.
const MOST_GIVEN: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Course {
    /// Another follows it: of the same level if `keeps_level`, and else of the player's.
    Puzzle { id: PuzzleId, keeps_level: bool },
    /// Their positions, and the place of the one in view.
    Mistakes(Vec<String>, usize),
    /// The place of the lesson among its game's, and that of the stage in view.
    Lesson(usize, usize),
}

/// Why there is nothing to show.
#[derive(Debug, PartialEq)]
pub enum Obstacle {
    Puzzle(PuzzleError),
    UnknownLesson(String),
    UnreadableMistakes,
    NothingDue,
}

impl Course {
    /// `drawn` is the seed of a new puzzle, should one be needed.
    pub fn read(
        query: &Query,
        lessons: &[Lesson],
        progress: &Progress,
        today: Day,
        drawn: Seed,
    ) -> Result<Self, Obstacle> {
        if let Some(name) = query.get("lesson") {
            let lesson = lessons
                .iter()
                .position(|(known, _)| known.eq_ignore_ascii_case(name));
            let lesson = lesson.ok_or_else(|| Obstacle::UnknownLesson(excerpt(name)))?;
            let stage = query.get("stage").and_then(number::<usize>).unwrap_or(1);
            return Ok(Self::Lesson(lesson, stage.saturating_sub(1)));
        }
        if let Some(given) = query.get("mistakes") {
            let positions: Vec<String> = if given.eq_ignore_ascii_case(DUE) {
                progress
                    .due(today)
                    .map(|mistake| mistake.position.clone())
                    .collect()
            } else {
                given
                    .split_ascii_whitespace()
                    .take(MOST_GIVEN)
                    .map(String::from)
                    .collect()
            };
            let is_any = !positions.is_empty();
            return is_any
                .then_some(Self::Mistakes(positions, 0))
                .ok_or(Obstacle::NothingDue);
        }
        let (level, seed) = (query.get("level"), query.get("seed"));
        let own_level = progress.rating().level().to_string();
        let id = PuzzleId::read(
            query.get("generator").unwrap_or("1"),
            // A seed must name one puzzle, whoever opens it.
            level.unwrap_or(if seed.is_some() { "1" } else { &own_level }),
            seed.unwrap_or(drawn.as_str()),
        );
        let id = id.map_err(Obstacle::Puzzle)?;
        Ok(match seed {
            Some(_) => Self::Puzzle {
                id,
                keeps_level: query.get("run") == Some("level"),
            },
            None => Self::Puzzle {
                id: left_open(progress, id.level).unwrap_or(id),
                keeps_level: level.is_some(),
            },
        })
    }

    /// The address at which a reload goes on.
    pub fn query(&self, lessons: &[Lesson]) -> Query {
        match self {
            Self::Puzzle { id, keeps_level } => {
                puzzle_query(id).with("run", keeps_level.then_some("level"))
            }
            Self::Mistakes(..) => only("mistakes", DUE),
            Self::Lesson(lesson, stage) => {
                only("lesson", lessons[*lesson].0).with("stage", Some(&(stage + 1).to_string()))
            }
        }
    }
}

/// The latest puzzle of this level that is unfinished, and not a day's.
pub fn left_open(progress: &Progress, level: Level) -> Option<PuzzleId> {
    let open = progress
        .attempts
        .iter()
        .filter(|attempt| !attempt.solving.is_done());
    let mut ids = open.map(|attempt| &attempt.id);
    ids.rfind(|id| id.level == level && today::day_of(id).is_none())
        .cloned()
}

fn only(key: &str, value: &str) -> Query {
    Query::default().with(key, Some(value))
}

pub fn puzzle_query(id: &PuzzleId) -> Query {
    only("generator", &GENERATOR.to_string())
        .with("level", Some(&id.level.to_string()))
        .with("seed", Some(id.seed.as_str()))
}

/// Endless puzzles of one level, or with `None` of the player's.
pub fn run_path(kind: Kind, level: Option<Level>) -> String {
    let level = level.map(|level| level.to_string());
    paths::practice(kind, Query::default().with("level", level.as_deref()))
}

pub fn lesson_path(kind: Kind, name: &str) -> String {
    paths::practice(kind, only("lesson", name))
}

pub fn due_path(kind: Kind) -> String {
    paths::practice(kind, only("mistakes", DUE))
}

/// Following it keeps these positions as mistakes, and goes through them.
pub fn mistakes_path(kind: Kind, positions: &[String]) -> String {
    paths::practice(kind, only("mistakes", &positions.join(" ")))
}
