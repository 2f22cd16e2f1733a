//! Puzzles against a plain search on the rules crate's boards.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use proptest::prelude::*;
use sutja_kit::puzzle::{Level, PuzzleId};
use sutja_twenty48::{Board, Direction, Tile};

use super::{board, cases, new_tiles, ranks_up_to};
use crate::{Aim, Puzzle, Reply};

fn puzzles(level: Level, count: usize) -> impl Iterator<Item = Puzzle> {
    let seeds = (0..count).map(|seed| seed.to_string().parse().unwrap());
    seeds.map(move |seed| Puzzle::new(&PuzzleId { level, seed }))
}

fn is_met(aim: Aim, board: &Board) -> bool {
    let row = &board.cells()[12..];
    let is_cornered = row[0] == board.highest();
    match aim {
        Aim::Make(rank) => board.cells().contains(&Tile::new(1 << rank)),
        Aim::TakeCorner | Aim::LeaveInCorner | Aim::KeepCorner => is_cornered,
        Aim::FreeCorner => {
            row[0].is_none()
                && [8, 13]
                    .iter()
                    .any(|&cell| board.cells()[cell] == board.highest())
        }
        Aim::LockRow => {
            let stays = |way| {
                board
                    .slid(way)
                    .is_none_or(|slid| slid.cells()[12..] == *row)
            };
            is_cornered && stays(Direction::Left) && stays(Direction::Right)
        }
        Aim::StayAlive => true,
    }
}

/// It tries every tile and every move, and remembers only whole answers.
#[derive(Default)]
struct Plain(HashMap<(Vec<u64>, u8), bool>);

impl Plain {
    fn sure_moves(&mut self, Puzzle { board, aim, moves }: Puzzle) -> Vec<Direction> {
        let is_sure = |way: &Direction| {
            board
                .slid(*way)
                .is_some_and(|slid| self.holds(aim, slid, moves))
        };
        Direction::ALL.into_iter().filter(is_sure).collect()
    }

    /// `moves` counts the one that left `slid`. At 0 that was the move to spare.
    fn holds(&mut self, aim: Aim, slid: Board, moves: u8) -> bool {
        match (aim.lasts(), is_met(aim, &slid), moves) {
            (true, false, _) | (false, false, 1) => return false,
            (true, true, 0) | (false, true, _) => return true,
            _ => {}
        }
        let values = slid.cells().iter().map(|cell| cell.map_or(0, Tile::value));
        let key = (values.collect(), moves);
        if let Some(&holds) = self.0.get(&key) {
            return holds;
        }
        let holds = new_tiles(&slid).into_iter().all(|(board, _)| {
            let mut next = Direction::ALL.into_iter().filter_map(|way| board.slid(way));
            next.any(|next| self.holds(aim, next, moves - 1))
        });
        self.0.insert(key, holds);
        holds
    }
}

fn after(puzzle: Puzzle, way: Direction) -> Puzzle {
    let (board, _) = (puzzle.board.played(way, puzzle.reply(way).unwrap().tile)).unwrap();
    let moves = puzzle.moves - 1;
    Puzzle {
        board,
        moves,
        ..puzzle
    }
}

/// Every reply in every sure line is right, and its tile leaves the fewest sure moves.
fn check_replies(puzzle: Puzzle, plain: &mut Plain) {
    let sure = plain.sure_moves(puzzle);
    assert_eq!(puzzle.sure_moves(), sure, "{puzzle:?}");
    for way in Direction::ALL {
        let Some(reply) = puzzle.reply(way) else {
            assert_eq!(puzzle.board.slid(way), None);
            continue;
        };
        assert_eq!(reply.is_sure, sure.contains(&way), "{way:?} in {puzzle:?}");
        let next = after(puzzle, way);
        if reply.tile.is_some() {
            let mut choices = |board| plain.sure_moves(Puzzle { board, ..next }).len();
            let tiles = new_tiles(&puzzle.board.slid(way).unwrap());
            let all = BTreeSet::from_iter(tiles.into_iter().map(|(board, _)| choices(board)));
            assert_eq!(
                all.first(),
                Some(&choices(next.board)),
                "{way:?} in {puzzle:?}"
            );
            assert_eq!(all.last() == Some(&0), reply.is_hopeless);
        }
        if reply.is_done {
            assert!(is_met(puzzle.aim, &next.board) && (next.moves == 0 || !puzzle.aim.lasts()));
        } else if reply.is_sure {
            check_replies(next, plain);
        }
    }
}

