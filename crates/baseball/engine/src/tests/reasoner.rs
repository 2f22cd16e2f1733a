//! Steps against brute force over every secret.

use std::collections::{BTreeMap, BTreeSet};

use sutja_baseball::{Guess, Turn};

use super::{pool, rules, scored, turns};
use crate::{
    Deduction, Fact, Ground, Inference, Knowledge, Pool, Position, Step, careless_game, deduce,
};

const RULES: [&str; 5] = [
    "",
    "digits=0-9",
    "digits=0-9&leading-zero=no",
    "length=3&digits=0-9",
    "length=5",
];

/// The rows before each guess but the first, in careless games under each of the rules in turn.
fn positions() -> impl Iterator<Item = (Pool, Vec<Turn>)> {
    (0..).zip(RULES.iter().cycle()).flat_map(|(seed, query)| {
        let rules = rules(query);
        let game = careless_game(&rules, seed);
        (1..game.len()).map(move |rows| (Pool::from(&rules), game[..rows].to_vec()))
    })
}

pub(super) fn agreeing(secrets: &[Guess], knowledge: Knowledge) -> Vec<Guess> {
    let agrees = |&secret: &Guess| knowledge.facts().all(|fact| fact.is_true_of(secret));
    secrets.iter().copied().filter(agrees).collect()
}

pub(super) fn fitting(secrets: &[Guess], rows: &[Turn]) -> Vec<Guess> {
    let fits = |&secret: &Guess| rows.iter().all(|&row| scored(secret, row.guess) == row);
    secrets.iter().copied().filter(fits).collect()
}

/// Checks each clause that a step is told in, and gives the secrets that it leaves of `left`.
pub(super) fn check(step: &Step, all: &[Guess], left: &[Guess], turns: &[Turn]) -> Vec<Guess> {
    // The secrets that an inference allows by its own rows and given facts alone.
    let allowed = |inference: &Inference| {
        let rows: Vec<_> = inference.ground.rows().map(|row| turns[row]).collect();
        agreeing(&fitting(all, &rows), inference.given)
    };
    let follow = |inference: &Inference, left: &[Guess]| {
        assert_eq!(
            agreeing(left, inference.given),
            left,
            "{step:?} in {turns:?}"
        );
        let allowed = allowed(inference);
        assert_eq!(
            agreeing(&allowed, inference.proves),
            allowed,
            "{step:?} in {turns:?}"
        );
        agreeing(left, inference.proves)
    };
    match step {
        Step::Direct(inference) => drop(follow(inference, left)),
        Step::Suppose {
            supposed,
            chain,
            conflict,
        } => {
            let supposing = agreeing(left, (*supposed).into());
            follow(
                conflict,
                &chain
                    .iter()
                    .fold(supposing, |left, link| follow(link, &left)),
            );
            assert_eq!(allowed(conflict), [], "{step:?} in {turns:?}");
        }
    }
    let cited = (0..turns.len()).filter(|&row| step.uses_row(row));
    let possible = fitting(left, &cited.map(|row| turns[row]).collect::<Vec<_>>());
    assert!(!possible.is_empty() && !step.proves().is_empty());
    assert_eq!(
        agreeing(&possible, step.proves()),
        possible,
        "{step:?} in {turns:?}"
    );
    agreeing(left, step.proves())
}

/// Whether the steps state each digit that is in or out, and each place that is known.
fn is_complete(steps: &[Step], position: &Position) -> bool {
    let proved = steps.iter().map(Step::proves);
    let proved = proved
        .fold(Knowledge::default(), Knowledge::and)
        .spelled_out();
    let facts = position.facts();
    let certain =
        facts.certain.len() + facts.excluded.len() + facts.places.iter().flatten().count();
    proved.facts().filter(|fact| fact.settles()).count() == certain
}

fn check_positions(count: usize) {
    let mut complete = 0;
    let mut kinds = BTreeMap::new();
    for (pool, turns) in positions().take(count) {
        let all: Vec<_> = pool.guesses().collect();
        let steps = deduce(pool, &turns);
        let mut left = all.clone();
        for step in &steps {
            left = check(step, &all, &left, &turns);
            *kinds.entry(step.deduction()).or_insert(0) += 1;
        }
        complete += usize::from(is_complete(&steps, &Position::new(pool, &turns).unwrap()));
    }
    println!("All that is certain in {complete} of {count} positions. Steps: {kinds:?}");
    assert_eq!(kinds.len(), 9);
    assert!(100 * complete >= 95 * count);
}

#[test]
fn every_step_is_true_and_few_positions_have_more_to_find() {
    check_positions(300);
}

#[test]
#[ignore = "takes minutes"]
fn every_step_is_true_in_ten_thousand_positions() {
    check_positions(10_000);
}

#[test]
fn each_kind_of_step_is_found_where_a_person_would_use_it() {
    let is_in = |digit, holds| Fact {
        digit,
        place: None,
        holds,
    };
    let is_at = |digit, place, holds| Fact {
        digit,
        place: Some(place),
        holds,
    };
    for (list, fact, ground) in [
        ("1234=out", is_in(3, false), Ground::Out(0)),
        ("1234=2B", is_at(2, 1, false), Ground::OnlyBalls(0)),
        ("1234=2S", is_at(2, 0, false), Ground::OnlyStrikes(0)),
        ("1234=out 1256=1S1B", is_in(5, true), Ground::Hits(1)),
        ("1234=1S3B", is_in(5, false), Ground::Length),
        ("1234=2B 1237=1S1B", is_at(7, 3, true), Ground::Strikes(1)),
        ("1234=1B 5678=1S1B", is_in(9, true), Ground::RestOfTwo(0, 1)),
        (
            "1234=1B 1235=2B",
            is_in(4, false),
            Ground::HitsCompared(1, 0),
        ),
        (
            "1234=1S1B 1243=1S1B",
            is_at(3, 2, false),
            Ground::Swap(1, 0),
        ),
    ] {
        let steps = deduce(pool(4, 1), &turns(pool(4, 1), list));
        let proves = |step: &&Step| step.proves().facts().any(|proved| proved == fact);
        let found = steps.iter().find(proves);
        assert!(
            matches!(found, Some(Step::Direct(inference)) if inference.ground == ground),
            "{list}: {steps:?}"
        );
    }
}

#[test]
fn an_easier_step_comes_before_a_harder_one() {
    let steps = deduce(pool(4, 1), &turns(pool(4, 1), "1234=1S1B 1235=1S 6789=2B"));
    let kinds: Vec<_> = steps.iter().map(Step::deduction).collect();
    assert_eq!(kinds[..2], [Deduction::OnlyBalls, Deduction::OnlyStrikes]);
    assert!(kinds[2] >= Deduction::Counting, "{kinds:?}");
}

#[test]
fn rows_that_contradict_each_other_end_the_steps() {
    for list in ["1234=out 5678=out", "1234=3S 1234=1B", "1234=4B 5678=1S"] {
        let steps = deduce(pool(4, 1), &turns(pool(4, 1), list));
        let mut facts = steps.iter().flat_map(|step| step.proves().facts());
        let mut claims = BTreeSet::new();
        assert!(facts.all(|fact| claims.insert((fact.digit, fact.place))));
    }
}
