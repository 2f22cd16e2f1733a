use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sutja_baseball::Clue;

use crate::{ClueError, read_clue};

#[test]
fn results_are_read_as_players_write_them() {
    for (meant, forms) in [
        (
            "1S2B",
            "1S2B|1s 2b|2B1S|1스 2볼|2볼 1스트라이크|1 Strike, 2 Ball|1A2B|１Ｓ２Ｂ|1 strike and 2 balls",
        ),
        ("0S1B", "1B|1볼|0S1B|\u{feff} 1b\r\n"),
        ("0S0B", "OUT|아웃|낫싱|nothing|0S0B"),
        ("4S0B", "4S|홈런|home run|Home run!"),
    ] {
        for form in forms.split('|') {
            assert_eq!(read_clue(form, 4).unwrap().to_string(), meant, "{form}");
        }
    }
}

#[test]
fn what_is_ambiguous_or_impossible_is_refused_by_its_cause() {
    for (text, cause) in [
        (" ", ClueError::Empty),
        ("3아웃", ClueError::CountedOuts),
        ("포볼", ClueError::Walk),
        ("12", ClueError::BareNumbers),
        ("1, 2", ClueError::BareNumbers),
        ("3S1B", ClueError::LoneBall),
        ("2S3B", ClueError::TooMany),
        ("257S", ClueError::TooMany),
        ("1S1S", ClueError::Unreadable),
        ("1S2", ClueError::Unreadable),
        ("S", ClueError::Unreadable),
    ] {
        assert_eq!(read_clue(text, 4), Err(cause), "{text}");
    }
}

#[test]
fn every_clue_is_read_back_at_its_length() {
    for length in 2..=5 {
        for clue in Clue::all(length) {
            assert_eq!(read_clue(&clue.to_string(), length), Ok(clue));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_refused_or_is_a_possible_clue(text in "([0-9]{1,2}[sb스볼]?|[ ,!.]|out|\\PC){0,4}") {
        if let Ok(clue) = read_clue(&text, 4) {
            prop_assert!(Clue::all(4).any(|possible| possible == clue));
        }
    }
}
