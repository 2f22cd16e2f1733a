//! Moves that make the goal whatever tiles come, which owe nothing to the model.

use super::Goal;
use crate::grid::{Grid, Slides};
use crate::table::Table;

/// A win that takes more moves is left to the model.
pub(crate) const SURE_MOVES: u8 = 8;
/// The boards that may be looked at for one move. Past them, it is not known to be sure.
const MOST_NODES: u32 = 200_000;

/// In how many moves the goal is sure, counting the one that left `slid`.
pub(crate) fn sure_within(slid: Grid, goal: Goal) -> Option<u8> {
    if !could_make(slid, goal, SURE_MOVES - 1) {
        return None;
    }
    // So that the cap falls alike however the board is turned.
    let slid = slid.symmetries().into_iter().min_by_key(|grid| grid.0)?;
    let mut proof = Proof {
        goal,
        slides: Slides::get(),
        known: Table::new(),
        nodes_left: MOST_NODES,
    };
    (1..=SURE_MOVES).find(|moves| proof.holds(slid, moves - 1))
}

/// Whether `moves` more would do if only 2s came, and equal tiles merged wherever they lay.
#[inline(always)]
pub(crate) fn could_make(slid: Grid, goal: Goal, moves: u8) -> bool {
    const ODD: u128 = u128::MAX / 0xff;
    // A byte for each rank.
    let mut counts = 0;
    for rank in slid.ranks() {
        counts += u128::from(rank != 0) << (8 * rank);
    }
    for _ in 0..moves {
        counts += 1 << 8;
        counts = (counts & ODD) + ((counts & !ODD) << 7);
    }
    counts >> (8 * goal.rank()) != 0
}

struct Proof {
    goal: Goal,
    slides: &'static Slides,
    known: Table<{ 1 << 16 }>,
    nodes_left: u32,
}

impl Proof {
    /// Whether `moves` more make the goal after every new tile.
    fn holds(&mut self, slid: Grid, moves: u8) -> bool {
        if self.goal.is_on(slid) {
            return true;
        }
        if let Some(holds) = self.known.get(slid, moves.into()) {
            return holds != 0;
        }
        if self.nodes_left == 0 || !could_make(slid, self.goal, moves) {
            return false;
        }
        self.nodes_left -= 1;
        let holds = slid.new_tiles().flatten().all(|grid| {
            let mut next = self.slides.moves(grid);
            next.any(|next| self.holds(next, moves - 1))
        });
        self.known.put(slid, moves.into(), holds.into());
        holds
    }
}
