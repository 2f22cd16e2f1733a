use sutja_baseball::{Clue, Guess};

use super::plain::Plain;
use super::pool;
use crate::search::Tables;
use crate::{Guesses, Method, Pool, Position, Progress, Strategy, Tree, kernel};

/// How many guesses the tree takes to find `secret`.
fn play(tree: &Tree, position: &Position, guesses: Guesses, secret: Guess) -> u32 {
    let mut tree = tree;
    let mut path = Vec::<Guess>::new();
    loop {
        assert!(position.pool().allow(tree.guess).is_ok());
        let is_alike =
            |&earlier: &Guess| Clue::score(tree.guess, earlier) == Clue::score(secret, earlier);
        assert!(guesses == Guesses::Any || path.iter().all(is_alike));
        path.push(tree.guess);
        if tree.guess == secret {
            return path.len() as u32;
        }
        let clue = Clue::score(secret, tree.guess);
        tree = &tree.next.iter().find(|next| next.0 == clue).unwrap().1;
    }
}

fn assert_totals(strategy: &Strategy, pool: Pool, guesses: Guesses, total: u32) {
    let start = Position::start(pool);
    let play = |&secret: &Guess| play(&strategy.tree, &start, guesses, secret);
    let games: Vec<_> = start.secrets().iter().map(play).collect();
    assert_eq!(
        (strategy.total, games.iter().sum()),
        (total, total),
        "{pool:?}"
    );
    assert_eq!(strategy.secrets as usize, games.len());
    assert_eq!(Some(strategy.tree.worst()), games.into_iter().max());
}

fn assert_published(guesses: Guesses, totals: [u32; 4]) {
    let pools = [pool(3, 1), pool(3, 0), pool(4, 1), pool(4, 0)];
    for (pool, total) in pools.into_iter().zip(totals) {
        let threads = 2.try_into().unwrap();
        let progress = Progress::default();
        let strategy = Strategy::solve(pool, Method { guesses, threads }, &progress).unwrap();
        assert_totals(&strategy, pool, guesses, total);
        let bounds = progress.bounds().unwrap();
        assert_eq!(
            (bounds.floor, bounds.best, bounds.open_guesses),
            (total, Some(total), 0)
        );
        assert_eq!(strategy.floor, total);
    }
}

#[test]
fn the_optimal_totals_are_the_published_ones() {
    assert_published(Guesses::Any, [2337, 3575, 14914, 26274]);
}

#[test]
fn so_are_those_of_guessing_only_possible_secrets() {
    assert_published(Guesses::StillPossible, [2398, 3701, 15094, 26688]);
}

#[test]
fn small_games_agree_with_the_plain_search_on_any_instructions_and_threads() {
    let sizes = [(2, 1), (2, 2), (2, 6), (3, 2), (3, 3), (3, 4), (4, 3)];
    for (length, highest) in sizes {
        for leading_zero in [true, false] {
            let pool = Pool::new(length, 0..=highest, leading_zero).unwrap();
            let total = Plain::new(&Position::start(pool), Guesses::Any).total();
            for kernel in kernel::every(length) {
                let tables = Tables::with_kernel(pool, Guesses::Any, kernel);
                for threads in [1, 2, 7].map(|threads| threads.try_into().unwrap()) {
                    let strategy = Strategy::solve_with(&tables, threads, &Progress::default());
                    assert_totals(&strategy.unwrap(), pool, Guesses::Any, total);
                }
            }
        }
    }
}

#[test]
fn the_tree_is_the_same_on_any_instructions_and_threads() {
    let pool = pool(4, 2);
    let expected = Strategy::solve(pool, Method::default(), &Progress::default()).unwrap();
    for (kernel, threads) in kernel::every(4).into_iter().zip([8, 3, 2]) {
        let tables = Tables::with_kernel(pool, Guesses::Any, kernel);
        let threads = threads.try_into().unwrap();
        let strategy = Strategy::solve_with(&tables, threads, &Progress::default());
        assert_eq!(strategy.as_ref(), Some(&expected));
    }
}

#[test]
fn a_stopped_search_returns_no_strategy() {
    let progress = Progress::default();
    progress.stop();
    assert_eq!(
        Strategy::solve(pool(5, 0), Method::default(), &progress),
        None
    );
}

#[test]
fn bounds_close_in_on_the_total_and_a_resumed_search_ends_like_an_unbroken_one() {
    let pool = pool(4, 0);
    let solve = |progress: &Progress| Strategy::solve(pool, Method::default(), progress);
    let stopped = Progress::default();
    let empty = stopped.checkpoint("rules").len();
    let mut seen = Vec::new();
    std::thread::scope(|scope| {
        let search = scope.spawn(|| solve(&stopped));
        while stopped.checkpoint("rules").len() < empty + 100 && !search.is_finished() {
            seen.extend(
                stopped
                    .bounds()
                    .filter(|bounds| seen.last() != Some(bounds)),
            );
            std::thread::yield_now();
        }
        stopped.stop();
    });
    assert!(seen.is_sorted_by_key(|bounds| bounds.floor));
    for bounds in seen {
        assert!((bounds.floor..=bounds.best.unwrap_or(u32::MAX)).contains(&26274));
    }
    let checkpoint = stopped.checkpoint("rules");
    assert!(checkpoint.len() > empty);
    let resumed = Progress::resume(&checkpoint, "rules").unwrap();
    assert_eq!(solve(&resumed), solve(&Progress::default()));

    let hurried = Progress::resume(&resumed.checkpoint("rules"), "rules").unwrap();
    hurried.settle_for_best();
    assert_eq!(solve(&hurried).map(|strategy| strategy.total), Some(26274));
}

#[test]
fn a_search_cut_short_gives_a_strategy_that_plays_to_its_total() {
    let progress = Progress::default();
    progress.settle_for_best();
    let strategy = Strategy::solve(pool(4, 0), Method::default(), &progress).unwrap();
    assert!(strategy.floor < 26274 && strategy.total >= 26274);
    assert_totals(&strategy, pool(4, 0), Guesses::Any, strategy.total);
}
