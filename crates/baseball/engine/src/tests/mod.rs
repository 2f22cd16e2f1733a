mod book;
mod contradiction;
mod hints;
mod opponent;
mod plain;
mod puzzles;
mod reasoner;
mod review;
mod search;
mod strategy;
mod winning;

use sutja_baseball::{Clue, Guess, Rules, Setup, Turn};
use sutja_kit::{Deal, Roll, Setup as _};
use sutja_reading::read_clue;

use crate::{Pool, Position};

/// Rules from a query such as `length=3&outs=off`.
fn rules(query: &str) -> Rules {
    let mut setup = Setup::default();
    for (key, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        setup.set(key, value).unwrap();
    }
    *setup.rules()
}

/// Turns from a list such as `1234=1S 5678=out`.
fn turns(pool: Pool, list: &str) -> Vec<Turn> {
    let turn = |row: &str| {
        let (guess, clue) = row.split_once('=').unwrap();
        Turn::new(
            pool.read_guess(guess).unwrap(),
            read_clue(clue, pool.length()).unwrap(),
        )
    };
    list.split_whitespace().map(turn).collect()
}

fn position(pool: Pool, list: &str) -> Position {
    Position::new(pool, &turns(pool, list)).unwrap()
}

/// `length` of the digits from `lowest` to 9.
fn pool(length: usize, lowest: u8) -> Pool {
    Pool::new(length, lowest..=9, true).unwrap()
}

fn roll(seed: u64) -> Roll {
    Deal::Chosen("engine".parse().unwrap()).dice().roll(seed)
}

fn scored(secret: Guess, guess: Guess) -> Turn {
    Turn::new(guess, Clue::score(secret, guess))
}

/// The first position with at most `most` secrets in a game of random guesses.
fn random_position(pool: Pool, most: usize, seed: u64) -> Position {
    let mut position = Position::start(pool);
    let roll = &mut roll(seed);
    let all = position.secrets().to_vec();
    let secret = crate::opponent::pick(&all, roll);
    while position.secrets().len() > most {
        let guess = crate::opponent::pick(&all, roll);
        if guess != secret {
            position = position.after(scored(secret, guess)).unwrap();
        }
    }
    position
}
