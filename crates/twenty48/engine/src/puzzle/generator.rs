//! Finding a puzzle in a game.
//!
//! Links name puzzles, so `tests/puzzles-1.golden` holds this file and the player to version 1.

use sutja_kit::puzzle::{Level, PuzzleId};
use sutja_twenty48::{Board, Size, Tile};

use super::{Puzzle, player, sure_ways};
use crate::grid::{Grid, Slides};
use crate::proof::{Aim, Proof, could_make};

/// The rank of the least tile that is worth making: 64.
const LEAST_GOAL: u8 = 6;
/// By level. On an emptier board no person could go through all the tiles that may come.
const MOST_EMPTY: [u32; Level::ALL.len()] = [5, 4, 3, 3, 3];

impl Puzzle {
    /// The one puzzle that `id` names. Exactly one first move is sure.
    pub fn new(id: &PuzzleId) -> Self {
        let mut roll = id.roll();
        let mut is_survival = roll.below(5) < 2;
        let turn = roll.below(8) as usize;
        let mut proof = Proof::new(u32::MAX);
        loop {
            for (grid, habit) in player::game(&mut roll) {
                if let Some((aim, moves)) = posed(&mut proof, grid, habit, id.level, is_survival) {
                    let board = board_of(grid.symmetries()[turn]);
                    return Self { board, aim, moves };
                }
            }
            // Deep ones are too rare to wait for.
            is_survival = false;
        }
    }
}

/// The aim and the moves of the puzzle that `grid` poses at this level, if any.
fn posed(
    proof: &mut Proof,
    grid: Grid,
    habit: usize,
    level: Level,
    is_survival: bool,
) -> Option<(Aim, u8)> {
    if grid.count(0) > MOST_EMPTY[level.index()] {
        return None;
    }
    // Either way, the player has to see this many moves past the first.
    let ahead = level.index() as u8 + 1;
    let (aim, moves) = if is_survival {
        (Aim::StayAlive, ahead)
    } else {
        let is_near = |&rank: &u8| grid.count(rank) == 0 && could_make(grid, rank, ahead + 1);
        // A tile of less than a quarter of the largest is not worth any trouble.
        let least = grid.ranks()[0].saturating_sub(2).max(LEAST_GOAL);
        let goal = (least..=Tile::GOAL.exponent()).rfind(is_near)?;
        (Aim::Make(goal), ahead + 1)
    };
    let slid = Slides::get().of(grid);
    let hides_answer = level.index() >= 2;
    if hides_answer && proof.holds(aim, slid[habit], ahead) {
        return None;
    }
    let [answer] = sure_ways(proof, grid, aim, moves)[..] else {
        return None;
    };
    // A beginner must not learn to wreck a board for one merge.
    if level.index() == 0 && !is_survival && answer != habit {
        return None;
    }
    // With a move less, the goal must be out of reach, or the danger out of sight.
    let sooner = sure_ways(proof, grid, aim, moves - 1).len();
    let takes_all_moves = if is_survival { sooner > 1 } else { sooner == 0 };
    // A wrong move must tempt: from level 4 on with more merges, or as many where room is the aim.
    let least_room = slid[answer].count(0) + u32::from(!is_survival);
    let tempts = |way: usize| level.index() < 3 || slid[way].count(0) >= least_room;
    let has_rival = (0..4).any(|way| way != answer && slid[way] != grid && tempts(way));
    (takes_all_moves && has_rival).then_some((aim, moves))
}

fn board_of(grid: Grid) -> Board {
    let cells = grid.ranks().into_iter().enumerate();
    cells.fold(Board::empty(Size::default()), |board, (cell, rank)| {
        board.with(cell, Tile::new(1 << rank))
    })
}
