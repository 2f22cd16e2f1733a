use std::collections::BTreeSet;

use sutja_baseball::{Clue, Guess, Rules, Turn};

use super::plain::Plain;
use super::winning::Exhaustive;
use super::{rules, scored, turns};
use crate::{
    Deduction, GuessReview, Guesses, Limits, Position, Reason, Review, Solver, careless_game,
};
use sutja_kit::Grade;

/// Careless games, won and lost, with their reviews.
fn reviewed(query: &str, games: u64) -> impl Iterator<Item = (Rules, Vec<Turn>, Review)> {
    let rules = rules(query);
    let mut solver = Solver::new();
    (0..games).map(move |seed| {
        let turns = careless_game(&rules, seed);
        let review = solver.review(&rules, &turns, 0);
        (rules, turns, review)
    })
}

fn review(query: &str, list: &str, given: usize) -> Review {
    let rules = rules(query);
    Solver::new().review(&rules, &turns((&rules).into(), list), given)
}

fn assert_close(a: f64, b: f64) {
    assert!((a - b).abs() < 1e-9, "{a} is not {b}");
}

#[test]
fn skill_and_luck_add_up_to_the_guesses_used() {
    for (query, games) in [
        ("", 20),
        ("length=3&tries=4", 40),
        ("digits=0-9&leading-zero=no", 10),
        ("length=5", 3),
    ] {
        for (rules, turns, review) in reviewed(query, games) {
            let used = turns.len() as f64 + review.still_expected;
            assert_close(used, review.optimal + review.loss - review.luck);
            assert_eq!(
                review.still_expected == 0.0,
                turns[turns.len() - 1].clue.is_home_run()
            );
            assert_eq!(review.exact, rules.length() < 5);
        }
    }
}

#[test]
fn a_loss_is_what_the_plain_search_finds() {
    let mut losses = 0;
    for (rules, turns, review) in reviewed("length=3&outs=off&tries=30", 30) {
        for judged in review
            .guesses
            .iter()
            .filter(|guess| guess.secrets_before <= 24)
        {
            let position = Position::new((&rules).into(), &turns[..judged.row]).unwrap();
            let mut plain = Plain::new(&position, Guesses::Any);
            let excess = plain.total_after(judged.turn.guess) - plain.total();
            assert_close(
                judged.loss * f64::from(judged.secrets_before),
                excess.into(),
            );
            losses += excess;
        }
    }
    assert!(losses > 0);
}

#[test]
fn luck_averages_to_nothing_over_the_secrets() {
    let rules = rules("");
    let mut solver = Solver::new();
    let earlier = turns((&rules).into(), "1234=2B 5612=1S1B");
    let guess = rules.read_guess("1789").unwrap();
    let position = Position::new((&rules).into(), &earlier).unwrap();
    let luck = |&secret: &Guess| {
        let turns = [&earlier[..], &[scored(secret, guess)]].concat();
        solver.review(&rules, &turns, 2).luck
    };
    let lucks: Vec<_> = position.secrets().iter().map(luck).collect();
    assert_close(lucks.iter().sum(), 0.0);
    assert!(lucks.iter().any(|&luck| luck > 0.1));
}

#[test]
fn following_the_hints_is_graded_best_with_few_tries_or_two_outs() {
    let mut reasons = Vec::new();
    for (query, opening) in [
        ("length=3&tries=3", ""),
        ("length=3&digits=0-9", "012=out 013=out"),
    ] {
        let rules = rules(query);
        let mut solver = Solver::new();
        let start = super::position((&rules).into(), opening);
        for &secret in start.secrets().iter().step_by(7) {
            let mut position = start.clone();
            while !position.is_solved() && position.turns().len() < rules.tries() {
                let hint = solver.hint(&position, Limits::new(&rules, position.turns()));
                position = position.after(scored(secret, hint.best)).unwrap();
            }
            let review = solver.review(&rules, position.turns(), start.turns().len());
            assert_eq!(review.retry, None);
            if rules.tries() == 10 {
                assert_eq!((review.loss, review.skill), (0.0, Some(100)));
            }
            reasons.extend(review.guesses.iter().map(|guess| guess.reason));
        }
    }
    assert!(reasons.contains(&Reason::LastTry) && reasons.contains(&Reason::AvoidedThirdOut));
}

