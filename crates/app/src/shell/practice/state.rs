use sutja_archive::progress::{Attempt, Progress, Solving};
use sutja_archive::{Listed, Query};
use sutja_kit::puzzle::PuzzleId;
use sutja_kit::{Day, Seed};

use super::course::{self, Course, Obstacle};
use super::today;
use crate::game::GameUi;

/// One thing to do in a game: a puzzle, a missed moment, or a stage of a lesson.
pub trait Drill: Sized + 'static {
    type Game: GameUi;

    fn puzzle(id: &PuzzleId) -> Self;

    /// As it was played if `disguise` is 0. `None` if `position` is none that could be played on.
    fn mistake(position: &str, disguise: u32) -> Option<Self>;

    /// How many stages the lesson at this place in `LESSONS` has.
    fn stages(lesson: usize) -> usize;

    fn stage(lesson: usize, stage: usize) -> Option<Self>;

    fn solving(&self) -> Solving;

    /// What a puzzle needs to go on where it is.
    fn work(&self) -> String;

    fn resume(&mut self, attempt: &Attempt);
}

/// A course, with the task in view.
pub struct Trainer<T> {
    pub course: Course,
    pub task: T,
    pub progress: Progress,
    /// Counts the tasks shown.
    pub serial: usize,
    /// The task as the progress last had it.
    noted: Option<(Solving, String)>,
    /// The next puzzle, made while the player looks at a solved one.
    upcoming: Option<(PuzzleId, T)>,
}

impl<T: Drill> Trainer<T> {
    pub fn open(
        query: &Query,
        mut progress: Progress,
        today: Day,
        drawn: Seed,
    ) -> Result<Self, Obstacle> {
        let mut course = Course::read(query, T::Game::LESSONS, &progress, today, drawn)?;
        match &mut course {
            Course::Puzzle { .. } => {}
            Course::Mistakes(positions, place) => {
                positions.retain(|position| T::mistake(position, 0).is_some());
                *place = (*place).min(positions.len().saturating_sub(1));
                for position in positions {
                    progress.keep_mistake(position, today);
                }
            }
            Course::Lesson(lesson, stage) => *stage = (*stage).min(T::stages(*lesson) - 1),
        }
        let task = Self::task(&course, &progress).ok_or(Obstacle::UnreadableMistakes)?;
        let mut trainer = Self {
            course,
            task,
            progress,
            serial: 0,
            noted: None,
            upcoming: None,
        };
        trainer.catch_up();
        Ok(trainer)
    }

    fn task(course: &Course, progress: &Progress) -> Option<T> {
        match course {
            Course::Puzzle { id, .. } => Some(T::puzzle(id)),
            Course::Mistakes(positions, place) => {
                let position = positions.get(*place)?;
                T::mistake(position, progress.mistake(position)?.changes)
            }
            Course::Lesson(lesson, stage) => T::stage(*lesson, *stage),
        }
    }

    pub fn puzzle(&self) -> Option<&PuzzleId> {
        match &self.course {
            Course::Puzzle { id, .. } => Some(id),
            Course::Mistakes(..) | Course::Lesson(..) => None,
        }
    }

    /// The day whose puzzle this is, and its place among the three.
    pub fn daily(&self) -> Option<(Day, usize)> {
        let id = self.puzzle()?;
        let day = today::day_of(id)?;
        let is_this = |(kind, other): &_| *kind == T::Game::KIND && other == id;
        Some((day, today::puzzles(day).iter().position(is_this)?))
    }

    /// The place of the task in view and the number of all, where they have an end.
    pub fn way(&self) -> Option<(usize, usize)> {
        match &self.course {
            Course::Puzzle { .. } => self
                .daily()
                .map(|(day, place)| (place, today::puzzles(day).len())),
            Course::Mistakes(positions, place) => Some((*place, positions.len())),
            Course::Lesson(lesson, stage) => Some((*stage, T::stages(*lesson))),
        }
    }

