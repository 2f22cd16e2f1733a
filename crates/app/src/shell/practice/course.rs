//! What a page of practice is to go through, as its address says.

use sutja_archive::progress::{Attempt, Progress};
use sutja_archive::{Kind, Query};
use sutja_kit::puzzle::{GENERATOR, Level, PuzzleError, PuzzleId};
use sutja_kit::text::{excerpt, number};
use sutja_kit::{Day, Seed};

use super::today;
use crate::game::Lesson;
use crate::paths;

/// The value of `mistakes` that stands for all that are due.
const DUE: &str = "due";
/// In one sitting, and more than any review hands over.
const MOST_MISTAKES: usize = 10;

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
        let stage = query.get("stage").and_then(number::<usize>);
        let place = stage.unwrap_or(1).saturating_sub(1);
        if let Some(name) = query.get("lesson") {
            let lesson = lessons
                .iter()
                .position(|(known, _)| known.eq_ignore_ascii_case(name));
            let lesson = lesson.ok_or_else(|| Obstacle::UnknownLesson(excerpt(name)))?;
            return Ok(Self::Lesson(lesson, place));
        }
        if let Some(given) = query.get("mistakes") {
            let positions: Vec<&str> = if given.eq_ignore_ascii_case(DUE) {
                progress
                    .due(today)
                    .map(|mistake| &*mistake.position)
                    .collect()
            } else {
                given.split_ascii_whitespace().collect()
            };
            if positions.is_empty() {
                return Err(Obstacle::NothingDue);
            }
            let positions = positions.into_iter().take(MOST_MISTAKES).map(String::from);
            return Ok(Self::Mistakes(positions.collect(), place));
        }
        let id = read_id(query, &drawn).map_err(Obstacle::Puzzle)?;
        Ok(match (query.get("seed"), query.get("level")) {
            (Some(_), _) => Self::Puzzle {
                id,
                keeps_level: query.get("run") == Some("level"),
            },
            (None, chosen) => {
                let keeps_level = chosen.is_some();
                let level = if keeps_level {
                    id.level
                } else {
                    progress.rating().level()
                };
                let id = next_id(progress, level, drawn);
                Self::Puzzle { id, keeps_level }
            }
        })
    }

    /// The address at which a reload goes on.
    pub fn query(&self, lessons: &[Lesson]) -> Query {
        let at = |query: Query, place: &usize| query.with("stage", Some(&(place + 1).to_string()));
        match self {
            Self::Puzzle { id, keeps_level } => {
                puzzle_query(id).with("run", keeps_level.then_some("level"))
            }
            Self::Mistakes(positions, place) => at(only("mistakes", &positions.join(" ")), place),
            Self::Lesson(lesson, place) => at(only("lesson", lessons[*lesson].0), place),
        }
    }
}

/// Undoes [`puzzle_query`]. What the query leaves out is version 1, level 1 and the `drawn` seed.
pub fn read_id(query: &Query, drawn: &Seed) -> Result<PuzzleId, PuzzleError> {
    let [generator, level] = ["generator", "level"].map(|key| query.get(key).unwrap_or("1"));
    PuzzleId::read(
        generator,
        level,
        query.get("seed").unwrap_or(drawn.as_str()),
    )
}

/// The latest puzzle of this level that was left open and is not a day's, or else a new one.
pub fn next_id(progress: &Progress, level: Level, drawn: Seed) -> PuzzleId {
    let is_waiting = |Attempt { id, solving, .. }: &&Attempt| {
        !solving.is_done() && id.level == level && today::day_of(id).is_none()
    };
    let waiting = progress.attempts.iter().rfind(is_waiting);
    waiting.map_or(PuzzleId { level, seed: drawn }, |attempt| {
        attempt.id.clone()
    })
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
