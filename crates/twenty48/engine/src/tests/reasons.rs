//! Every reason, checked against its boards by the rules crate alone.

use std::collections::HashSet;
use std::mem::discriminant;

use sutja_kit::Grade;

use super::coach::is_sure;
use super::*;
use crate::{Drawback, Reason};

const CORNERS: [usize; 4] = [0, 3, 12, 15];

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

fn value(board: &Board, cell: usize) -> u64 {
    board.cells()[cell].map_or(0, Tile::value)
}

fn slides(board: &Board) -> Vec<Board> {
    Direction::ALL
        .iter()
        .filter_map(|&way| slide(board, way))
        .collect()
}

fn around(cell: usize) -> Vec<usize> {
    let mut cells = Vec::new();
    cells.extend((!cell.is_multiple_of(4)).then(|| cell - 1));
    cells.extend((cell % 4 < 3).then_some(cell + 1));
    cells.extend(cell.checked_sub(4));
    cells.extend((cell < 12).then_some(cell + 4));
    cells
}

/// The cells that tiles of `wall` or more shut in.
fn wedged(board: &Board, wall: Tile) -> Vec<usize> {
    let are_walls = |cells: &[usize]| cells.iter().all(|&cell| value(board, cell) >= wall.value());
    let is_wedged = |&cell: &usize| {
        8 * value(board, cell) <= wall.value()
            && (are_walls(&around(cell))
                || matches!(cell % 4, 1 | 2) && are_walls(&[cell - 1, cell + 1])
                || matches!(cell / 4, 1 | 2) && are_walls(&[cell - 4, cell + 4]))
    };
    (0..16).filter(is_wedged).collect()
}

