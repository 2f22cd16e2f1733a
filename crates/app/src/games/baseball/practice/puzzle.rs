//! A puzzle's answer, and how much of its solution is shown.

use sutja_baseball::{Clue, Guess, Turn};
use sutja_baseball_engine::{Puzzle, Step};

pub struct Solution {
    pub answer: Guess,
    pub steps: Vec<Step>,
    /// How many steps have been shown.
    pub unfolded: usize,
}

/// A row that an answer does not fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Breach {
    pub answer: Guess,
    pub row: usize,
    /// What the row's result would be, were that the secret.
    pub would_be: Clue,
}

impl Solution {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            answer: puzzle.answer,
            steps: puzzle.steps(),
            unfolded: 0,
        }
    }

    pub fn step_in_view(&self) -> Option<&Step> {
        self.steps.get(self.unfolded.checked_sub(1)?)
    }
}

impl Breach {
    /// The first, unless `answer` fits them all.
    pub fn find(answer: Guess, clues: &[Turn]) -> Option<Self> {
        clues.iter().enumerate().find_map(|(row, turn)| {
            let would_be = Clue::score(answer, turn.guess);
            (would_be != turn.clue).then_some(Self {
                answer,
                row,
                would_be,
            })
        })
    }
}
