use proptest::prelude::*;
use sutja_archive::backup::Entry;
use sutja_archive::{AnyRecord, Changes, Library, Merger, Shelf, SlotEntry, Summary};
use sutja_kit::{Game, Moment, Record};
use sutja_twenty48::Twenty48;

use crate::fixtures::*;

fn import(shelf: &mut Shelf, backup: &str) -> Changes {
    let mut merger = Merger::new(std::mem::take(shelf));
    for entry in read_backup(backup).unwrap() {
        merger.add(&entry);
    }
    *shelf = merger.shelf;
    merger.changes
}

fn library(shelf: &Shelf) -> Library {
    let summaries = shelf
        .games
        .values()
        .map(|game| Summary::read(&game.summary).unwrap());
    let slots = shelf
        .slots
        .iter()
        .map(|(slot, text)| (SlotEntry::read(text).unwrap().game, slot.clone()));
    Library::new(summaries.collect(), slots.collect(), Vec::new())
}

/// The moves of each game that counts, and whether it is abandoned, after importing each in turn.
fn counted(games: &[Record<Twenty48>]) -> Vec<(usize, bool)> {
    let mut shelf = Shelf::default();
    for game in games {
        import(&mut shelf, &backup_of(&[(game.clone(), true)]));
    }
    let library = library(&shelf);
    let counted = library.summaries.iter().filter(|game| game.is_counted());
    counted
        .map(|game| {
            (
                game.moves,
                !game.is_over && library.resume_path(game).is_none(),
            )
        })
        .collect()
}

fn an_hour_later(record: Record<Twenty48>) -> Record<Twenty48> {
    let started = Moment::from_unix_millis(record.started().unix_millis() + 3_600_000);
    record.with_started(started)
}

fn backup_of(games: &[(Record<Twenty48>, bool)]) -> String {
    let entry = |(record, is_open): &(Record<Twenty48>, bool)| {
        Entry::Game(
            Box::new(AnyRecord::Twenty48(record.clone())),
            is_open.then(String::new),
        )
    };
    write_backup(games.iter().map(entry))
}

fn game(id: u64, query: &str, runs: &[(usize, usize)]) -> Record<Twenty48> {
    let mut record = start(id, query);
    runs.iter()
        .for_each(|(count, first)| advance(&mut record, *count, *first));
    record
}

fn seated(shelf: &Shelf, slot: &str) -> Option<Record<Twenty48>> {
    let id = SlotEntry::read(shelf.slots.get(slot)?)?.game.to_string();
    shelf.games[&id].text().parse().ok()
}

