//! Every reader of outside text, on mutations of sound input: none panics, and what one
//! accepts is a game that reads back.

use proptest::prelude::*;
use proptest::sample::Index;
use sutja_archive::{Address, AnyRecord, Query, Save, SlotEntry, SlotWrite, Summary, decode, link};
use sutja_baseball::Baseball;
use sutja_kit::Day;
use sutja_twenty48::Twenty48;

use crate::fixtures::*;

const PIECES: &str =
    "[;:,/.#%&=? \n\r\u{1e}\u{1f}\u{feff}가１]|[0-9]{1,22}|[LRUD]|moves:|end:|open:|position:|.";

fn sound_inputs() -> Vec<String> {
    let stored = TWENTY48.parse::<AnyRecord>().unwrap().stored();
    let entry = SlotEntry::read("0000000000000001 0000000000000002 3 %3Fwon%3D1").unwrap();
    let save = Save {
        slot: Some(SlotWrite {
            name: "2048/".into(),
            base: String::new(),
            entry: entry.clone(),
        }),
        game: stored.clone(),
    };
    vec![
        BASEBALL.into(),
        TWENTY48.into(),
        LINK.into(),
        include_str!("../golden/1/baseball-position.record").into(),
        include_str!("../golden/1/2048-position.record").into(),
        format!(
            "sutja-backup: 2; settings: a; part: a = b; open: b; {BASEBALL} damaged: %3B; {TWENTY48} end: 5;"
        ),
        "?size=3&length=3&digits=0-9&position=2,0,0/0,0,0/0,0,4&seed=%EA%B0%80&day=2026-01-01"
            .into(),
        Save::write_journal(&[save]),
        stored.summary,
        entry.to_string(),
    ]
}

fn mutated() -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![4 => PIECES.prop_map(String::into_bytes), 1 => prop::collection::vec(any::<u8>(), 0..3)];
    let edits = prop::collection::vec((any::<Index>(), 0..4_usize, piece), 1..4);
    (prop::sample::select(sound_inputs()), edits).prop_map(|(text, edits)| {
        let mut bytes = text.into_bytes();
        for (place, removed, piece) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + removed), piece);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases.max(10_000), ..seeded() })]

    #[test]
    fn no_reader_panics_or_accepts_what_it_cannot_write(bytes in mutated()) {
        let text = decode(&bytes);
        match link::open(&text) {
            Ok(record) => {
                let written = record.to_string();
                prop_assert_eq!(link::open(&written).unwrap().to_string(), written);
            }
            Err(error) => prop_assert!(error.to_string().len() < 250 && !error.to_string().contains('\n')),
        }
        if let Ok(entries) = read_backup(&text) {
            prop_assert!(read_backup(&write_backup(entries)).is_ok());
        }
        if let Some(saves) = Save::read_journal(&text) {
            prop_assert_eq!(Save::read_journal(&Save::write_journal(&saves)), Some(saves));
        }
        if let Some(summary) = Summary::read(&text) {
            prop_assert_eq!(Summary::read(&summary.to_string()), Some(summary));
        }
        if let Some(entry) = SlotEntry::read(&text) {
            prop_assert_eq!(SlotEntry::read(&entry.to_string()), Some(entry));
        }
        let query = Query::read(&text);
        let today = Day::read("2026-06-01").unwrap();
        let slot = Address::<Baseball>::read(&query, today).0.slot();
        prop_assert_eq!(Address::<Baseball>::read(&Query::read(&slot), today).0.slot(), slot);
        let slot = Address::<Twenty48>::read(&query, today).0.slot();
        prop_assert_eq!(Address::<Twenty48>::read(&Query::read(&slot), today).0.slot(), slot);
    }
}
