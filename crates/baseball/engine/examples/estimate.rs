//! Plays every secret of 5 of 0-9 by the hints, which are estimates early in a game.

use sutja_baseball::{Clue, Turn};
use sutja_baseball_engine::{Limits, Pool, Position, Solver};

/// What the peer's entropy rule totals.
const ENTROPY_RULE: u32 = 173_016;

fn main() {
    let start = Position::start(Pool::new(5, 0..=9, true).expect("there are five digits"));
    let mut solver = Solver::new();
    let estimate = solver.hint(&start, Limits::NONE).total;
    let total = follow(&mut solver, &start);
    println!("Played: {total}. First estimate: {estimate}. Entropy rule: {ENTROPY_RULE}.");
    assert!(
        total < ENTROPY_RULE,
        "the hints are no better than the entropy rule"
    );
}

fn follow(solver: &mut Solver, position: &Position) -> u32 {
    let hint = solver.hint(position, Limits::NONE);
    let clues = Clue::all(position.pool().length()).filter(|clue| !clue.is_home_run());
    let next = clues.filter_map(|clue| position.after(Turn::new(hint.best, clue)));
    hint.candidates + next.map(|next| follow(solver, &next)).sum::<u32>()
}
