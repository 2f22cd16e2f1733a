use super::*;
use crate::HORIZON;
use crate::grid::Grid;
use crate::network::ONE_MOVE;
use crate::ranks::Ranks;

/// Expectimax with no table, in floating point.
fn plain_value(board: &Board, direction: Direction, depth: u8) -> Option<f64> {
    let slid = slide(board, direction)?;
    let best = |board: &Board| {
        let values = Direction::ALL.map(|direction| plain_value(board, direction, depth - 1));
        values.into_iter().flatten().fold(0.0, f64::max)
    };
    let rest = match depth {
        1 => f64::from(SHIPPED.value(Grid::of(Ranks::of(&slid)?.0))) / f64::from(ONE_MOVE),
        _ => new_tiles(&slid)
            .iter()
            .map(|(board, chance)| chance * best(board))
            .sum(),
    };
    Some(1.0 + rest * (1.0 - 1.0 / f64::from(HORIZON)))
}

#[test]
fn the_search_agrees_with_a_plain_expectimax() {
    let mut engine = engine();
    let boards = engine.play_carelessly(dice("plain")).boards;
    let through_the_game = boards
        .iter()
        .step_by(boards.len() / 8)
        .flat_map(|board| [1, 2, 3].map(|depth| (board, depth)));
    let at_its_end = boards.iter().rev().take(3).map(|board| (board, 4));
    for (board, depth) in through_the_game.chain(at_its_end) {
        let values = engine.values(board, depth);
        for direction in Direction::ALL {
            let fast = values.of(direction).map_or(-1.0, f64::from);
            let plain = plain_value(board, direction, depth).unwrap_or(-1.0);
            assert!(
                (fast - plain).abs() < 0.03,
                "{board} {direction} at {depth}: {fast}, {plain}"
            );
        }
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn values_are_equal_under_every_symmetry(ranks in ranks_up_to(16)) {
        let mut engine = engine();
        let values = engine.values(&board(ranks), 3);
        for way in 1..8 {
            let turn = |ranks: [u8; 16]| std::array::from_fn(|cell| ranks[turned(cell, way)]);
            let turned_values = engine.values(&board(turn(ranks)), 3);
            for direction in Direction::ALL {
                let slid = turn(Ranks(ranks).slid(direction).0);
                let same = Direction::ALL.into_iter().find(|&other| Ranks(turn(ranks)).slid(other).0 == slid);
                prop_assert_eq!(turned_values.of(same.unwrap()), values.of(direction));
            }
        }
    }
}

#[test]
fn two_32768s_can_merge() {
    let board = read_board("32768 32768 64 8/2 4 8 16/4 8 16 32/8 16 32 64").unwrap();
    let values = engine().values(&board, 3);
    let is_legal = Direction::ALL.map(|direction| values.of(direction).is_some());
    assert_eq!(is_legal, [true, true, false, false]);
    assert!(values.of(values.best().unwrap()).unwrap() > 100.0);
}

/// A change that only makes the engine faster leaves this number alone.
#[test]
fn the_fingerprint_stands_whatever_was_asked_before() {
    let mut engine = engine();
    assert_eq!(
        [engine.fingerprint(200), engine.fingerprint(200)],
        [2_207_396_958; 2]
    );
}
