use proptest::prelude::*;
use sutja_archive::backup::Entry;
use sutja_archive::{Address, AnyRecord, Merger, Opponent, Rival, Shelf, Summary, link};
use sutja_baseball::{Baseball, Clue, Pool, Turn, write_turns};
use sutja_kit::{Deal, Game, Moment, Record, Secret, Verdict};

use crate::fixtures::{BASEBALL, TWENTY48, seeded, start};

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn a_duel_keeps_both_sides_in_every_format_and_is_stored_once(
        rules in "length=[34]&digits=[01]-9&leading-zero=(yes|no)&outs=off",
        picks in prop::collection::btree_set(0..504_usize, 5..9),
        name in "\\PC{0,20}",
        verdict in prop::sample::select(&Verdict::ALL[..]),
    ) {
        let rules = *start::<Baseball>(0, &rules).game().rules();
        let all: Vec<_> = Pool::from(&rules).guesses().collect();
        let numbers: Vec<_> = picks.into_iter().map(|pick| all[pick]).collect();
        let against = |secret| numbers[2..].iter().map(|guess| Turn::new(*guess, Clue::score(secret, *guess))).collect::<Vec<_>>();
        let own = against(numbers[0]);
        let theirs = against(numbers[1]);
        let rival = Rival { opponent: Opponent::Friend(name), verdict };
        let make_with = |deal| {
            let mut record = Record::<Baseball>::new(1.into(), Moment::from_unix_millis(0), deal, rules.into());
            own.iter().for_each(|turn| assert_eq!(record.play(turn.guess), Ok(turn.clue)));
            rival.noted_in(record, &write_turns(&theirs))
        };
        let make = || make_with(Deal::Secret(Secret::read(&numbers[0].to_string()).unwrap()));

        for text in [make().to_string(), format!("#{}", link::write(&make()))] {
            let Ok(AnyRecord::Baseball(read)) = link::open(&text) else { panic!("{text}") };
            prop_assert_eq!(read.game().turns(), &own[..]);
            let (read_rival, turns) = Rival::of(&read).unwrap();
            prop_assert_eq!((read_rival, rules.read_turns(turns)), (rival.clone(), Some(theirs.clone())));
            let mut game = read.game().clone();
            prop_assert!(game.play(numbers[0]).unwrap().is_home_run());
        }

        let challenge = Address::challenging(&make());
        let dealt = Baseball::start(&challenge.setup, challenge.deal(0.into()).dice());
        prop_assert_eq!(dealt.secret(), numbers[0]);
        prop_assert!(!challenge.slot().contains("secret"));

        let summary = Summary::of(&make());
        prop_assert_eq!(Summary::read(&summary.to_string()), Some(summary.clone()));
        prop_assert_eq!(summary.rival.as_ref(), Some(&rival));
        prop_assert!(summary.is_over && !summary.is_counted());

        let mut shelf = Shelf::default();
        for copy in [make(), make(), make_with(challenge.deal(0.into()))] {
            let mut merger = Merger::new(shelf);
            merger.add(&Entry::Game(Box::new(AnyRecord::Baseball(copy)), None));
            shelf = merger.shelf;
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

#[test]
fn only_a_chosen_secret_is_written_as_version_2() {
    let golden = include_str!("../golden/2/baseball-duel.record");
    for text in [golden, BASEBALL, TWENTY48] {
        assert_eq!(text.parse::<AnyRecord>().unwrap().to_string(), text);
    }
}

#[test]
fn a_secret_that_the_rules_do_not_allow_is_refused_by_its_field() {
    for (record, secret) in [
        (TWENTY48, "1234"),
        (BASEBALL, ""),
        (BASEBALL, "123"),
        (BASEBALL, "1123"),
        (BASEBALL, "0123"),
        (BASEBALL, "123456789"),
        (BASEBALL, "일이"),
    ] {
        let text = record.replace("seed: golden", &format!("secret: {secret}"));
        let error = text.parse::<AnyRecord>().unwrap_err().to_string();
        assert!(error.contains("\"secret\" cannot be"), "{secret}: {error}");
    }
}

#[test]
fn a_rooms_game_is_over_at_the_bell_and_stays_out_of_the_statistics() {
    for (text, rank) in [
        (include_str!("../golden/4/baseball-room.record"), None),
        (include_str!("../golden/4/2048-room.record"), Some(1)),
    ] {
        let record: AnyRecord = text
            .to_uppercase()
            .replace("GOLDEN", "golden")
            .parse()
            .unwrap();
        assert_eq!(record.to_string().to_lowercase(), text.to_lowercase());
        let summary = record.summary();
        assert_eq!(Summary::read(&summary.to_string()).as_ref(), Some(&summary));
        assert!(summary.is_over && !summary.is_counted() && !summary.would_review_be_a_hint());
        assert_eq!(
            summary.rival.unwrap().opponent,
            Opponent::Room { rank, players: 25 }
        );
        for (whole, damaged) in [("room:", "room:99"), ("-25", ""), ("/;", "/1234=0S0B;")] {
            assert!(
                text.replace(whole, damaged).parse::<AnyRecord>().is_err(),
                "{damaged}"
            );
        }
    }
}