#[test]
fn the_worst_guess_is_the_one_to_retry() {
    let review = review("", "1234=out 5678=3B 4321=out 6597=4S", 0);
    assert_eq!(
        (review.retry, review.guesses[2].grade),
        (Some(2), Grade::Blunder)
    );
    assert_close(review.guesses[2].loss, 1.0);
}

#[test]
fn a_chance_is_what_the_exhaustive_search_finds_and_decides_the_grade() {
    let mut lost = 0;
    for (rules, turns, review) in reviewed("length=3&tries=5", 25) {
        for judged in review.guesses.iter().skip(2) {
            let earlier = &turns[..judged.row];
            let position = Position::new((&rules).into(), earlier).unwrap();
            let by_guess = Exhaustive::new(&position).by_guess(Limits::new(&rules, earlier));
            let most = by_guess.iter().map(|&(_, wins)| wins).max().unwrap();
            assert!(by_guess.contains(&(judged.turn.guess, judged.chance.wins)));
            assert!(by_guess.contains(&(judged.best, most)) && judged.best_chance.wins == most);
            assert!(judged.chance.wins == most || judged.grade > Grade::Best);
            assert!(100 * judged.chance.wins > 99 * most || judged.grade > Grade::Good);
            lost += u32::from(judged.chance.wins < most && judged.loss == 0.0);
        }
    }
    assert!(lost > 0, "some guess must be worse by its chance alone");
}

#[test]
fn no_guess_is_called_better_than_one_that_wins_more_often() {
    let beaten = &review("tries=6", "6415=1B 9721=2S", 1).guesses[0];
    assert!(beaten.chance.is_sure());
    assert_eq!(
        (beaten.grade, beaten.best),
        (Grade::Best, beaten.turn.guess)
    );
    for (_, _, review) in reviewed("tries=6", 12) {
        for judged in review.guesses {
            assert!(judged.chance.wins <= judged.best_chance.wins, "{judged:?}");
        }
    }
}

#[test]
fn a_wasted_guess_is_shown_the_step_that_it_overlooked() {
    let review = review("", "1234=1B 5678=1S1B 2156=1B", 0);
    let wasted = &review.guesses[2];
    let missed = wasted.overlooked.unwrap();
    assert_eq!((missed.fact.digit, missed.fact.holds), (9, true));
    assert_eq!(wasted.steps[missed.step].deduction(), Deduction::Counting);
    assert_eq!(review.guesses[0].overlooked, None);
}

#[test]
fn a_luck_percentile_counts_the_secrets_that_would_have_been_less_lucky() {
    // Of six secrets, one is the guess. That is luckier than five, and as lucky as itself.
    assert_eq!(review("", "1234=2S2B 1243=4S", 1).luck_percentile, Some(92));
    assert_eq!(review("", "1234=4S", 0).luck_percentile, Some(99));
    assert_eq!(review("", "1234=1S", 1).luck_percentile, None);

    let mut quarters = [0; 4];
    for (_, _, review) in reviewed("length=3", 400) {
        quarters[usize::from(review.luck_percentile.unwrap()) / 25] += 1;
    }
    assert!(
        quarters.iter().all(|games| (70..130).contains(games)),
        "{quarters:?}"
    );
}

