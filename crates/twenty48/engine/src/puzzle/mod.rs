//! Puzzles: something to do within a few moves, against the worst tiles.

mod generator;
mod player;

use sutja_twenty48::{Board, Direction, Tile};

use crate::grid::{Grid, Slides};
use crate::proof::{Aim, Proof};
use crate::ranks::Ranks;

/// The board is 4×4, with no tile past 32768.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    pub aim: Aim,
    pub moves: u8,
}

/// What becomes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// Whether the aim can still be met whatever tiles come.
    pub is_sure: bool,
    /// Whether the move met it.
    pub is_done: bool,
    /// Whether it would be wrong with any new tile.
    pub is_hopeless: bool,
    /// The worst new tile and its cell, unless the move settled the matter by itself.
    pub tile: Option<(usize, Tile)>,
}

impl Puzzle {
    /// The first moves that meet the aim whatever tiles come.
    pub fn sure_moves(&self) -> Vec<Direction> {
        let sure = sure_ways(&mut Proof::new(u32::MAX), self.grid(), self.aim, self.moves);
        sure.into_iter().map(|way| Direction::ALL[way]).collect()
    }

    /// `None` if nothing moves that way, or no move is left to make.
    pub fn reply(&self, direction: Direction) -> Option<Reply> {
        let Self { aim, moves, .. } = *self;
        let left = moves.checked_sub(1)?;
        let slid = Slides::get().of(self.grid())[direction as usize];
        if slid == self.grid() {
            return None;
        }
        let mut proof = Proof::new(u32::MAX);
        let is_sure = proof.holds(aim, slid, moves_after_first(aim, moves));
        let mut reply = Reply {
            is_sure,
            is_done: is_sure,
            is_hopeless: !is_sure,
            tile: None,
        };
        if aim.is_met(slid) != aim.lasts() || left == 0 && !aim.lasts() {
            return Some(reply);
        }
        // How many sure moves a tile leaves, and how much they have to spare.
        let rate = |grid: Grid| {
            let count = |moves| sure_ways(&mut proof, grid, aim, moves).len();
            let mut counts = (u8::from(!aim.lasts())..=left).map(count);
            (counts.next_back().unwrap_or(0), counts.sum::<usize>(), grid)
        };
        let rated: Vec<_> = slid.new_tiles().flatten().map(rate).collect();
        let (.., worst) = rated.iter().min_by_key(|(sure, spare, _)| (sure, spare))?;
        let cell = (worst.0 ^ slid.0).trailing_zeros() as usize / 4;
        reply.is_done &= left == 0;
        reply.is_hopeless = rated.iter().all(|&(sure, ..)| sure == 0);
        reply.tile = Some((cell, Tile::new(1 << worst.ranks()[cell])?));
        Some(reply)
    }

    fn grid(&self) -> Grid {
        Grid::of(Ranks::of(&self.board).map_or([0; 16], |ranks| ranks.0))
    }
}

/// An aim that lasts needs a move to spare at the end.
fn moves_after_first(aim: Aim, moves: u8) -> u8 {
    moves + u8::from(aim.lasts()) - 1
}

/// Their places in `Direction::ALL`.
fn sure_ways(proof: &mut Proof, grid: Grid, aim: Aim, moves: u8) -> Vec<usize> {
    let slid = Slides::get().of(grid);
    let after = moves_after_first(aim, moves);
    (0..4)
        .filter(|&way| slid[way] != grid && proof.holds(aim, slid[way], after))
        .collect()
}