/// Few ids and few ways to play, so that games often collide, continue and part.
fn colliding_games() -> impl Strategy<Value = Vec<(Record<Twenty48>, bool)>> {
    let queries = prop::sample::select(vec!["size=3", "seed=a", "day=2026-01-01"]);
    let runs = prop::collection::vec((prop::sample::select(vec![1, 4, 500]), 0..2_usize), 1..3);
    let one = (0..3_u64, queries, runs, any::<bool>());
    prop::collection::vec(
        one.prop_map(|(id, query, runs, open)| (game(id, query, &runs), open)),
        0..6,
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn import_loses_no_move_and_a_second_changes_nothing(here in colliding_games(), there in colliding_games()) {
        let mut shelf = Shelf::default();
        import(&mut shelf, &backup_of(&here));
        import(&mut shelf, &backup_of(&there));
        let held: Vec<Record<Twenty48>> = shelf.games.values().map(|game| game.text().parse().unwrap()).collect();
        for (game, _) in here.iter().chain(&there) {
            let has_it = |held: &Record<Twenty48>| held.deal() == game.deal() && held.moves().starts_with(game.moves());
            prop_assert!(held.iter().any(has_it));
        }

        let once = shelf.clone();
        let changes = import(&mut shelf, &backup_of(&there));
        prop_assert_eq!((changes.games.len(), changes.slots.len(), changes.known), (0, 0, there.len()));
        import(&mut shelf, &write_backup(once.entries()));
        prop_assert_eq!(shelf, once);
    }
}

#[test]
fn a_game_under_way_keeps_its_slot_and_gains_later_moves() {
    let mut shelf = Shelf::default();
    import(&mut shelf, &backup_of(&[(game(1, "", &[(5, 0)]), true)]));
    import(&mut shelf, &backup_of(&[(game(2, "", &[(9, 0)]), true)]));
    assert_eq!(seated(&shelf, "2048/").unwrap().id(), 1.into());

    let changes = import(
        &mut shelf,
        &backup_of(&[(game(1, "", &[(5, 0), (3, 0)]), false)]),
    );
    assert_eq!(seated(&shelf, "2048/").unwrap().moves().len(), 8);
    assert_eq!((shelf.games.len(), changes.slots.len()), (2, 1));
}

#[test]
fn a_game_that_went_two_ways_stays_two_games_however_often_backups_are_exchanged() {
    let mut devices = [Shelf::default(), Shelf::default()];
    for round in 1..4 {
        for (way, device) in devices.iter_mut().enumerate() {
            import(
                device,
                &backup_of(&[(game(1, "size=6", &[(5, 0), (4 * round, way)]), true)]),
            );
        }
        let backups = devices
            .each_ref()
            .map(|device| write_backup(device.entries()));
        for (device, backup) in devices.iter_mut().zip(backups.iter().rev()) {
            import(device, backup);
            assert_eq!(device.games.len(), 2);
        }
    }
}

#[test]
fn a_backup_from_before_an_undo_does_not_reverse_it() {
    let mut record = game(1, "", &[(5, 0)]);
    let earlier = backup_of(&[(record.clone(), true)]);
    record.undo();
    let mut shelf = Shelf::default();
    import(&mut shelf, &backup_of(&[(record.clone(), true)]));
    import(&mut shelf, &earlier);
    assert_eq!(
        seated(&shelf, "2048/").unwrap().to_string(),
        record.to_string()
    );
}

#[test]
fn a_finished_game_gives_up_its_slot_unless_it_is_a_daily_puzzle() {
    for (query, slot, holder) in [
        ("", "2048/", 2),
        ("day=2026-01-01", "2048/?day=2026-01-01", 1),
    ] {
        let mut shelf = Shelf::default();
        import(
            &mut shelf,
            &backup_of(&[(game(1, query, &[(5000, 0)]), true)]),
        );
        import(&mut shelf, &backup_of(&[(game(2, query, &[(3, 1)]), true)]));
        assert_eq!(seated(&shelf, slot).unwrap().id(), holder.into());
    }
}

#[test]
fn a_backup_restores_a_damaged_game_and_keeps_the_damage() {
    let backup = backup_of(&[(game(1, "", &[(5, 0)]), false)]);
    let mut shelf = Shelf::default();
    import(&mut shelf, &backup);
    shelf
        .games
        .values_mut()
        .for_each(|game| game.chunks.push("?".into()));
    import(&mut shelf, &backup);
    let (damaged, sound): (Vec<_>, Vec<_>) = shelf
        .entries()
        .partition(|entry| matches!(entry, Entry::Damaged(_)));
    assert_eq!((damaged.len(), sound.len()), (1, 1));

    let before = shelf.clone();
    import(&mut shelf, &write_backup(before.entries()));
    assert_eq!(shelf, before);
}

#[test]
fn a_game_since_undone_counts_once_in_either_order() {
    let before = game(1, "", &[(9, 0)]);
    let mut undone = before.clone();
    undone.undo();
    assert_eq!(counted(&[undone.clone(), before.clone()]), [(8, false)]);
    assert_eq!(counted(&[before, undone]), [(9, false)]);
}

#[test]
fn a_finished_unaided_game_is_never_replaced() {
    let finished = game(1, "size=3", &[(5000, 0)]);
    assert!(finished.game().is_over());
    let mut replayed = finished.clone();
    let last = replayed.undo().unwrap();
    replayed.play(last).unwrap();
    for games in [[&finished, &replayed], [&replayed, &finished]] {
        let mut shelf = Shelf::default();
        for game in games {
            import(&mut shelf, &backup_of(&[(game.clone(), true)]));
        }
        let mut kept: Vec<_> = library(&shelf)
            .summaries
            .iter()
            .map(|game| (game.is_aided(), game.is_counted()))
            .collect();
        kept.sort_unstable();
        assert_eq!(kept, [(false, true), (true, false)]);
    }
}

#[test]
fn a_deal_begun_on_two_devices_is_one_game_where_one_record_continues_the_other() {
    for query in ["day=2026-03-01", "seed=a"] {
        let begun = game(1, query, &[(4, 0)]);
        let further = an_hour_later(game(2, query, &[(9, 0)]));
        assert_eq!(counted(&[begun.clone(), further.clone()]), [(9, false)]);
        assert_eq!(counted(&[further, begun]), [(9, false)]);
    }
}

#[test]
fn of_two_attempts_at_a_day_the_first_that_was_finished_counts() {
    let day = "day=2026-03-01";
    let first = game(1, day, &[(5000, 0)]);
    let second = an_hour_later(game(2, day, &[(5000, 1)]));
    let unfinished = game(3, day, &[(4, 2)]);
    for (games, counts) in [
        ([&first, &second], &first),
        ([&unfinished, &second], &second),
    ] {
        let expected = [(counts.moves().len(), false)];
        assert_eq!(counted(&[games[0].clone(), games[1].clone()]), expected);
        assert_eq!(counted(&[games[1].clone(), games[0].clone()]), expected);
    }
}

#[test]
fn a_game_under_way_whose_slot_is_taken_stays_under_way_through_the_next_backup_too() {
    let games = [game(1, "", &[(5, 0)]), game(2, "", &[(9, 0)])];
    assert_eq!(counted(&games), [(9, false), (5, false)]);

    let mut shelf = Shelf::default();
    import(&mut shelf, &backup_of(&games.map(|game| (game, true))));
    let mut restored = Shelf::default();
    import(&mut restored, &write_backup(shelf.entries()));
    assert_eq!((restored.slots.len(), restored), (2, shelf));
}
