use sutja_baseball::Setup;
use sutja_kit::{Deal, Moment, Secret, Setup as _};
use sutja_reading::read_clue;

use super::*;

const PLAYER_SECRET: &str = "123";

/// Plays rounds of two guesses each, with true answers. The computer hides 789.
fn contest(tries: &str, rounds: &[(&str, &str)]) -> Contest {
    let mut setup = Setup::default();
    setup.set("length", "3").unwrap();
    setup.set("tries", tries).unwrap();
    let rules = *setup.rules();
    let read = |text: &str| rules.read_guess(text).unwrap();
    let deal = Deal::Secret(Secret::read("789").unwrap());
    let record = Record::new(1.into(), Moment::from_unix_millis(0), deal, setup);
    let mut contest = Contest::new(Strength::Easy, record);
    for (row, (player, computer)) in rounds.iter().enumerate() {
        assert!(matches!(contest.next(), Next::PlayerGuesses));
        contest.record.play(read(player)).unwrap();
        assert!(matches!(contest.next(), Next::ComputerThinks));
        contest.asked = Some(read(computer));
        contest = Contest::read(&contest.write()).unwrap();
        assert!(matches!(contest.next(), Next::PlayerAnswers(_)));
        contest.answer(row, Clue::score(read(PLAYER_SECRET), read(computer)));
    }
    contest
}

fn verdict(contest: &Contest) -> Option<Verdict> {
    match contest.next() {
        Next::Over(verdict) => Some(verdict),
        _ => None,
    }
}

#[test]
fn both_sides_get_the_same_number_of_turns() {
    let outs = [("123", "456"), ("124", "457")];
    for (tries, last_round, expected) in [
        ("10", ("789", "123"), Some(Verdict::Drawn)),
        ("10", ("789", "124"), Some(Verdict::Won)),
        ("10", ("781", "123"), Some(Verdict::Lost)),
        ("10", ("781", "124"), None),
        ("10", ("125", "124"), Some(Verdict::Lost)),
        ("10", ("781", "458"), Some(Verdict::Won)),
        ("10", ("125", "458"), Some(Verdict::Drawn)),
        ("3", ("781", "124"), Some(Verdict::Drawn)),
        ("3", ("789", "124"), Some(Verdict::Won)),
    ] {
        let contest = contest(tries, &[outs[0], outs[1], last_round]);
        assert_eq!(verdict(&contest), expected, "{tries} {last_round:?}");
        assert_eq!(contest.record.game().secret().to_string(), "789");
    }
}

#[test]
fn a_wrong_answer_stops_the_contest_until_it_is_corrected() {
    let mut contest = contest("10", &[("781", "124"), ("782", "123")]);
    let truth = contest.answered[0].clue;
    contest.answer(0, read_clue("out", 3).unwrap());
    assert!(matches!(contest.next(), Next::Contradicted(_)));
    contest.answer(0, truth);
    assert_eq!(verdict(&contest), Some(Verdict::Lost));
}

#[test]
fn a_correction_can_end_the_contest_in_an_earlier_round() {
    let mut contest = contest("10", &[("781", "124"), ("789", "567")]);
    contest.answer(0, read_clue("home run", 3).unwrap());
    assert_eq!(verdict(&contest), Some(Verdict::Lost));
    assert_eq!(
        (contest.record.moves().len(), contest.answered.len()),
        (1, 1)
    );
}

#[test]
fn damaged_text_is_no_contest() {
    let text = contest("10", &[("781", "124")]).write();
    for (sound, damaged) in [
        ("easy", "hard"),
        ("124", "112"),
        ("781", "7"),
        ("2S0B", "2S0B%20125%3D1S"),
    ] {
        assert!(
            Contest::read(&text.replace(sound, damaged)).is_none(),
            "{damaged}"
        );
    }
}
