use super::*;
use crate::grid::Grid;
use crate::network::scale::chance;
use crate::network::shape::features;
use crate::{MAX_NETWORK_BYTES, NetworkError};

/// Where the version stands in a file.
const VERSION: usize = 19;

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn features_are_the_four_patterns_in_eight_positions(ranks in ranks_up_to(15)) {
        // From the feature's highest cell to its lowest.
        let patterns = [[3, 2, 1, 0, 5, 4], [7, 6, 5, 4, 9, 8], [5, 4, 1, 0, 6, 2], [9, 8, 5, 4, 10, 6]];
        let mut plain = Vec::new();
        for (number, cells) in (0..).zip(patterns) {
            for way in 0..8 {
                let append = |feature: u32, cell| feature << 4 | u32::from(ranks[turned(cell, way)]);
                plain.push(cells.into_iter().fold(number, append));
            }
        }
        let mut fast = features(Grid::of(ranks), false);
        fast.sort_unstable();
        plain.sort_unstable();
        prop_assert_eq!(plain, fast);
    }

    #[test]
    fn a_changed_or_shortened_file_is_damaged(place in VERSION + 1..WEIGHTS.len(), change in 1..=255_u8) {
        let mut changed = WEIGHTS.to_vec();
        changed[place] ^= change;
        prop_assert_eq!(Network::read(&changed).err(), Some(NetworkError::Damaged));
        prop_assert_eq!(Network::read(&WEIGHTS[..place]).err(), Some(NetworkError::Damaged));
    }

    #[test]
    fn nonsense_with_a_right_checksum_is_damaged(body in prop::collection::vec(any::<u8>(), 200..400)) {
        let file = [&WEIGHTS[..=VERSION], &crc32fast::hash(&body).to_le_bytes(), &body].concat();
        prop_assert_eq!(Network::read(&file).err(), Some(NetworkError::Damaged));
    }
}

/// Each is from `sutja 2048 train --moves 3000 --threads 1`, with the values that its release gave.
#[test]
fn files_of_every_version_give_their_values() {
    let board = read_board("2 4 8 16/0 0 2 4/0 0 0 0/0 0 0 2").unwrap();
    let files: [(&[u8], _); 2] = [
        (include_bytes!("golden/1.network"), [53.203, 52.629, 58.836]),
        (
            include_bytes!("golden/2.network"),
            [2211.055, 2214.219, 2218.173],
        ),
    ];
    for (version, (file, [left, up, down])) in (1..).zip(files) {
        assert_eq!(file[VERSION], version);
        let values = Engine::new(Network::read(file).unwrap()).values(&board, 2);
        for (way, value) in [
            (Direction::Left, left),
            (Direction::Up, up),
            (Direction::Down, down),
        ] {
            assert!((values.of(way).unwrap() - value).abs() < 0.01, "{values:?}");
        }
    }
}

#[test]
fn the_odds_double_with_each_doubling_and_never_fall() {
    assert_eq!([-1.0, 0.0, 2.0].map(chance), [1.0 / 3.0, 0.5, 0.8]);
    let chances = (-9000..2000).map(|hundredths| chance(hundredths as f32 / 100.0));
    assert!(chances.is_sorted_by(|a, b| *a <= b + 1e-7 && (0.0..=1.0).contains(a)));
}

#[test]
fn another_version_is_named() {
    let mut later = WEIGHTS.to_vec();
    later[VERSION] = 3;
    assert_eq!(Network::read(&later).err(), Some(NetworkError::Version(3)));
    assert_eq!(
        Network::read(b"<!doctype html>").err(),
        Some(NetworkError::NoNetwork)
    );
}

#[test]
fn the_shipped_network_is_small_and_strong() {
    assert!(WEIGHTS.len() <= MAX_NETWORK_BYTES);
    let mut engine = engine();
    let total: u64 = (0..10).map(|seed| engine.play(dice(seed), 1).score).sum();
    assert!(total / 10 > 100_000, "{total}");
}
