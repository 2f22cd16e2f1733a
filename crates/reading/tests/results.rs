use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sutja_baseball::Clue;
use sutja_reading::{ClueError, read_clue, split_rows};

#[test]
fn results_are_read_as_players_write_them() {
    for (meant, forms) in [
        (
            "1S2B",
            "1S2B|1s 2b|2B1S|1스 2볼|2볼 1스트라이크|1 Strike, 2 Ball|1A2B|１Ｓ２Ｂ|1 strike and 2 balls",
        ),
        (
            "1S2B",
            "1S 2B 1O|1 스트라이크, 2 볼, 1 아웃|Strike : 1, Ball : 2|S:1 B:2|1 bull and 2 cows|1H2B|1 hit 2 blow|1B2C",
        ),
        // Hangul as macOS keeps it, letter by letter.
        ("1S2B", "1\u{1109}\u{1173} 2\u{1107}\u{1169}\u{11af}"),
        ("0S1B", "1B|1볼|0S1B|\u{feff} 1b\r\n"),
        ("0S0B", "OUT|아웃|낫싱|nothing|0S0B|0S 0B 4O|0S0B out"),
        (
            "4S0B",
            "4S|홈런|home run|Home run!|4 스트라이크 아웃|4S 홈런",
        ),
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
        ("1S 1B 1O", ClueError::WrongSum),
        ("1S 2B 3O", ClueError::WrongSum),
        ("3 strike out", ClueError::Unreadable),
        ("1S 홈런", ClueError::Unreadable),
        ("1S B2", ClueError::Unreadable),
        ("O", ClueError::Unreadable),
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

/// The labels of strikes, balls and outs.
const LABELS: [[&str; 3]; 8] = [
    ["S", "B", "O"],
    ["A", "B", "out"],
    ["H", "B", "O"],
    ["Strike", "Ball", "Out"],
    ["bulls", "cows", "outs"],
    ["hit", "blow", "out"],
    ["스트라이크", "볼", "아웃"],
    [
        "\u{1109}\u{1173}",
        "\u{1107}\u{1169}\u{11af}",
        "\u{110b}\u{1161}\u{110b}\u{116e}\u{11ba}",
    ],
];

/// A length, a result at it, and that result in some style.
fn written_clue() -> impl Strategy<Value = (usize, Clue, String)> {
    let clues = (2..=5).flat_map(|length| Clue::all(length).map(move |clue| (length, clue)));
    let style = (
        select(&LABELS[..]),
        select(&["#@", "# @", "@#", "@:#", "@ : #", "@=#", "@ #개"][..]),
        select(&["", " ", ", ", " and ", " / ", "\t"][..]),
        any::<[bool; 4]>(),
    );
    (select(clues.collect::<Vec<_>>()), style).prop_map(|((length, clue), style)| {
        let (labels, pair, between, [has_outs, has_zeros, is_reversed, is_upper]) = style;
        let outs = length as u8 - clue.strikes() - clue.balls();
        let counts = [clue.strikes(), clue.balls(), outs].into_iter().zip(labels);
        let mut parts: Vec<_> = counts
            .take(if has_outs { 3 } else { 2 })
            .filter(|(count, _)| *count > 0 || has_zeros || clue.is_out())
            .map(|(count, label)| pair.replace('#', &count.to_string()).replace('@', label))
            .collect();
        if is_reversed {
            parts.reverse();
        }
        let text = parts.join(between);
        (
            length,
            clue,
            if is_upper { text.to_uppercase() } else { text },
        )
    })
}

/// With `#` for the row's number, `G` for its guess and `R` for its result.
const ROWS: &[&str] = &[
    "G R",
    "G=R",
    "G -> R",
    "G → R",
    "G\tR",
    "\"G\";\"R\"",
    "G\nR",
    "guess: G\nR",
    "- G: R",
    "#. G R",
    "#) G = R",
    "(#) G R",
    "#: G R",
    "#회 G R",
    "Try #: G R",
    "#\tG R",
    "| # | G | R |",
];

fn rows_of(text: &str, length: usize) -> Vec<(String, Result<Clue, ClueError>)> {
    let rows = split_rows(text, length, 30).into_iter();
    rows.map(|row| (row.guess, read_clue(&row.result, length)))
        .collect()
}

#[test]
fn a_rows_number_is_told_from_its_guess() {
    for (text, guess) in [
        ("1 1234 1S", "1234"),
        ("12,1234,1S", "1234"),
        ("1.1234 1S", "1234"),
        ("① １２３４ １Ｓ", "1234"),
        ("no,guess,result\n--+--\n1,1234,1S\n,,", "1234"),
        ("1,234 1S", "1234"),
        ("1:2:3:4 1S", "1234"),
        ("12 34=1S", "1234"),
        // These must come out at their own length, to be refused for it.
        ("1. 234 1S", "234"),
        ("1 12345 1S", "12345"),
        ("1 2 3 1S", "123"),
        ("5 1 2 3 4 1S", "51234"),
        ("5 1 2 3 4=1S", "51234"),
    ] {
        assert_eq!(
            rows_of(text, 4),
            [(guess.into(), read_clue("1S", 4))],
            "{text}"
        );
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
    fn any_result_reads_back_from_any_style((length, clue, text) in written_clue()) {
        prop_assert_eq!(read_clue(&text, length), Ok(clue), "{}", text);
    }

    #[test]
    fn any_row_reads_back_from_any_style(
        (length, clue, result) in written_clue(),
        digits in Just(b"0123456789".to_vec()).prop_shuffle(),
        between_digits in select(&["", "", " ", ","][..]),
        number in 1..=30_u8,
        style in select(ROWS),
    ) {
        let digits: Vec<_> = digits[..length].iter().map(|digit| char::from(*digit).to_string()).collect();
        // After a guess that is spelt out, `4 out` could be one more digit and an out.
        prop_assume!(between_digits.is_empty() || !clue.is_out());
        let row = style.replace('G', &digits.join(between_digits));
        let row = row.replace('#', &number.to_string()).replace('R', &result);
        let meant = (digits.concat(), Ok(clue));
        prop_assert_eq!(rows_of(&format!("{row}\r\n\r\n{row}"), length), [meant.clone(), meant], "{}", row);
    }

    #[test]
    fn no_text_breaks_the_splitting_into_rows(text in "([0-9]{1,4}|[sb=:.\n |]|\\PC){0,20}") {
        prop_assert!(split_rows(&text, 4, 2).len() <= 2);
    }

    #[test]
    fn any_text_is_refused_or_is_a_possible_clue(text in "([0-9]{1,2}[sb스볼]?|[ ,!.]|out|\\PC){0,4}") {
        if let Ok(clue) = read_clue(&text, 4) {
            prop_assert!(Clue::all(4).any(|possible| possible == clue));
        }
    }
}
