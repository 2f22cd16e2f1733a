//! Puzzles against brute force over every secret.

use std::collections::BTreeSet;

use sutja_baseball::{Guess, write_turns};
use sutja_kit::puzzle::{Level, PuzzleId};

use super::pool;
use super::reasoner::{agreeing, check, fitting};
use crate::{Deduction, Knowledge, Puzzle, Step, deduce};

fn puzzles(level: Level, count: usize) -> impl Iterator<Item = Puzzle> {
    let seeds = (0..count).map(|seed| seed.to_string().parse().unwrap());
    seeds.map(move |seed| Puzzle::new(&PuzzleId { level, seed }))
}

fn check_puzzles(count: usize) {
    let all: Vec<Guess> = pool(4, 1).guesses().collect();
    for level in Level::ALL {
        let mut seen = BTreeSet::new();
        for puzzle in puzzles(level, count) {
            let Puzzle { clues, answer } = &puzzle;
            assert_eq!(fitting(&all, clues), [*answer]);
            for row in 0..clues.len() {
                let others = [&clues[..row], &clues[row + 1..]].concat();
                assert!(fitting(&all, &others).len() > 1, "{puzzle:?}");
            }
            let steps = puzzle.steps();
            let follow = |left: Vec<Guess>, step| check(step, &all, &left, clues);
            assert_eq!(steps.iter().fold(all.clone(), follow), [*answer]);
            let hardest = steps.iter().map(Step::deduction).max().unwrap();
            let needed = (Level::ALL.into_iter()).find(|&level| Puzzle::hardest(level) >= hardest);
            assert_eq!(needed, Some(level), "{puzzle:?}");
            seen.insert(BTreeSet::from_iter(clues.chunks(1).map(write_turns)));
        }
        println!("Level {level}: {} of {count} differ", seen.len());
        assert!(100 * seen.len() >= 98 * count);
    }
}

#[test]
fn one_secret_fits_every_clue_is_needed_and_the_steps_are_true_and_of_the_level() {
    check_puzzles(60);
}

#[test]
#[ignore = "takes a minute"]
fn a_thousand_puzzles_of_each_level_hold() {
    check_puzzles(1000);
    check_solvers(1000);
}

/// The chance of a solver who deduces as far as it can, and then tries five numbers that agree.
fn chance(puzzle: &Puzzle, hardest: Deduction, all: &[Guess]) -> f64 {
    let steps = deduce(pool(4, 1), &puzzle.clues);
    let seen = steps.iter().take_while(|step| step.deduction() <= hardest);
    let known = (seen.map(Step::proves)).fold(Knowledge::default(), Knowledge::and);
    f64::min(1.0, 5.0 / agreeing(all, known).len() as f64)
}

fn check_solvers(count: usize) {
    let all: Vec<Guess> = pool(4, 1).guesses().collect();
    let levels = Level::ALL.map(|level| Vec::from_iter(puzzles(level, count)));
    for strength in Level::ALL {
        let hardest = Puzzle::hardest(strength);
        let percents = levels.each_ref().map(|puzzles| {
            let chances = puzzles.iter().map(|puzzle| chance(puzzle, hardest, &all));
            100.0 * chances.sum::<f64>() / count as f64
        });
        println!("Up to {hardest:?}, in percent: {percents:.1?}");
        assert_eq!(percents[strength.index()], 100.0);
        assert!(percents[strength.index()..].is_sorted_by(|a, b| a > b));
    }
}

#[test]
fn solvers_of_rising_strength_pass_fewer_puzzles_at_each_higher_level() {
    check_solvers(200);
}

#[test]
fn version_1_deals_its_golden_puzzles() {
    for line in include_str!("puzzles-1.golden").lines() {
        let [level, seed, ..] = Vec::from_iter(line.split(' '))[..] else {
            panic!("{line}")
        };
        let Puzzle { clues, answer } = Puzzle::new(&PuzzleId::read("1", level, seed).unwrap());
        assert_eq!(
            format!("{level} {seed} {} {answer}", write_turns(&clues)),
            line
        );
    }
}

/// A change to the tallies that touches one puzzle in a hundred could pass the golden file.
#[test]
fn version_1_keeps_the_checksum_of_its_first_puzzles() {
    let all = Level::ALL.into_iter().flat_map(|level| puzzles(level, 400));
    let text: String = all.map(|puzzle| write_turns(&puzzle.clues)).collect();
    let checksum = text
        .bytes()
        .fold(0_u32, |sum, byte| sum.wrapping_mul(31) ^ u32::from(byte));
    assert_eq!(checksum, 3_950_823_573);
}
