use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::{Judgement, Reason, Review};
use sutja_kit::Grade;

fn plain_risk(slid: &Board, moves: u8) -> f64 {
    let risk = |board: &Board| {
        let next = Direction::ALL
            .into_iter()
            .filter_map(|direction| slide(board, direction));
        next.map(|next| {
            if moves == 1 {
                0.0
            } else {
                plain_risk(&next, moves - 1)
            }
        })
        .fold(1.0, f64::min)
    };
    new_tiles(slid)
        .iter()
        .map(|(board, chance)| chance * risk(board))
        .sum()
}

fn cells_of(board: &Board, tile: Option<Tile>) -> Vec<usize> {
    (0..16)
        .filter(|&cell| board.cells()[cell] == tile)
        .collect()
}

/// The tiles that a move makes by merging, by the rules crate's own account.
fn made(board: &Board, direction: Direction) -> Vec<Tile> {
    let (after, step) = play(board, direction).unwrap();
    let merged = (0..16).filter(|&cell| matches!(step.origin(cell), Some(Origin::Merged(..))));
    merged.filter_map(|cell| after.cells()[cell]).collect()
}

fn pairs_in(board: &Board) -> u8 {
    let cells = board.cells();
    let are_neighbours =
        |a: usize, b: usize| (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4) == 1;
    let all = (0..16).flat_map(|a| (0..a).map(move |b| (a, b)));
    all.filter(|&(a, b)| are_neighbours(a, b) && cells[a].is_some() && cells[a] == cells[b])
        .count() as u8
}

fn is_true(judged: &Judgement, before: &Board, direction: Direction) -> bool {
    let [played, best] =
        [direction, judged.best].map(|direction| slide(before, direction).unwrap());
    let places = |tile| [before, &played, &best].map(|board| cells_of(board, Some(tile)));
    let cornered = |tile| {
        assert_eq!(
            [before.highest(), played.highest(), best.highest()],
            [Some(tile); 3]
        );
        places(tile).map(|cells| matches!(cells[..], [0 | 3 | 12 | 15]))
    };
    match judged.reason {
        Reason::Forced => {
            Direction::ALL
                .iter()
                .filter_map(|&way| slide(before, way))
                .count()
                == 1
        }
        Reason::Sound => judged.grade <= Grade::Good,
        Reason::RiskedBeingStuck {
            moves,
            percent,
            best_percent,
        } => {
            let is_close = |slid, percent: u8| {
                (100.0 * plain_risk(slid, moves) - f64::from(percent)).abs() < 1.0
            };
            percent > best_percent && is_close(&played, percent) && is_close(&best, best_percent)
        }
        Reason::LeftCorner { tile } => cornered(tile) == [true, false, true],
        Reason::MissedCorner { tile } => cornered(tile) == [false, false, true],
        Reason::MissedMerge { tile } => {
            made(before, judged.best).contains(&tile)
                && made(before, direction).iter().all(|&other| other < tile)
        }
        Reason::Dislodged { tile } => {
            matches!(places(tile), [was, is, would_be] if was != is && was == would_be)
        }
        Reason::LessRoom { empty, best_empty } => {
            empty < best_empty
                && [empty, best_empty]
                    == [played, best].map(|slid| cells_of(&slid, None).len() as u8)
        }
        Reason::FewerPairs { pairs, best_pairs } => {
            pairs < best_pairs && [pairs, best_pairs] == [&played, &best].map(pairs_in)
        }
        Reason::WorseOutlook => judged.loss > 0.0,
    }
}

#[test]
fn every_reason_is_true_of_its_position() {
    let mut engine = engine();
    let mut kinds = HashSet::new();
    for seed in 0..3 {
        for (before, played, after) in engine.play_carelessly(dice(seed)).turns() {
            let judged = engine.judge(before, played, after);
            assert!(
                is_true(&judged, before, played),
                "{before} {played}: {judged:?}"
            );
            assert_eq!(judged.grade == Grade::Best, judged.best == played);
            kinds.insert(discriminant(&judged.reason));
        }
    }
    assert_eq!(kinds.len(), 10);
}

#[test]
fn luck_averages_out_and_leaves_the_grade_alone() {
    let before = read_board("2 4 8 16/4 8 16 32/8 16 32 64/2 2 128 256").unwrap();
    let mut engine = engine();
    let tiles = new_tiles(&slide(&before, Direction::Right).unwrap());
    let [two, four] = [0, 1].map(|tile| engine.judge(&before, Direction::Right, &tiles[tile].0));
    assert_eq!((two.grade, two.loss), (four.grade, four.loss));
    assert_eq!((two.luck, two.outlook, two.chance), (-1.0, 0.0, 0.9));
    assert!((0.9 * two.luck + 0.1 * four.luck).abs() < 0.01, "{four:?}");
}

#[test]
fn accuracy_orders_players() {
    let mut engine = engine();
    let games = [engine.play(dice("a"), 2), engine.play_carelessly(dice("a"))];
    let [careful, careless] = games.map(|game| {
        let judged = game
            .turns()
            .take(500)
            .map(|(before, played, after)| engine.judge(before, played, after));
        Review::new(judged.collect()).accuracy
    });
    assert!(careful > careless + 10, "{careful} {careless}");
    assert_eq!(Review::new(Vec::new()).accuracy, 100);
}

#[test]
fn the_moments_are_the_worst_moves_that_are_apart() {
    let sound = Judgement {
        best: Direction::Up,
        grade: Grade::Best,
        loss: 0.0,
        share: 1.0,
        outlook: 0.5,
        luck: 0.0,
        chance: 0.1,
        reason: Reason::Sound,
    };
    let mut moves = vec![sound; 100];
    for (place, loss) in [
        (5, 0.3),
        (6, 0.5),
        (20, 0.1),
        (30, 0.2),
        (40, 0.6),
        (50, 0.09),
        (60, 0.4),
    ] {
        moves[place] = Judgement {
            grade: Grade::Blunder,
            loss,
            ..sound
        };
    }
    (moves[70].luck, moves[80].luck, moves[90].luck) = (-0.5, -0.01, 0.5);
    (moves[95].luck, moves[95].chance) = (-1.0, 0.9);
    let review = Review::new(moves);
    assert_eq!(
        (review.moments, review.unlucky),
        (vec![6, 20, 30, 40, 60], vec![70])
    );
}
