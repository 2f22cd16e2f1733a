use super::{pool, position, random_position, roll, scored};
use crate::{Limits, Pool, Position, Solver, Strength};

const STRENGTHS: [Strength; 3] = [Strength::Easy, Strength::Normal, Strength::Best];

/// The mean length of the computer's games, over all secrets.
fn mean(pool: Pool, strength: Strength) -> f64 {
    let mut solver = Solver::new();
    let start = Position::start(pool);
    let roll = &mut roll(1);
    let mut total = 0;
    for &secret in start.secrets() {
        let mut position = start.clone();
        while !position.is_solved() {
            let guess = solver.computer_guess(&position, Limits::NONE, strength, roll);
            assert!(pool.allow(guess).is_ok());
            assert!(position.turns().iter().all(|turn| turn.guess != guess));
            position = position.after(scored(secret, guess)).unwrap();
            total += 1;
        }
    }
    f64::from(total) / start.secrets().len() as f64
}

#[test]
fn each_strength_finds_every_secret_and_beats_the_one_below() {
    let pool = Pool::new(3, 0..=7, false).unwrap();
    let [easy, normal, best] = STRENGTHS.map(|strength| mean(pool, strength));
    assert!(
        easy > normal + 0.3 && normal > best + 0.2,
        "{easy} {normal} {best}"
    );
}

#[test]
fn the_best_strength_varies_its_guesses_and_loses_nothing() {
    let rules = super::rules("digits=0-9&leading-zero=no");
    let mut solver = Solver::new();
    let mut guesses = Vec::new();
    for (seed, opening) in (0..12).zip(["", "1023=1B", "1234=2S 1256=2S"].iter().cycle()) {
        let position = position((&rules).into(), opening);
        let guess = solver.computer_guess(&position, Limits::NONE, Strength::Best, &mut roll(seed));
        let turns = [position.turns(), &[scored(position.secrets()[0], guess)]].concat();
        assert_eq!(solver.review(&rules, &turns, turns.len() - 1).loss, 0.0);
        guesses.push(guess);
    }
    assert_ne!(guesses[..3], guesses[3..6]);
}

#[test]
fn on_its_last_try_every_strength_guesses_a_possible_secret() {
    let mut solver = Solver::new();
    let limits = Limits {
        tries: 1,
        ..Limits::NONE
    };
    for seed in 0..20 {
        let position = random_position(pool(4, 1), 40, seed);
        for strength in STRENGTHS {
            let guess = solver.computer_guess(&position, limits, strength, &mut roll(seed));
            assert!(position.secrets().contains(&guess));
        }
    }
}
