//! The boards that a model player plays on from: its own, spoiled ones, and other people's layouts.

use super::player::Player;
use crate::coach::Goal;
use crate::grid::{Grid, Slides};
use crate::random::Random;

/// Where people keep their tiles, from the largest down.
const LAYOUTS: [[usize; 16]; 5] = [
    // A snake.
    [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12],
    // Columns, all from the same side.
    [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15],
    // A block of two by three, as a snake and in steps.
    [0, 1, 2, 6, 5, 4, 8, 9, 10, 3, 7, 11, 12, 13, 14, 15],
    [0, 1, 4, 5, 2, 6, 3, 7, 8, 9, 10, 11, 12, 13, 14, 15],
    // A triangle.
    [0, 1, 4, 2, 5, 8, 3, 6, 9, 12, 7, 10, 13, 11, 14, 15],
];

/// A game, or a part of one.
pub(crate) struct Run {
    /// The grid after each move, before its new tile.
    pub slid: Vec<Grid>,
    /// `None` if it was cut short.
    pub is_won: Option<bool>,
}

impl Run {
    pub fn new(player: &Player, mut grid: Grid, most_moves: usize, random: &mut Random) -> Self {
        let mut slid = Vec::new();
        let is_won = loop {
            let Some(next) = player.slide(grid, random) else {
                break Some(false);
            };
            slid.push(next);
            if player.goal.is_on(next) {
                break Some(true);
            }
            if slid.len() == most_moves {
                break None;
            }
            grid = next.with_new_tile(random.next());
        };
        Self { slid, is_won }
    }
}

/// Where the stretch to `goal` begins: in new games, or where the player before made its own goal.
pub(crate) fn openings(goal: Goal, count: usize, random: &mut Random) -> Vec<Grid> {
    let Some(before) = Goal::ALL.into_iter().rfind(|&other| other < goal) else {
        let new_game = |_| Grid(1 << (4 * random.below(16))).with_new_tile(random.next());
        return (0..count).map(new_game).collect();
    };
    let player = Player::new(before);
    let mut won = Vec::new();
    for start in openings(before, count, random).into_iter().cycle() {
        let run = Run::new(&player, start, usize::MAX, random);
        if let (Some(true), Some(last)) = (run.is_won, run.slid.last()) {
            won.push(last.with_new_tile(random.next()));
        }
        if won.len() == count {
            break;
        }
    }
    won
}

/// The board after `slid` and a new tile: one time in four as it is, and else changed in one of three
/// ways. The goal is still to be made on it.
pub(crate) fn changed(slid: Grid, goal: Goal, random: &mut Random) -> Grid {
    let grid = slid.with_new_tile(random.next());
    match random.below(4) {
        0 => grid,
        1 => spoiled(grid, goal, random),
        2 => relaid(grid, random),
        _ => swapped(grid, random),
    }
}

/// By a few random moves, or by many.
fn spoiled(mut grid: Grid, goal: Goal, random: &mut Random) -> Grid {
    let most = 1 << random.below(8);
    for _ in 0..=random.below(most) {
        let moves = Slides::get().moves(grid).filter(|&slid| !goal.is_on(slid));
        let Some(slid) = random.pick(moves) else {
            break;
        };
        grid = slid.with_new_tile(random.next());
    }
    grid
}

/// The same tiles, in order along another layout.
fn relaid(grid: Grid, random: &mut Random) -> Grid {
    let mut sorted = grid.ranks();
    sorted.sort_unstable_by(|a, b| b.cmp(a));
    // Nobody keeps the small tiles in order.
    for place in 3 + random.below(6)..16 {
        sorted.swap(place, place + random.below((16 - place).min(5)));
    }
    let mut ranks = [0; 16];
    for (cell, rank) in LAYOUTS[random.below(LAYOUTS.len())].into_iter().zip(sorted) {
        ranks[cell] = rank;
    }
    Grid::of(ranks)
}

/// Up to three pairs of cells change places.
fn swapped(grid: Grid, random: &mut Random) -> Grid {
    let mut ranks = grid.ranks();
    for _ in 0..=random.below(3) {
        ranks.swap(random.below(16), random.below(16));
    }
    Grid::of(ranks)
}
