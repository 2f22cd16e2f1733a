//! Finding a puzzle in a game.
//!
//! Links name puzzles, so `tests/puzzles-1.golden` holds this file and the player to version 1.

use sutja_kit::puzzle::{Level, PuzzleId};

use super::{Puzzle, moves_after_first, player, sure_ways};
use crate::grid::{Grid, Slides};
use crate::proof::{Aim, Proof};

/// The rank of the least tile that is worth making: 64.
const LEAST_GOAL: u8 = 6;
/// By level. On an emptier board no person could go through all the tiles that may come.
const MOST_EMPTY: [u32; Level::ALL.len()] = [5, 4, 3, 3, 3];
/// How many games are searched for a puzzle of staying alive, which is rare, before a goal will do.
const GAMES_FOR_SURVIVAL: usize = 3;

impl Puzzle {
    /// The one puzzle that `id` names. Exactly one first move is sure.
    pub fn new(id: &PuzzleId) -> Self {
        let mut roll = id.roll();
        let mut survival_games = if roll.below(2) == 0 {
            GAMES_FOR_SURVIVAL
        } else {
            0
        };
        let turn = roll.below(8) as usize;
        let mut proof = Proof::new(u32::MAX);
        loop {
            for (grid, habit) in player::game(&mut roll) {
                let mut aims = aims(grid, id.level, survival_games > 0);
                if let Some(aim) =
                    aims.find(|&aim| is_puzzle(&mut proof, grid, habit, id.level, aim))
                {
                    let board = grid.symmetries()[turn].board();
                    return Self {
                        board,
                        aim,
                        moves: moves(id.level, aim),
                    };
                }
            }
            survival_games = survival_games.saturating_sub(1);
        }
    }
}

/// Those that `grid` may be tried for, the highest goal first.
fn aims(grid: Grid, level: Level, is_survival: bool) -> impl Iterator<Item = Aim> {
    let top = grid.ranks()[0];
    // A tile of less than a quarter of the largest is not worth any trouble.
    let goals = (top.saturating_sub(2).max(LEAST_GOAL)..=top + 1).rev();
    let goals = goals
        .filter(move |&rank| grid.count(rank) == 0)
        .map(Aim::Make);
    let is_crowded = grid.count(0) <= MOST_EMPTY[level.index()];
    (goals.chain([Aim::StayAlive])).filter(move |aim| is_crowded && aim.lasts() == is_survival)
}

/// With either aim, the player has to see as many moves past the first as the level says.
fn moves(level: Level, aim: Aim) -> u8 {
    level.index() as u8 + 2 - u8::from(aim.lasts())
}

/// `habit` is the move that the board's player chose.
fn is_puzzle(proof: &mut Proof, grid: Grid, habit: usize, level: Level, aim: Aim) -> bool {
    let moves = moves(level, aim);
    let slid = Slides::get().of(grid);
    // Between two moves a coin would do.
    let has_choice = Slides::get().moves(grid).count() > 2;
    let is_habit_right =
        |proof: &mut Proof| proof.holds(aim, slid[habit], moves_after_first(aim, moves));
    let suits_level = has_choice
        && match level.index() {
            // A beginner must not learn to wreck a board for one merge.
            0 => aim.lasts() || is_habit_right(proof),
            1 => true,
            _ => !is_habit_right(proof),
        };
    if !suits_level {
        return false;
    }
    let [answer] = sure_ways(proof, grid, aim, moves)[..] else {
        return false;
    };
    // With a move less, the goal must be out of reach, or some wrong move's danger out of sight.
    let sooner = sure_ways(proof, grid, aim, moves - 1).len();
    let takes_all_moves = if aim.lasts() { sooner > 1 } else { sooner == 0 };
    // From level 4 on a wrong move tempts with more merges, or as many where room is the aim.
    let least_room = slid[answer].count(0) + u32::from(!aim.lasts());
    let tempts =
        |way: usize| way != answer && slid[way] != grid && slid[way].count(0) >= least_room;
    takes_all_moves && (level.index() < 3 || (0..4).any(tempts))
}
