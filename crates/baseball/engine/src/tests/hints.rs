use sutja_baseball::{Clue, Guess, Turn};

use super::plain::Plain;
use super::{pool, position, random_position, rules, turns};
use crate::{Constraint, Guesses, Limits, Pool, Position, Solver};

/// The guesses that following the hints takes, added up over the secrets.
fn follow(solver: &mut Solver, position: &Position) -> u32 {
    let hint = solver.hint(position, Limits::NONE);
    let clues = Clue::all(position.pool().length()).filter(|clue| !clue.is_home_run());
    let next = clues.filter_map(|clue| position.after(Turn::new(hint.best, clue)));
    let total = hint.candidates + next.map(|next| follow(solver, &next)).sum::<u32>();
    assert_eq!(
        (hint.total, hint.exact),
        (total, true),
        "{:?}",
        position.turns()
    );
    total
}

#[test]
fn following_the_hints_reaches_the_optimal_total_under_every_rule_set() {
    let mut solver = Solver::new();
    let mut total = |pool| follow(&mut solver, &Position::start(pool));
    let published = [pool(3, 1), pool(3, 0), pool(4, 1), pool(4, 0)];
    assert_eq!(published.map(&mut total), [2337, 3575, 14914, 26274]);
    for length in [3, 4] {
        total(Pool::new(length, 0..=9, false).unwrap());
    }
}

#[test]
fn a_hint_does_not_depend_on_earlier_questions() {
    for (pool, most) in [(pool(4, 0), 150), (pool(5, 1), 200)] {
        let mut used = Solver::new();
        for seed in [0, 1, 2, 3, 0, 1] {
            let position = random_position(pool, most, seed);
            let fresh = Solver::new().hint(&position, Limits::NONE);
            assert_eq!(used.hint(&position, Limits::NONE), fresh);
        }
    }
}

#[test]
fn at_length_5_a_hint_is_an_estimate_until_the_search_fits() {
    let mut solver = Solver::new();
    assert!(
        !solver
            .hint(&position(pool(5, 0), "01234=2B"), Limits::NONE)
            .exact
    );
    let late = (0..).map(|seed| random_position(pool(5, 0), 50, seed));
    for position in late
        .filter(|position| position.secrets().len() > 32)
        .take(3)
    {
        follow(&mut solver, &position);
    }
}

#[test]
fn the_hints_for_five_of_nine_digits_are_exact_from_any_first_guess() {
    let mut solver = Solver::new();
    assert_eq!(follow(&mut solver, &Position::start(pool(5, 1))), 81847);
    let hint = solver.hint(&position(pool(5, 1), "92751=3B"), Limits::NONE);
    assert_eq!(
        (hint.candidates, hint.total, hint.exact),
        (3840, 17911, true)
    );
}

#[test]
fn on_the_last_try_the_hint_is_a_possible_secret() {
    let mut solver = Solver::new();
    let mut changed = 0;
    for seed in 0..60 {
        let position = random_position(pool(4, 1), 60, seed);
        let rules = rules(&format!("tries={}", position.turns().len() + 1));
        let free = solver.hint(&position, Limits::NONE);
        let last = solver.hint(&position, Limits::new(&rules, position.turns()));
        assert!(position.secrets().contains(&last.best));
        assert_eq!(
            (last.constraint, last.total),
            (Constraint::LastTry, free.total)
        );
        changed += u32::from(last.best != free.best);
    }
    assert!(changed > 0);
}

#[test]
fn with_two_outs_the_hint_is_the_best_guess_that_cannot_be_a_third() {
    let mut solver = Solver::new();
    let mut costly = 0;
    let limits = Limits {
        outs: 1,
        ..Limits::NONE
    };
    for seed in 0..60 {
        let position = random_position(pool(3, 0), 18, seed);
        let is_safe = |&guess: &Guess| {
            let mut secrets = position.secrets().iter();
            secrets.all(|&secret| !Clue::score(secret, guess).is_out())
        };
        let mut plain = Plain::new(&position, Guesses::Any);
        let safe = position.pool().guesses().filter(is_safe);
        let best_safe = safe.map(|guess| plain.total_after(guess)).min().unwrap();
        let hint = solver.hint(&position, limits);
        assert!(is_safe(&hint.best));
        assert_eq!(
            (plain.total_after(hint.best), hint.total),
            (best_safe, plain.total())
        );
        costly += u32::from(best_safe > hint.total);
    }
    assert!(costly > 0);
}

#[test]
fn where_every_guess_could_be_a_third_out_the_hint_is_free() {
    let rules = rules("length=3&digits=0-9");
    let position = position((&rules).into(), "012=out 021=out");
    let limits = Limits::new(&rules, position.turns());
    assert_eq!(limits.outs, 1);
    assert_eq!(
        Solver::new().hint(&position, limits).constraint,
        Constraint::Free
    );

    let without_outs = super::rules("length=3&outs=off");
    let turns = turns(pool(3, 1), "123=out 456=out");
    assert_eq!(Limits::new(&without_outs, &turns).outs, Limits::NONE.outs);
}

#[test]
fn facts_name_what_all_secrets_share() {
    let facts = position(pool(4, 1), "1234=3S 1235=3S 1678=1S").facts();
    assert_eq!(facts.certain, [1, 2, 3, 9]);
    let facts = position(pool(4, 1), "1234=3S 1235=3S").facts();
    assert_eq!((facts.certain, facts.excluded), (vec![1, 2, 3], vec![4, 5]));
    assert_eq!(facts.places, [Some(1), Some(2), Some(3), None]);
}