fn is_true(
    drawback: Drawback,
    before: &Board,
    worse_way: Direction,
    better_way: Direction,
) -> bool {
    let [worse, better] = [worse_way, better_way].map(|way| slide(before, way).unwrap());
    let places = |tile| [before, &worse, &better].map(|board| cells_of(board, Some(tile)));
    let is_largest = |tile| {
        [before, &worse, &better]
            .iter()
            .all(|board| board.highest() == Some(tile))
    };
    let is_close = |chance: f64, percent: u8| (100.0 * chance - f64::from(percent)).abs() < 1.0;
    let is_marked = |side: usize, cell: usize| drawback.marks[side] >> cell & 1 == 1;
    let are_marked = |tile| {
        let [_, is, would_be] = places(tile);
        is.iter().all(|&cell| is_marked(0, cell)) && would_be.iter().all(|&cell| is_marked(1, cell))
    };
    match drawback.reason {
        // The long ones take the plain search too long, and the coach's tests have one.
        Reason::MissedWin { goal, moves } => {
            let is_sure = |way| is_sure(before, way, goal.value(), moves.min(4));
            is_sure(better_way) == (moves <= 4) && !is_sure(worse_way)
        }
        Reason::RiskedBeingStuck {
            moves,
            percent,
            best_percent,
        } => {
            percent > best_percent
                && is_close(plain_risk(&worse, moves), percent)
                && is_close(plain_risk(&better, moves), best_percent)
        }
        Reason::LeftCorner {
            tile,
            is_in_another,
        } => {
            let [was, is, would_be] = places(tile);
            is_largest(tile)
                && are_marked(tile)
                && CORNERS.contains(&was[0])
                && is != was
                && CORNERS.contains(&is[0]) == is_in_another
                && would_be == was
        }
        Reason::MissedCorner { tile } => {
            let cornered = places(tile).map(|cells| CORNERS.contains(&cells[0]));
            is_largest(tile) && are_marked(tile) && cornered == [false, false, true]
        }
        Reason::RiskedBeingForced {
            tile,
            percent,
            best_percent,
        } => {
            let corner = places(tile)[1][0];
            let risk = |slid| -> f64 {
                let is_forced = |(board, _): &(Board, f64)| {
                    let next = slides(board);
                    !next.is_empty() && next.iter().all(|next| value(next, corner) < tile.value())
                };
                new_tiles(slid)
                    .into_iter()
                    .filter(is_forced)
                    .map(|(_, chance)| chance)
                    .sum()
            };
            is_largest(tile)
                && CORNERS.contains(&corner)
                && percent > best_percent
                && is_close(risk(&worse), percent)
                && is_close(risk(&better), best_percent)
        }
        Reason::OpenAnchor { side } => {
            let (line, along) = match side {
                Direction::Left => ([0, 4, 8, 12], Direction::Up),
                Direction::Right => ([3, 7, 11, 15], Direction::Up),
                Direction::Up => ([0, 1, 2, 3], Direction::Left),
                Direction::Down => ([12, 13, 14, 15], Direction::Left),
            };
            let values = |board: &Board| line.map(|cell| value(board, cell));
            let can_slide = |board: &Board| {
                values(board).contains(&0)
                    || slide(board, along).is_some_and(|next| values(&next) != values(board))
            };
            let top = before.highest().unwrap().value();
            values(&worse).contains(&top)
                && can_slide(&worse)
                && !can_slide(&better)
                && line.iter().all(|&cell| is_marked(0, cell))
        }
        Reason::Buried { tile, wall } => {
            let is_it = |&cell: &usize| worse.cells()[cell] == tile && is_marked(0, cell);
            wedged(&worse, wall).iter().any(is_it) && wedged(&better, wall).is_empty()
        }
        Reason::MissedMerge { tile } => {
            made(before, better_way).contains(&tile)
                && made(before, worse_way).iter().all(|&other| other < tile)
        }
        Reason::MissedPair { tile } => {
            let made_next = |slid: &Board| -> Vec<Tile> {
                let legal = Direction::ALL
                    .into_iter()
                    .filter(|&way| slide(slid, way).is_some());
                legal.flat_map(|way| made(slid, way)).collect()
            };
            made_next(&better).contains(&tile)
                && made_next(&worse).iter().all(|&other| other < tile)
        }
        Reason::Parted { tile } => {
            let has_half_beside = |board: &Board| {
                let mut beside = cells_of(board, Some(tile)).into_iter().flat_map(around);
                beside.any(|cell| 2 * value(board, cell) == tile.value())
            };
            !places(tile)[1].is_empty() && !has_half_beside(&worse) && has_half_beside(&better)
        }
        Reason::Dislodged { tile } => {
            assert!(!is_largest(tile) || !CORNERS.contains(&places(tile)[1][0]));
            matches!(places(tile), [was, is, would_be] if was != is && was == would_be)
                && are_marked(tile)
        }
        Reason::LessRoom { empty, best_empty } => {
            let room = |slid: Board| {
                let later = slides(&slid).into_iter().chain([slid]);
                later.map(|board| cells_of(&board, None).len() as u8).max()
            };
            empty < best_empty && [worse, better].map(room) == [Some(empty), Some(best_empty)]
        }
    }
}

/// Of all moves but the best, since a hint and a retry speak of those that were not played.
#[test]
fn every_reason_is_true_of_its_boards() {
    let mut engine = engine();
    let mut coach = Coach::with_engine(super::engine());
    let games = (0..4).flat_map(|seed| engine.play_carelessly(dice(seed)).boards);
    let others = [
        "512 512 1024 4/8 16 32 8/2 4 8 16/4 8 2 0",
        "4 2 4 0/32 2 2 0/64 2 16 8/256 8 64 32",
        "0 0 0 0/0 0 0 2/2 8 16 0/16384 512 64 32",
    ];
    let mut kinds = HashSet::new();
    for board in games.chain(others.map(|text| read_board(text).unwrap())) {
        let advice = coach.advise(&board).unwrap();
        for (way, prospect) in advice.moves() {
            if let Some(drawback) = prospect.drawback {
                let best = advice.best.unwrap();
                assert!(
                    is_true(drawback, &board, way, best),
                    "{board} {way} {best}: {drawback:?}"
                );
                assert!(
                    prospect.grade > Grade::Best && drawback.marks != [0; 2],
                    "{board} {way}"
                );
                kinds.insert(discriminant(&drawback.reason));
            }
        }
    }
    assert_eq!(kinds.len(), 12);
}
