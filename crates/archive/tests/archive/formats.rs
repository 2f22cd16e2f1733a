//! What is written reads back, also after a chat app or an editor has had it.

use proptest::prelude::*;
use sutja_archive::{Address, AnyRecord, Query, Summary, decode, link};
use sutja_kit::{Day, Game};
use sutja_twenty48::Twenty48;

use crate::fixtures::*;

fn passed_on(text: &str, width: usize) -> Vec<Vec<u8>> {
    let characters: Vec<char> = text.chars().collect();
    let wrapped: Vec<String> = characters.chunks(width).map(String::from_iter).collect();
    let full_width = |c: char| {
        if c.is_ascii_digit() {
            char::from_u32(c as u32 + 0xfee0).unwrap()
        } else {
            c
        }
    };
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        wrapped.join("\n").into(),
        wrapped.join(" \t\r\n\r\n").into(),
        wrapped.join("\u{200b}\u{a0}").into(),
        text.replace('\n', " ").into(),
        text.replace('\n', "\r").into(),
        text.chars().map(full_width).collect::<String>().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into(),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_record_and_its_link_read_back(game in any_game(), width in 1..100_usize) {
        let fragment = sutja_archive::with_inner!(AnyRecord, &game, record => link::write(record));
        let link = format!("https://games.example/replay/#{fragment}");
        for text in [game.to_string(), link, game.stored().text()] {
            for bytes in passed_on(&text, width) {
                prop_assert_eq!(link::open(&decode(&bytes)).unwrap().to_string(), game.to_string());
            }
        }
    }

    #[test]
    fn a_summary_reads_back(game in any_game()) {
        prop_assert_eq!(Summary::read(&game.summary().to_string()), Some(game.summary()));
    }

    #[test]
    fn a_slot_is_the_address_of_its_game(game in any_game()) {
        if let AnyRecord::Twenty48(record) = &game {
            let today = Day::in_seoul(record.started());
            let (address, ignored) = Address::<Twenty48>::read(&Query::read(&game.slot()), today);
            prop_assert!(ignored.is_empty());
            prop_assert_eq!(address.deal(0.into()).day(), record.deal().day());
            prop_assert_eq!(address.slot(), game.slot());
        }
    }

    #[test]
    fn going_back_agrees_with_replaying_from_the_start(game in any_game()) {
        if let AnyRecord::Twenty48(record) = game {
            let mut plain = Twenty48::start(record.setup(), record.deal().dice());
            for (count, direction) in record.moves().iter().enumerate() {
                prop_assert_eq!(*record.game_after(count).board(), *plain.board());
                plain.play(*direction).unwrap();
            }
            prop_assert_eq!((record.game().board(), record.game().score()), (plain.board(), plain.score()));
        }
    }
}

#[test]
fn the_golden_backup_reads_whole_in_every_form() {
    for bytes in passed_on(BACKUP_WITH_PARTS, 37) {
        assert_eq!(
            write_backup(read_backup(&decode(&bytes)).unwrap()),
            BACKUP_WITH_PARTS
        );
    }
}

#[test]
fn the_first_version_of_a_backup_reads_whole_with_its_settings_as_parts() {
    let games = |backup: &str| {
        backup[backup.find("\nopen:").unwrap()..backup.find("\nend:").unwrap()].to_owned()
    };
    for bytes in passed_on(BACKUP, 37) {
        let rewritten = write_backup(read_backup(&decode(&bytes)).unwrap());
        assert_eq!(games(&rewritten), games(BACKUP));
        assert!(rewritten.contains("part: animation = fast;"));
    }
}

#[test]
fn letter_case_matters_only_in_the_seed() {
    for text in [BASEBALL, TWENTY48] {
        for changed in [
            text.to_uppercase().replace("GOLDEN", "golden"),
            text.to_lowercase(),
        ] {
            assert_eq!(changed.parse::<AnyRecord>().unwrap().to_string(), text);
        }
    }
}

#[test]
fn a_link_of_2000_moves_is_under_1000_characters() {
    let mut record = start(u64::MAX, "size=6");
    advance(&mut record, 2001, 0);
    record.undo();
    assert_eq!(record.moves().len(), 2000);
    let link = format!(
        "https://some-name.github.io/sutja/replay/#{}",
        link::write(&record)
    );
    assert!(link.len() < 1000, "{}", link.len());
}