#[test]
fn a_review_skips_given_turns_and_stops_before_impossible_ones() {
    let rows = |review: Review| {
        review
            .guesses
            .iter()
            .map(|guess| guess.row)
            .collect::<Vec<_>>()
    };
    assert_eq!(rows(review("", "1234=1S 5678=2B 1234=2S 1567=1S", 1)), [1]);
    assert_eq!(rows(review("", "1234=4S 5678=out", 0)), [0]);
    assert_eq!(review("", "1234=1S", 5).skill, None);
}

#[test]
fn every_reason_is_true_of_its_position() {
    let mut kinds = BTreeSet::new();
    for (query, games) in [
        ("length=3&digits=0-9", 150),
        ("length=3&tries=5", 100),
        ("", 60),
    ] {
        for (rules, turns, review) in reviewed(query, games) {
            for judged in &review.guesses {
                assert!(
                    is_true(&rules, &turns[..judged.row], judged),
                    "{judged:?} in {turns:?}"
                );
                kinds.extend(
                    format!("{:?}", judged.reason)
                        .split(' ')
                        .next()
                        .map(String::from),
                );
            }
        }
    }
    assert_eq!(kinds.len(), 16, "{kinds:?}");
}

fn is_true(rules: &Rules, earlier: &[Turn], judged: &GuessReview) -> bool {
    let GuessReview {
        best,
        loss,
        chance,
        best_chance,
        turn: Turn { guess, .. },
        ..
    } = *judged;
    let after = |rows: usize| Position::new(rules.into(), &earlier[..rows]).unwrap();
    let secrets = after(earlier.len()).secrets().to_vec();
    let sizes = |guess| -> Vec<u32> {
        let giving = |clue| {
            secrets
                .iter()
                .filter(|&&secret| Clue::score(secret, guess) == clue)
                .count() as u32
        };
        Clue::all(rules.length()).map(giving).collect()
    };
    let clues = |guess| sizes(guess).iter().filter(|&&size| size > 0).count() as u32;
    let largest = |guess| sizes(guess).into_iter().max().unwrap();
    let can_be_out = |guess| sizes(guess)[0] > 0;
    let rules_out = |row: usize| scored(guess, earlier[row].guess) != earlier[row];
    if let Some(missed) = judged.overlooked {
        let mut proved = judged.steps[missed.step].proves().facts();
        assert!(proved.any(|fact| fact == missed.fact) && judged.grade != Grade::Best);
        assert!(missed.fact.is_true_of(best) && !missed.fact.is_true_of(guess));
    }
    let is_last_try = earlier.len() + 1 == rules.tries();
    let has_two_outs = earlier.iter().filter(|turn| turn.clue.is_out()).count() == 2;
    match judged.reason {
        Reason::OnlySecret => secrets == [guess],
        Reason::LastTry => is_last_try && secrets.contains(&guess) && loss == 0.0,
        Reason::LastTryCouldNotWin { row } => is_last_try && rules_out(row),
        Reason::MissedOnlySecret { row } => secrets == [best] && rules_out(row),
        Reason::FirstGuess => earlier.is_empty() && loss == 0.0,
        Reason::NothingNew => clues(guess) == 1,
        Reason::RiskedThirdOut => has_two_outs && can_be_out(guess) && !can_be_out(best),
        Reason::AvoidedThirdOut => has_two_outs && !can_be_out(guess) && loss == 0.0,
        Reason::LowerChance => chance.exact && chance.wins < best_chance.wins,
        Reason::PlayedToWin => chance.wins >= best_chance.wins,
        Reason::Best => loss == 0.0,
        Reason::NearlyBest => judged.grade == Grade::Good,
        Reason::CannotBeSecret { row } => rules_out(row) && secrets.contains(&best),
        Reason::LargerGroup {
            largest: own,
            best_largest,
        } => own > best_largest && (own, best_largest) == (largest(guess), largest(best)),
        Reason::FewerClues {
            clues: own,
            best_clues,
        } => own < best_clues && (own, best_clues) == (clues(guess), clues(best)),
        Reason::HarderGroups => loss > 0.0 && largest(guess) <= largest(best),
    }
}
