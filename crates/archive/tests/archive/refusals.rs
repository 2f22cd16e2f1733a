use sutja_archive::{InputError, Limit, link};
use sutja_kit::{Cause, MAX_MOVES};

use crate::fixtures::*;

fn refusal(text: &str) -> String {
    link::open(text)
        .err()
        .map_or("accepted".into(), |error| error.to_string())
}

#[test]
fn an_edited_record_is_refused_by_line_and_cause() {
    for (from, to, message) in [
        (
            "sutja-record",
            "recipe",
            "line 1: this is not a Sutja record, link or backup",
        ),
        (
            "record: 1",
            "record: 9",
            "line 1: format version 9 needs a newer release of Sutja",
        ),
        (
            "record: 1",
            "record: one",
            r#"line 1: "sutja-record" cannot be "one""#,
        ),
        (
            "game: baseball",
            "game: chess",
            r#"line 2: "game" cannot be "chess""#,
        ),
        (
            "id: b",
            "id: \u{1b}",
            "line 3: \"id\" cannot be \"\u{fffd}0a5eba110000001\"",
        ),
        (
            "01-02T",
            "13-02T",
            r#"line 4: "started" cannot be "2026-13-02T09:30:00.250Z""#,
        ),
        (
            "seed: golden;",
            "",
            r#"line 11: the field "seed" is missing"#,
        ),
        (
            "length: 4",
            "day: 2026-01-01",
            r#"line 6: "day" repeats an earlier field"#,
        ),
        (
            "length: 4",
            "length: 9",
            r#"line 6: "length" cannot be "9""#,
        ),
        (
            "length: 4",
            "size: 4",
            r#"line 6: there is no field "size""#,
        ),
        (
            "count: 4",
            "count: 5",
            "line 12: the count says 5 moves, but there are 4",
        ),
        (
            "5678",
            "\n56x8",
            r#"line 13: move 2, "56x8", is not a move"#,
        ),
        (
            "5678",
            "1234",
            "line 12: move 2 is illegal: the guess was already tried",
        ),
        (
            "tries: 10",
            "tries: 3",
            "line 12: move 4 is illegal: the game is over",
        ),
    ] {
        assert_eq!(refusal(&BASEBALL.replacen(from, to, 1)), message);
    }
    assert_eq!(
        refusal(&format!("{BASEBALL}\n\nbye")),
        "line 15: more text follows the end"
    );
    assert!(refusal(&TWENTY48.replace("game: 2048", "game: 2084")).contains(r#""game" cannot be"#));
    assert!(
        refusal(&TWENTY48.replace("moves:\n", "moves:\nLLLLLLLLLLLLLLLLLLLL"))
            .contains("no tile moves")
    );
}

#[test]
fn whatever_is_cut_short_is_called_so() {
    let is_cut_short = |error: Option<InputError>| matches!(error, Some(InputError::Unreadable(error)) if error.cause == Cause::CutShort);
    for end in LINK.find('#').unwrap() + 2..LINK.trim_end().len() {
        let error = link::open(&LINK[..end]).err();
        assert_eq!(error, Some(InputError::CutLink), "{}", &LINK[..end]);
    }
    for text in [BASEBALL, TWENTY48] {
        for end in 1..text.trim_end().len() {
            assert!(
                is_cut_short(link::open(&text[..end]).err()),
                "{}",
                &text[..end]
            );
        }
    }
    let whole = BACKUP.trim_end().len();
    for end in (1..whole).filter(|end| end % 7 == 0 || BACKUP.as_bytes()[*end] == b'\n') {
        assert!(
            is_cut_short(read_backup(&BACKUP[..end]).err()),
            "{}",
            &BACKUP[..end]
        );
    }
}

#[test]
fn a_backup_that_lost_a_game_is_refused() {
    let error = read_backup(&BACKUP.replace(BASEBALL, "")).err().unwrap();
    assert!(error.to_string().contains(r#""end" cannot be"#), "{error}");
}

#[test]
fn no_changed_character_turns_a_link_into_another_game() {
    let link = LINK.trim_end();
    for index in link.find('#').unwrap() + 1..link.len() {
        let other = if link.as_bytes()[index] == b'7' {
            "8"
        } else {
            "7"
        };
        assert_ne!(
            refusal(&[&link[..index], other, &link[index + 1..]].concat()),
            "accepted"
        );
    }
}

#[test]
fn input_past_a_limit_is_refused_before_it_is_played() {
    let too_long = TWENTY48.replace("moves:", &format!("moves:{}", "L".repeat(MAX_MOVES)));
    assert_eq!(
        refusal(&too_long),
        "line 9: a game has at most 1000000 moves"
    );
    assert_eq!(
        refusal(&" ".repeat(Limit::RECORD.bytes() + 1)),
        "larger than the limit of 10 MB"
    );
    let too_large = read_backup(&" ".repeat(Limit::BACKUP.bytes() + 1));
    assert_eq!(too_large.err(), Some(InputError::TooLarge(Limit::BACKUP)));
}
