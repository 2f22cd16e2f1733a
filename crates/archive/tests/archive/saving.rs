use sutja_archive::{CHUNK_MOVES, Save, SaveOutcome, SlotEntry, SlotWrite, StoredGame};
use sutja_kit::GameId;

use crate::fixtures::*;

fn entry(writer: u64, serial: u64) -> SlotEntry {
    SlotEntry {
        game: 1.into(),
        writer: writer.into(),
        serial,
        notes: "?marks=a b".into(),
    }
}

#[test]
fn a_save_is_written_only_on_top_of_what_its_tab_saw() {
    let save = SlotWrite {
        name: "2048/".into(),
        base: entry(7, 3).to_string(),
        entry: entry(8, 5),
    };
    for (held, outcome) in [
        (entry(7, 3).to_string(), SaveOutcome::Write),
        (entry(8, 4).to_string(), SaveOutcome::Write),
        (entry(8, 5).to_string(), SaveOutcome::AlreadyWritten),
        (entry(8, 6).to_string(), SaveOutcome::AlreadyWritten),
        (entry(7, 4).to_string(), SaveOutcome::Overtaken),
        (entry(9, 1).to_string(), SaveOutcome::Overtaken),
        (String::new(), SaveOutcome::Overtaken),
    ] {
        assert_eq!(save.outcome(&held), outcome, "{held}");
    }
}

#[test]
fn a_save_holds_only_the_chunks_that_changed() {
    let mut record = start(1, "size=6");
    advance(&mut record, 2 * CHUNK_MOVES + 1, 0);
    let whole = StoredGame::of(&record, 0);
    let last = StoredGame::of(&record, 2 * CHUNK_MOVES);
    assert_eq!((last.first_chunk, last.chunks[0].len()), (2, 1));
    assert_eq!(last.chunks, whole.chunks[2..]);
}

#[test]
fn a_journal_reads_back_whole_or_not_at_all() {
    let save = |serial| Save {
        slot: (serial > 0).then(|| SlotWrite {
            name: "2048/?seed=a".into(),
            base: String::new(),
            entry: entry(8, serial),
        }),
        game: StoredGame::of(&start::<sutja_twenty48::Twenty48>(1, "seed=a"), 0),
    };
    let journal = Save::write_journal(&[save(1), save(0), save(2)]);
    assert_eq!(
        Save::read_journal(&journal),
        Some(vec![save(1), save(0), save(2)])
    );
    assert_eq!(Save::read_journal(&journal[..journal.len() - 1]), None);
}

#[test]
fn a_late_save_becomes_a_branch_only_if_it_has_moves_of_its_own() {
    let played = |count, first| {
        let mut record = start(1, "size=6");
        advance(&mut record, CHUNK_MOVES + 1, 0);
        advance(&mut record, count, first);
        record
    };
    let stored = StoredGame::of(&played(5, 0), 0);
    assert_eq!(
        StoredGame::of(&played(3, 0), CHUNK_MOVES).branch_from(&stored),
        None
    );

    let other = played(3, 1);
    let branch = StoredGame::of(&other, CHUNK_MOVES)
        .branch_from(&stored)
        .unwrap();
    let id = GameId::read(&branch.id).unwrap();
    assert_ne!(id, other.id());
    assert_eq!(branch, StoredGame::of(&other.with_id(id), 0));
}