    pub fn is_last(&self) -> bool {
        self.way().is_some_and(|(place, count)| place + 1 == count)
    }

    /// Whether the task has changed since [`Self::note`].
    pub fn has_news(&self) -> bool {
        self.noted != Some((self.task.solving(), self.task.work()))
    }

    /// Takes in what is `stored`, which other tabs may have added to.
    pub fn hear(&mut self, stored: Progress) {
        self.progress = stored.merged(std::mem::take(&mut self.progress));
    }

    /// Brings the task up to what the progress has of it.
    pub fn catch_up(&mut self) {
        let attempt = self
            .puzzle()
            .and_then(|id| self.progress.attempt(id))
            .cloned();
        if let Some(attempt) = attempt {
            if (attempt.solving, &attempt.work) != (self.task.solving(), &self.task.work()) {
                self.task.resume(&attempt);
            }
            self.noted = Some((self.task.solving(), self.task.work()));
        }
    }

    /// Brings the progress up to the task.
    pub fn note(&mut self, today: Day) {
        let solving = self.task.solving();
        let earlier = self.noted.replace((solving, self.task.work()));
        let was_open = earlier.is_none_or(|(earlier, _)| earlier == Solving::Begun);
        match &self.course {
            Course::Puzzle { id, .. } => self.progress.note(Self::attempt(id, &self.task)),
            Course::Mistakes(positions, place) => {
                if was_open && let Some(is_right) = solving.went_right() {
                    self.progress
                        .keep_mistake(&positions[*place], today)
                        .answer(is_right, today);
                }
            }
            Course::Lesson(lesson, _) => {
                if solving.is_done() && self.is_last() {
                    self.progress.learn(T::Game::LESSONS[*lesson].0);
                }
            }
        }
    }

    /// The mistake in view is not to come back.
    pub fn dismiss(&mut self, today: Day) {
        if let Course::Mistakes(positions, place) = &self.course {
            self.progress
                .keep_mistake(&positions[*place], today)
                .dismiss(today);
        }
    }

    fn next_puzzle(&self, drawn: Seed) -> Option<(PuzzleId, T)> {
        let level = match &self.course {
            Course::Puzzle { id, keeps_level } if *keeps_level => id.level,
            Course::Puzzle { .. } => self.progress.rating().level(),
            Course::Mistakes(..) | Course::Lesson(..) => return None,
        };
        let id = course::next_id(&self.progress, level, drawn);
        let task = T::puzzle(&id);
        Some((id, task))
    }

    /// Makes the next puzzle and notes it as begun, so that neither is waited for on its turn.
    pub fn prepare(&mut self, drawn: Seed) {
        self.upcoming = self.next_puzzle(drawn);
        if let Some((id, task)) = &self.upcoming
            && self.progress.attempt(id).is_none()
        {
            self.progress.note(Self::attempt(id, task));
        }
    }

    fn attempt(id: &PuzzleId, task: &T) -> Attempt {
        Attempt {
            id: id.clone(),
            solving: task.solving(),
            work: task.work(),
        }
    }

    pub fn go_on(&mut self, drawn: Seed) {
        // Another tab may have solved it since.
        let is_solved = |id: &_| (self.progress.attempt(id)).is_some_and(|at| at.solving.is_done());
        let upcoming = self.upcoming.take().filter(|(id, _)| !is_solved(id));
        let mut course = self.course.clone();
        let task = match &mut course {
            Course::Puzzle { id, .. } => {
                let next = upcoming.or_else(|| self.next_puzzle(drawn));
                next.map(|(next, task)| {
                    *id = next;
                    task
                })
            }
            Course::Mistakes(_, place) | Course::Lesson(_, place) => {
                *place += 1;
                Self::task(&course, &self.progress)
            }
        };
        if let Some(task) = task {
            self.course = course;
            self.task = task;
            self.serial += 1;
            self.noted = None;
            self.catch_up();
        }
    }
}
