//! What each tip says of its board.

use std::collections::BTreeSet;

use sutja_twenty48::Direction::{self, Down, Left, Right, Up};
use sutja_twenty48::{Board, Tile};
use sutja_twenty48_engine::{CORNER, Puzzle};

use super::super::state::read_board;
use super::*;

fn puzzle(&(board, aim, moves, _): &Stage) -> Puzzle {
    let board = read_board(board).unwrap();
    Puzzle { board, aim, moves }
}

/// The stages that have these tips.
fn puzzles<const N: usize>(tips: [Word; N]) -> [Puzzle; N] {
    tips.map(|wanted| {
        let has_it = |(.., tip): &&Stage| tip(Lang::En) == wanted(Lang::En);
        puzzle(STAGES.concat().iter().find(has_it).unwrap())
    })
}

fn values<const N: usize>(board: Board, cells: [usize; N]) -> [u64; N] {
    cells.map(|cell| board.cells()[cell].map_or(0, Tile::value))
}

fn bottom(board: Board) -> [u64; 4] {
    values(board, [12, 13, 14, 15])
}

fn slid(board: Board, ways: &[Direction]) -> Board {
    ways.iter()
        .fold(board, |board, &way| board.slid(way).unwrap())
}

fn legal(board: Board) -> Vec<Direction> {
    Direction::ALL
        .into_iter()
        .filter(|&way| board.slid(way).is_some())
        .collect()
}

/// The legal moves that leave the corner's tile there.
fn safe(board: Board) -> Vec<Direction> {
    let keeps = |&way: &Direction| slid(board, &[way]).cells()[CORNER] == board.cells()[CORNER];
    legal(board).into_iter().filter(keeps).collect()
}

/// The board after Left and the tile that punishes it.
fn punished(puzzle: Puzzle) -> Board {
    let reply = puzzle.reply(Left).unwrap();
    assert!(!reply.is_sure && safe(puzzle.board).contains(&Left));
    puzzle.board.played(Left, reply.tile).unwrap().0
}

#[test]
fn every_stage_can_be_done_and_can_go_wrong() {
    for puzzle in STAGES.concat().iter().map(puzzle) {
        let (board, sure) = (puzzle.board, puzzle.sure_moves());
        assert!(
            !sure.is_empty() && sure != legal(board),
            "{board}: {sure:?}"
        );
    }
}

/// Calls `check` with each wrong move of a line, the puzzle before it and what is said of it.
fn each_wrong_move(puzzle: Puzzle, check: &mut impl FnMut(Puzzle, Direction, String)) {
    for way in legal(puzzle.board) {
        let reply = puzzle.reply(way).unwrap();
        let (board, _) = puzzle.board.played(way, reply.tile).unwrap();
        let rest = Puzzle {
            board,
            moves: puzzle.moves - 1,
            ..puzzle
        };
        if !reply.is_sure {
            check(puzzle, way, Lang::En.punishment(&rest, &reply));
        } else if !reply.is_done {
            each_wrong_move(rest, check);
        }
    }
}

#[test]
fn every_wrong_move_is_told_its_true_cause() {
    let mut check = |before: Puzzle, way, said: String| {
        let slid = slid(before.board, &[way]);
        let row = bottom(slid);
        let holds_corner = |board: Board| board.cells()[CORNER] == board.highest();
        let loses_corner = holds_corner(before.board) && !holds_corner(slid);
        let needs_corner = matches!(before.aim, LeaveInCorner | KeepCorner | LockRow);
        let place = format!("{} {way:?}: {said}", before.board);
        assert_eq!(
            said.contains("out of its corner"),
            needs_corner && loses_corner,
            "{place}"
        );
        assert!(!said.contains("a gap") || row.contains(&0), "{place}");
        assert!(
            !said.contains("a pair") || row.windows(2).any(|two| two[0] == two[1]),
            "{place}"
        );
        let names_intruder = said.starts_with(&format!("The {} ", row[0])) && !holds_corner(slid);
        assert_eq!(said.contains("is in the corner"), names_intruder, "{place}");
    };
    for stage in STAGES.concat() {
        each_wrong_move(puzzle(&stage), &mut check);
    }
}

