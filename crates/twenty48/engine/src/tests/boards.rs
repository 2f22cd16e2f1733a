use super::*;
use crate::grid::{Grid, Slides};
use crate::ranks::Ranks;

fn assert_slides_agree(ranks: [u8; 16], directions: &[Direction]) {
    let slides = Slides::get().of(Grid::of(ranks));
    for &direction in directions {
        let by_rules =
            slide(&board(ranks), direction).map_or(ranks, |slid| Ranks::of(&slid).unwrap().0);
        assert_eq!(
            slides[direction as usize],
            Grid::of(by_rules),
            "{ranks:?} {direction}"
        );
    }
}

#[test]
fn every_row_below_32768_slides_as_the_rules_say() {
    let rows: Vec<_> = (0..15_u32.pow(4))
        .map(|row| [1, 15, 225, 3375].map(|place| (row / place % 15) as u8))
        .collect();
    for four in rows.rchunks_exact(4) {
        assert_slides_agree(
            four.as_flattened().try_into().unwrap(),
            &[Direction::Left, Direction::Right],
        );
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn the_bitboard_slides_as_the_rules_say(ranks in ranks_up_to(14)) {
        assert_slides_agree(ranks, &Direction::ALL);
    }

    #[test]
    fn tiles_of_any_size_slide_and_have_the_moves_that_the_rules_give(ranks in ranks_up_to(17)) {
        let values = engine().values(&board(ranks), 1);
        for direction in Direction::ALL {
            let by_rules = slide(&board(ranks), direction);
            prop_assert_eq!(board(Ranks(ranks).slid(direction).0), by_rules.unwrap_or(board(ranks)));
            prop_assert_eq!(values.of(direction).is_some(), by_rules.is_some());
        }
    }
}

#[test]
fn large_tiles_are_halved_down_to_a_known_position() {
    let grid = |text: &str| {
        let cells = text
            .split(' ')
            .chain(["0"; 16])
            .take(16)
            .collect::<Vec<_>>();
        Ranks::of(&read_board(&cells.join(" ")).unwrap()).unwrap()
    };
    for (real, seen) in [
        ("65536 32768 2048 4", "8192 4096 2048 4"),
        ("32768 32768 2 2", "8192 8192 2 2"),
        // The two 4096s make a tile that is still half the largest.
        ("16384 4096 4096 2", "8192 2048 2048 2"),
        ("16384 8192 4096 2048", "8192 4096 2048 1024"),
        (
            "32768 8192 4096 2048 1024 512",
            "16384 8192 4096 2048 1024 512",
        ),
    ] {
        assert_eq!(grid(real).downgraded(), Grid::of(grid(seen).0), "{real}");
    }
    let wrapped = |text| Grid::of(grid(text).0).wrapped();
    assert_eq!(wrapped("4096 16384 2"), wrapped("4096 8192 2"));
    assert_eq!(wrapped("32768 2"), wrapped("8192 2"));
    assert_ne!(wrapped("16384 8192"), wrapped("8192 8192"));
}

#[test]
fn boards_with_no_move_have_no_best_one() {
    let all_different = board(std::array::from_fn(|cell| cell as u8 + 2));
    let other_size = Board::empty(Size::ALL[0]).with(0, Tile::new(2));
    for board in [all_different, other_size, board([0; 16])] {
        assert_eq!(engine().values(&board, 3).best(), None);
    }
}
