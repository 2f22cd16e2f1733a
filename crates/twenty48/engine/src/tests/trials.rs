//! Seeded samples of the trials, with room for the noise of so few games.

use std::cmp::Ordering;

use sutja_kit::Grade;

use crate::train::model::train;
use crate::trial::{Script, calibrate, review, roll_out, seeded_games};
use crate::{Coach, Goal, MODEL, MomentKind};

#[test]
fn accuracy_orders_players_and_most_moments_have_a_pattern() {
    let mut coach = Coach::default();
    let mut named = Vec::new();
    let [random, mashing, careless, corner] = Script::ALL.map(|script| {
        let games = if matches!(script, Script::Random | Script::Mashing) {
            50
        } else {
            8
        };
        let mut sum = 0;
        for game in seeded_games(script, "sample").take(games) {
            let review = review(&mut coach, &game);
            let faults = review
                .moments
                .iter()
                .filter(|moment| moment.kind == MomentKind::Fault);
            named.extend(faults.map(|fault| review.moves[fault.place].pattern().is_some()));
            sum += usize::from(review.accuracy);
        }
        sum / games
    });
    let all = [random, mashing, careless, corner];
    assert!(
        random <= 10 && mashing <= 30 && careless >= mashing + 20 && corner > careless,
        "{all:?}"
    );
    assert!(5 * named.iter().filter(|&&is_named| is_named).count() >= 4 * named.len());
}

#[test]
fn each_model_player_is_fallible_and_its_chances_come_true() {
    for (goal, games, boards) in [
        (Goal::Tile2048, 300, 8),
        (Goal::Tile4096, 200, 8),
        (Goal::Tile8192, 400, 1),
    ] {
        let calibration = calibrate(goal, games, boards, 1);
        assert!(
            (28..=62).contains(&(100 * calibration.won / games)),
            "{calibration}"
        );
        for tenth in calibration.tenths.iter().filter(|tenth| tenth.boards >= 50) {
            let two_standard_errors = 100.0 / (tenth.boards as f32).sqrt();
            assert!(
                tenth.error().abs() <= 5.0 + two_standard_errors,
                "{calibration}"
            );
        }
    }
}

#[test]
fn another_player_does_better_without_the_blunders() {
    let rollouts = roll_out(Grade::Blunder, 20, 60, "sample");
    assert!(rollouts.count(Ordering::Greater) >= 17, "{rollouts}");
}

#[test]
fn a_seed_fixes_the_trained_model() {
    let [first, again, other] = [1, 1, 2].map(|seed| train(seed, [2000, 2000, 1]));
    assert!(first == again && first != other && first.len() == MODEL.len());
}