#[test]
fn the_corner() {
    let [first, second, third, fourth] = puzzles([
        Lang::two_safe_ways,
        Lang::third_way,
        Lang::which_line_is_full,
        Lang::only_looks_full,
    ])
    .map(|puzzle| puzzle.board);
    assert_eq!(
        (bottom(first)[0], legal(first).len(), safe(first)),
        (64, 4, vec![Left, Down])
    );
    assert_eq!(
        (bottom(second)[0], legal(second), safe(second)),
        (128, vec![Right, Up], vec![Right])
    );
    assert_eq!(
        (bottom(third)[0], legal(third), safe(third)),
        (256, vec![Right, Up], vec![Up])
    );
    assert!(!values(third, [0, 4, 8, 12]).contains(&0) && bottom(third).contains(&0));
    assert_eq!(bottom(fourth), [128, 16, 16, 4]);
    assert_eq!(bottom(slid(fourth, &[Right])), [0, 128, 32, 4]);
    // This lesson must not fault a first move that keeps the corner.
    for puzzle in STAGES[0].iter().map(puzzle) {
        assert_eq!(puzzle.sure_moves(), safe(puzzle.board), "{}", puzzle.board);
    }
}

#[test]
fn the_full_row() {
    let [first, second, third] =
        puzzles([Lang::fill_the_gap, Lang::merge_then_fill, Lang::fill_twice]);
    assert_eq!(bottom(first.board), [64, 32, 8, 0]);
    assert_eq!(
        safe(slid(first.board, &[Down]).with(1, Tile::new(2))),
        [Left, Right, Down]
    );
    assert_eq!(bottom(second.board), [128, 32, 32, 16]);
    assert_eq!(second.sure_moves(), [Left]);
    assert_eq!(bottom(slid(second.board, &[Left, Down])), [128, 64, 16, 4]);
    assert_eq!(bottom(third.board)[3], 0);
    assert_eq!(bottom(slid(third.board, &[Down]))[2..], [8, 8]);
    assert!(third.sure_moves().contains(&Down));
}

#[test]
fn the_chain() {
    let [first, second, third] = puzzles([
        Lang::one_merge_starts_it,
        Lang::twin_above,
        Lang::like_a_snake,
    ])
    .map(|puzzle| puzzle.board);
    assert_eq!(bottom(first), [64, 32, 16, 16]);
    assert_eq!(bottom(slid(first, &[Left; 3])), [128, 0, 0, 0]);
    assert_eq!(values(second, [11, 15]), [16, 16]);
    assert_eq!(values(third, [9, 10, 11, 15]), [8, 8, 16, 32]);
    assert_eq!(values(slid(third, &[Right; 2]), [11, 15]), [32, 32]);
}

#[test]
fn a_move_in_hand() {
    let [first, second, third] = puzzles([
        Lang::block_of_two_rows,
        Lang::block_of_three_columns,
        Lang::keep_a_pair,
    ]);
    assert_eq!(legal(punished(first)), [Up]);
    let block = punished(second);
    let filled = Vec::from_iter((0..16).filter(|&cell| block.cells()[cell].is_some()));
    assert_eq!(
        (filled, safe(block)),
        (vec![4, 5, 6, 8, 9, 10, 12, 13, 14], vec![])
    );
    assert_eq!(values(third.board, [7, 11]), [4, 4]);
    assert_eq!(values(slid(third.board, &[Left]), [6, 11]), [4, 4]);
    assert_eq!(safe(punished(third)), []);
}

#[test]
fn getting_the_corner_back() {
    let [first, second, third, fourth] = puzzles([
        Lang::back_at_once,
        Lang::pin_and_empty,
        Lang::tile_fell_elsewhere,
        Lang::grow_the_intruder,
    ])
    .map(|puzzle| puzzle.board);
    assert_eq!(values(first, [8, CORNER]), [128, 0]);
    assert_eq!(bottom(slid(first, &[Left]))[0], 8);
    assert_eq!(bottom(second)[..2], [2, 128]);
    let emptied = slid(second, &[Up]);
    assert_eq!(
        values(emptied, [1, 5, 9, 13]),
        values(second, [1, 5, 9, 13])
    );
    assert!(!values(second, [1, 5, 9, 13]).contains(&0) && second.slid(Down).is_none());
    assert_eq!(
        emptied.cells().iter().filter(|cell| cell.is_none()).count(),
        8
    );
    assert_eq!(
        (emptied.with(11, Tile::new(2)), bottom(third)[0]),
        (third, 0)
    );
    assert_eq!(values(fourth, [4, 8, CORNER]), [16, 16, 32]);
    assert_eq!(bottom(slid(fourth, &[Down; 2]))[0], 64);
}

#[test]
fn every_pattern_has_a_lesson_and_every_lesson_a_pattern() {
    let names = BTreeSet::from_iter(TITLES.iter().map(|(name, _)| *name));
    assert_eq!(BTreeSet::from(Pattern::ALL.map(against)), names);
}
