use proptest::prelude::*;
use sutja_archive::backup::Entry;
use sutja_archive::{AnyRecord, Changes, Shelf, SlotEntry};
use sutja_kit::Record;
use sutja_twenty48::Twenty48;

use crate::fixtures::*;

fn import(shelf: &mut Shelf, backup: &str) -> Changes {
    shelf.merge(read_backup(backup).unwrap())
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