fn check_puzzles(count: usize) {
    for level in Level::ALL {
        let mut seen = BTreeSet::new();
        for puzzle in puzzles(level, count) {
            let legal = Direction::ALL
                .iter()
                .filter_map(|&way| puzzle.board.slid(way));
            assert!(legal.count() >= 3 && puzzle.moves <= 6, "{puzzle:?}");
            assert!(puzzle.aim.lasts() || !is_met(puzzle.aim, &puzzle.board));
            let mut plain = Plain::default();
            assert_eq!(plain.sure_moves(puzzle).len(), 1, "{puzzle:?}");
            check_replies(puzzle, &mut plain);
            seen.insert(puzzle.board.to_string());
        }
        println!("Level {level}: {} of {count} differ", seen.len());
        assert!(100 * seen.len() >= 98 * count);
    }
}

#[test]
fn one_first_move_is_sure_and_each_line_meets_the_worst_tiles() {
    check_puzzles(12);
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_puzzles_of_each_level_hold() {
    check_puzzles(1000);
    check_solvers(1000, 0..5);
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn the_lessons_aims_are_proved_alike(
        ranks in ranks_up_to(7),
        aim in prop::sample::select(&[Aim::TakeCorner, Aim::FreeCorner, Aim::LockRow, Aim::KeepCorner]),
        corner in prop::sample::select(&[8_usize, 12, 13]),
        moves in 1..=3_u8,
    ) {
        let board = board(ranks).with(corner, Tile::new(512));
        check_replies(Puzzle { board, aim, moves }, &mut Plain::default());
    }
}

/// The room that can be kept through `sight` more moves and the worst tiles; the goal is worth most.
fn outlook(aim: Aim, slid: Board, sight: u8) -> usize {
    let tiles = new_tiles(&slid);
    if !aim.lasts() && is_met(aim, &slid) {
        return 100 + usize::from(sight);
    }
    let best = |(board, _): &(Board, f64)| {
        let next = Direction::ALL.into_iter().filter_map(|way| board.slid(way));
        next.map(|next| outlook(aim, next, sight - 1)).max()
    };
    match sight {
        0 => tiles.len(),
        _ => tiles
            .iter()
            .filter_map(|tile| best(tile).or(Some(0)))
            .min()
            .unwrap(),
    }
}

/// The chance that a solver who sees so many moves, its own included, plays the whole line right.
/// Between moves that look alike it draws lots.
fn chance(puzzle: Puzzle, sight: u8) -> f64 {
    let more = sight
        .min(puzzle.moves + u8::from(puzzle.aim.lasts()))
        .checked_sub(1);
    let rate = |way| {
        let slid = puzzle.board.slid(way)?;
        Some((more.map(|more| outlook(puzzle.aim, slid, more)), way))
    };
    let mut rated = Vec::from_iter(Direction::ALL.into_iter().filter_map(rate));
    let best = rated.iter().map(|(merit, _)| *merit).max().unwrap();
    rated.retain(|(merit, _)| *merit == best);
    let of_way = |&(_, way): &(_, Direction)| match puzzle.reply(way).unwrap() {
        Reply { is_done: true, .. } => 1.0,
        Reply { is_sure: true, .. } => chance(after(puzzle, way), sight),
        _ => 0.0,
    };
    rated.iter().map(of_way).sum::<f64>() / rated.len() as f64
}

fn check_solvers(count: usize, sights: Range<u8>) {
    let levels = Level::ALL.map(|level| Vec::from_iter(puzzles(level, count)));
    for sight in sights {
        let percents = levels.each_ref().map(|puzzles| {
            let chances = puzzles.iter().map(|&puzzle| chance(puzzle, sight));
            100.0 * chances.sum::<f64>() / count as f64
        });
        println!("Seeing {sight} moves, in percent: {percents:.1?}");
        assert!(percents[4] < 100.0 && percents.is_sorted_by(|a, b| a > b || *a == 100.0));
    }
}

#[test]
fn solvers_pass_fewer_puzzles_at_each_higher_level() {
    check_solvers(100, 2..4);
}

/// A change that touches one puzzle in a hundred could pass the golden file.
#[test]
fn version_1_keeps_the_checksum_of_its_first_puzzles() {
    let all = Level::ALL.into_iter().flat_map(|level| puzzles(level, 400));
    let text: String = all
        .map(|puzzle| format!("{} {:?}", puzzle.board, puzzle.aim.goal()))
        .collect();
    assert_eq!(crc32fast::hash(text.as_bytes()), 1_841_124_331);
}

#[test]
fn version_1_deals_its_golden_puzzles() {
    for line in include_str!("puzzles-1.golden").lines() {
        let [level, seed, ..] = Vec::from_iter(line.split(' '))[..] else {
            panic!("{line}")
        };
        let Puzzle { board, aim, moves } = Puzzle::new(&PuzzleId::read("1", level, seed).unwrap());
        let goal = aim.goal().map_or("alive".into(), |goal| goal.to_string());
        assert_eq!(format!("{level} {seed} {board} {goal} {moves}"), line);
    }
}
