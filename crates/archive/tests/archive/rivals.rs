use std::cmp::Ordering;

use proptest::prelude::*;
use sutja_archive::backup::Entry;
use sutja_archive::{AnyRecord, Opponent, Rival, Shelf, Summary, link, record_of_guesses};
use sutja_baseball::{Baseball, Clue, Pool, Turn};
use sutja_kit::Moment;

use crate::fixtures::{BASEBALL, TWENTY48, seeded, start};

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn a_duel_keeps_both_sides_in_every_format_and_is_stored_once(
        rules in "length=[34]&digits=[01]-9&leading-zero=(yes|no)&outs=off",
        picks in prop::collection::btree_set(0..504_usize, 5..9),
        name in "\\PC{0,20}",
        verdict in prop::sample::select(&[Ordering::Less, Ordering::Equal, Ordering::Greater][..]),
    ) {
        let rules = *start::<Baseball>(0, &rules).game().rules();
        let all: Vec<_> = Pool::from(&rules).guesses().collect();
        let numbers: Vec<_> = picks.into_iter().map(|pick| all[pick]).collect();
        let against = |secret| numbers[2..].iter().map(|guess| Turn::new(*guess, Clue::score(secret, *guess))).collect::<Vec<_>>();
        let (own, theirs) = (against(numbers[0]), against(numbers[1]));
        let rival = Rival { opponent: Opponent::Friend(name), verdict };
        let make = || {
            let record = record_of_guesses("duel", Moment::from_unix_millis(0), rules, numbers[0], &own);
            rival.noted_in(record.unwrap(), &theirs)
        };

        for text in [make().to_string(), format!("#{}", link::write(&make()))] {
            let Ok(AnyRecord::Baseball(read)) = AnyRecord::open(&text) else { panic!("{text}") };
            prop_assert_eq!(read.game().turns(), &own[..]);
            prop_assert_eq!(Rival::of(&read), Some((rival.clone(), theirs.clone())));
            let mut game = read.game().clone();
            prop_assert!(sutja_kit::Game::play(&mut game, numbers[0]).unwrap().is_home_run());
        }

        let summary = Summary::of(&make());
        prop_assert_eq!(Summary::read(&summary.to_string()), Some(summary.clone()));
        prop_assert_eq!(summary.rival(), Some(rival.clone()));
        prop_assert!(summary.is_over && !summary.is_counted());

        let mut shelf = Shelf::default();
        for _ in 0..2 {
            shelf.merge(vec![Entry::Game(Box::new(AnyRecord::Baseball(make())), None)]);
        }
        prop_assert_eq!((shelf.games.len(), shelf.slots.len()), (1, 0));
    }
}

#[test]
fn an_unsound_rival_is_refused_by_its_field() {
    let with = |record: &str, value: &str| {
        let text = record.replace("count:", &format!("against: {value};\ncount:"));
        text.parse::<AnyRecord>().map_err(|error| error.to_string())
    };
    assert!(with(BASEBALL, "COMPUTER / Won / 1234=1s2b").is_ok());
    let too_many = format!("computer/won/{}", "1234=0S1B,".repeat(11));
    for (record, value) in [
        (TWENTY48, "computer/won/"),
        (BASEBALL, "computer/won"),
        (BASEBALL, "nobody/won/"),
        (BASEBALL, "friend:%1B/won/"),
        (BASEBALL, "friend:a/fled/"),
        (BASEBALL, "friend:a/won/1123=0S1B"),
        (BASEBALL, "friend:a/won/1234=3S1B"),
        (BASEBALL, &too_many),
    ] {
        let error = with(record, value).unwrap_err();
        assert!(error.contains("\"against\" cannot be"), "{value}: {error}");
    }
}
