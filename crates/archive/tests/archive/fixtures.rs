use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sutja_archive::backup::{Entry, Reader, Writer};
use sutja_archive::{Address, AnyRecord, InputError, Query};
use sutja_baseball::Baseball;
use sutja_kit::{Aid, Day, Game, Moment, Record};
use sutja_twenty48::{Direction, Twenty48};

pub const BACKUP: &str = include_str!("../golden/1/everything.backup");
pub const BACKUP_WITH_PARTS: &str = include_str!("../golden/2/everything.backup");
pub const LINK: &str = include_str!("../golden/1/baseball-won.link");
pub const BASEBALL: &str = include_str!("../golden/1/baseball-won.record");
pub const TWENTY48: &str = include_str!("../golden/1/2048-lost.record");

/// Seeded, so that a failure repeats. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make it a fuzzer.
pub fn seeded() -> Config {
    let config = Config::default();
    Config {
        rng_seed: if config.rng_seed == RngSeed::Random {
            RngSeed::Fixed(2048)
        } else {
            config.rng_seed
        },
        failure_persistence: None,
        ..config
    }
}

pub fn start<G: Game>(id: u64, query: &str) -> Record<G> {
    let now = Moment::read("2026-03-01T03:00:00Z").unwrap();
    let (address, _) = Address::<G>::read(&Query::read(query), Day::in_seoul(now));
    Record::new(id.into(), now, address.deal(id.into()), address.setup)
}

/// Plays `count` more moves, going round the directions from the one numbered `first`.
pub fn advance(record: &mut Record<Twenty48>, count: usize, first: usize) {
    let goal = record.moves().len() + count;
    for direction in Direction::ALL.into_iter().cycle().skip(first) {
        if record.moves().len() == goal || record.game().is_over() {
            return;
        }
        let _ = record.play(direction);
    }
}

/// Games of both kinds under every sort of deal and rule, part-played and part-undone.
pub fn any_game() -> impl Strategy<Value = AnyRecord> {
    let deal = || {
        let chosen =
            ".{1,40}".prop_map(|seed| Query::default().with("seed", Some(&seed)).to_string());
        prop_oneof![
            Just("?".to_owned()),
            Just("?day=2026-02-28".to_owned()),
            chosen
        ]
    };
    let moves = prop::collection::vec(0..5_usize, 0..300);
    let aids = prop::sample::subsequence(&[Aid::Hint, Aid::Autoplay, Aid::Repeat][..], 0..=3);
    let twenty48 = (any::<u64>(), deal(), 3..=6, moves, aids);
    let twenty48 = twenty48.prop_map(|(id, deal, size, moves, aids)| {
        let mut record = start::<Twenty48>(id, &format!("{deal}&size={size}"));
        aids.into_iter().for_each(|aid| record.note_aid(aid));
        for choice in moves {
            match Direction::ALL.get(choice) {
                Some(direction) => drop(record.play(*direction)),
                None => drop(record.undo()),
            }
        }
        AnyRecord::Twenty48(record)
    });
    let rules = "length=[345]&digits=[01]-9&leading-zero=(yes|no)&tries=[1-9]&outs=(on|off)";
    let guesses = prop::collection::vec("[0-9]{3,5}", 0..60);
    let baseball = (any::<u64>(), deal(), rules, guesses).prop_map(|(id, deal, rules, guesses)| {
        let mut record = start::<Baseball>(id, &format!("{deal}&{rules}"));
        for guess in guesses.iter().filter_map(|text| Baseball::read_move(text)) {
            let _ = record.play(guess);
        }
        AnyRecord::Baseball(record)
    });
    prop_oneof![twenty48, baseball]
}

pub fn read_backup(text: &str) -> Result<Vec<Entry>, InputError> {
    Ok(Reader::new(text)?.collect::<Result<_, _>>()?)
}

pub fn write_backup(entries: impl IntoIterator<Item = Entry>) -> String {
    let mut writer = Writer::default();
    entries.into_iter().for_each(|entry| writer.push(&entry));
    writer.finish()
}
