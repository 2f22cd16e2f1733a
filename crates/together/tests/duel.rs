//! The state machine beside a plain twin, under calls in any order.
#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;
use sutja_kit::Moment;
use sutja_together::duel::{Duel, Phase, Side, View};
use sutja_together::{Code, Nickname, RuleValues};

const SECRETS: [&str; 2] = ["123", "789"];
/// For each secret: a home run, three outs and some near misses.
const GUESSES: [&str; 9] = ["123", "789", "456", "465", "546", "178", "721", "39", "1x3"];

fn duel(rules: serde_json::Value) -> Duel {
    let rules: RuleValues = serde_json::from_value(rules).unwrap();
    let mut duel = Duel::new(rules.read().unwrap());
    for secret in SECRETS {
        duel.join(secret, Nickname::default(), secret).unwrap();
    }
    duel
}

/// The phase after `guesses`, which alternate from the first seat.
fn plain_phase(guesses: &[&str], tries: usize, outs_lose: bool) -> Phase {
    if guesses.len() % 2 == 1 {
        return Phase::Turn(Side::Second);
    }
    let own = |side: usize| guesses.iter().skip(side).step_by(2);
    let hit = |side: usize| own(side).any(|guess| *guess == SECRETS[1 - side]);
    let is_out = |side: usize, guess: &str| !guess.chars().any(|c| SECRETS[1 - side].contains(c));
    let struck_out = |side| outs_lose && own(side).filter(|guess| is_out(side, guess)).count() == 3;
    match ((hit(0), hit(1)), (struck_out(0), struck_out(1))) {
        ((true, true), _) => Phase::Over(None),
        ((true, _), _) => Phase::Over(Some(Side::First)),
        ((_, true), _) => Phase::Over(Some(Side::Second)),
        (_, (true, true)) => Phase::Over(None),
        _ if guesses.len() == 2 * tries => Phase::Over(None),
        (_, (true, _)) => Phase::Over(Some(Side::Second)),
        (_, (_, true)) => Phase::Over(Some(Side::First)),
        _ => Phase::Turn(Side::First),
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, cases: 2000, ..Config::default() })]

    #[test]
    fn any_calls_agree_with_the_plain_twin_and_leak_no_secret(
        tries in 1..7_usize,
        outs in any::<bool>(),
        calls in prop::collection::vec((0..2_usize, -1..2_i32, prop::sample::select(&GUESSES[..])), 0..150),
    ) {
        let mut duel = duel(json!({ "length": 3, "tries": tries, "outs": outs }));
        let mut accepted: Vec<&str> = Vec::new();
        for (index, offset, guess) in calls {
            let side = Side::BOTH[index];
            let before = duel.clone();
            let own: Vec<&str> = accepted.iter().copied().skip(index).step_by(2).collect();
            let turn = (own.len() as i32 + 1 + offset) as u32;
            let is_repeat = offset < 0 && own.last() == Some(&guess);
            let is_new = offset == 0 && before.phase() == Phase::Turn(side)
                && GUESSES[..7].contains(&guess) && !own.contains(&guess);

            prop_assert_eq!(duel.guess(side, turn, guess).is_ok(), is_new || is_repeat);
            prop_assert_eq!(duel != before, is_new);
            accepted.extend(is_new.then_some(guess));
            prop_assert_eq!(duel.phase(), plain_phase(&accepted, tries, outs));

            for reader in [None, Some(Side::First), Some(Side::Second)] {
                let view = View::of(&duel, "id", 1, Moment::from_unix_millis(0), reader, Moment::from_unix_millis(0));
                for side in Side::BOTH {
                    let may_know = duel.is_over() || reader == Some(side);
                    prop_assert_eq!(view.seat(side).secret.as_deref(), may_know.then_some(SECRETS[side as usize]));
                }
            }
        }
    }
}

#[test]
fn a_series_counts_each_players_wins_through_the_swaps_of_seats() {
    let mut duel = duel(json!({ "length": 3 }));
    let series = |duel: &Duel| {
        (
            SECRETS.map(|holder| duel.wins(duel.side_of(holder).unwrap())),
            duel.all_draws(),
        )
    };
    for (guesses, expected) in [
        (["789", "456"], ([1, 0], 0)),
        (["456", "123"], ([2, 0], 0)),
        (["789", "123"], ([2, 0], 1)),
        (["789", "456"], ([2, 1], 1)),
    ] {
        for (side, guess) in Side::BOTH.into_iter().zip(guesses) {
            duel.guess(side, 1, guess).unwrap();
        }
        assert_eq!(series(&duel), expected);
        duel = duel.successor().unwrap();
        let mut declined = duel.clone();
        declined.resign(Side::First).unwrap();
        assert_eq!(series(&declined), expected);
        for (side, secret) in Side::BOTH.into_iter().zip(SECRETS) {
            duel.choose_secret(side, secret).unwrap();
        }
    }
}

#[test]
fn a_player_whose_page_falls_silent_stops_being_here() {
    let at = |seconds: i64| Moment::from_unix_millis(1000 * seconds);
    let mut duel = duel(json!({ "length": 3 }));
    duel.note_presence(Side::Second, true, at(100));
    let here = |seconds| {
        View::of(&duel, "id", 1, at(0), None, at(seconds))
            .seats
            .map(|seat| seat.here)
    };
    assert_eq!([here(134), here(135)], [[false, true], [false, false]]);
}

#[test]
fn rules_are_read_in_their_usual_forms() {
    let read = |rules| serde_json::from_value::<RuleValues>(rules).unwrap().read();
    let plain = read(json!({ "length": 5, "digits": "0-9", "leading-zero": "no", "outs": "off" }));
    let varied = read(
        json!({ "Length": " ５", "digits": "0~9", "leading-zero": false, "outs": false, "tries": null }),
    );
    assert_eq!(plain, varied);
    let rules = plain.unwrap();
    assert!(rules.bars_leading_zero() && !rules.three_outs_lose());
    assert_eq!(RuleValues::from(rules).read(), Ok(rules));
    for (rules, cause) in [
        (json!({ "length": 6 }), "length cannot be \"6\""),
        (json!({ "tries": [1] }), "tries"),
        (json!({ "position": "1234" }), "no rule \"position\""),
    ] {
        let problem = read(rules).unwrap_err();
        assert!(
            problem.code == Code::BadRules && problem.detail.as_ref().unwrap().contains(cause),
            "{problem:?}"
        );
    }
}

#[test]
fn a_nickname_is_one_short_line() {
    let read = |text: &str| Nickname::read(text).map(|name| name.as_str().to_owned());
    assert_eq!(
        read("\u{feff} <b>김\r\n\0철수\u{202e} ").unwrap(),
        "<b>김 철수"
    );
    assert!(read(&"가".repeat(20)).is_ok());
    assert_eq!(
        read(&"가".repeat(21)).unwrap_err().code,
        Code::NicknameTooLong
    );
}
