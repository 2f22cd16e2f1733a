//! Puzzles: a few clues that leave one secret.
//!
//! Links name them, so `tests/puzzles-1.golden` holds this file and the reasoner's tallies to version 1.

use std::iter::repeat_with;
use std::ops::RangeInclusive;

use sutja_baseball::{Clue, Guess, Pool, Rules, Turn};
use sutja_kit::Roll;
use sutja_kit::puzzle::{Level, PuzzleId};

use crate::contradiction::fits;
use crate::reasoner::{left_open, solution, solves};
use crate::{Deduction, Step};

/// By level.
const HARDEST: [Deduction; Level::ALL.len()] = [
    Deduction::AllHits,
    Deduction::StrikeLeft,
    Deduction::Counting,
    Deduction::Comparing,
    Deduction::Suppose,
];
/// By level: the cells of the notes that easier deductions must leave open, so that a lucky try
/// is no way round the level's own.
const LEAST_OPEN: [usize; Level::ALL.len()] = [0, 8, 12, 22, 30];
const CLUES: RangeInclusive<usize> = 3..=5;
/// How many guesses are made at a secret before the spare ones are taken away.
const DRAWN: usize = 8;

/// A puzzle under the default rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Without any one of them, more secrets would fit.
    pub clues: Vec<Turn>,
    /// The only secret that fits them.
    pub answer: Guess,
}

impl Puzzle {
    /// The one puzzle that `id` names.
    pub fn new(id: &PuzzleId) -> Self {
        let mut roll = id.roll();
        loop {
            if let Some(puzzle) = Self::draw(id.level, &mut roll) {
                return puzzle;
            }
        }
    }

    /// The hardest deduction that a puzzle of this level needs.
    pub fn hardest(level: Level) -> Deduction {
        HARDEST[level.index()]
    }

    /// Its solution.
    pub fn steps(&self) -> Vec<Step> {
        solution(pool(), &self.clues)
    }

    fn draw(level: Level, roll: &mut Roll) -> Option<Self> {
        let mut draw = || Rules::default().draw_secret(roll);
        let answer = draw();
        let guesses = repeat_with(draw).take(DRAWN);
        let mut clues: Vec<Turn> = (guesses
            .map(|guess| Turn::new(guess, Clue::score(answer, guess))))
        .filter(|turn| !turn.clue.is_home_run() && (level.index() < 2 || !is_foothold(turn)))
        .collect();
        let is_solved = |clues: &[Turn], level| solves(pool(), clues, Self::hardest(level));
        if !is_solved(&clues, level) {
            return None;
        }
        for row in (0..clues.len()).rev() {
            let spare = clues.remove(row);
            if !is_solved(&clues, level) {
                clues.insert(row, spare);
            }
        }
        let is_of_level = match Level::ALL[..level.index()].last() {
            Some(&easier) => {
                left_open(pool(), &clues, Self::hardest(easier)) >= LEAST_OPEN[level.index()]
            }
            None => clues.iter().any(is_foothold),
        };
        (CLUES.contains(&clues.len()) && is_of_level && are_all_needed(&clues))
            .then_some(Self { clues, answer })
    }
}

fn pool() -> Pool {
    Pool::from(&Rules::default())
}

/// A row that settles four digits at a glance. Level 1 has one, and levels 3 to 5 have none.
fn is_foothold(turn: &Turn) -> bool {
    turn.clue.is_out() || usize::from(turn.clue.strikes() + turn.clue.balls()) == pool().length()
}

/// Whether each clue is all that rules out some secret.
fn are_all_needed(clues: &[Turn]) -> bool {
    let mut is_needed = vec![false; clues.len()];
    for secret in pool().guesses() {
        let mut broken = (0..clues.len()).filter(|&row| !fits(secret, clues[row]));
        if let (Some(row), None) = (broken.next(), broken.next()) {
            is_needed[row] = true;
        }
    }
    !is_needed.contains(&false)
}
