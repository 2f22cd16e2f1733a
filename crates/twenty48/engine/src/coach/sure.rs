//! Moves that make the goal whatever tiles come, which owe nothing to the model.

use super::Goal;
use crate::grid::Grid;
use crate::proof::{Aim, Proof, could_make};

/// A win that takes more moves is left to the model.
pub(crate) const SURE_MOVES: u8 = 8;
/// The boards that may be looked at for one move. Past them, it is not known to be sure.
const MOST_NODES: u32 = 200_000;

/// In how many moves the goal is sure, counting the one that left `slid`.
pub(crate) fn sure_within(slid: Grid, goal: Goal) -> Option<u8> {
    if !could_make(slid, goal.rank(), SURE_MOVES - 1) {
        return None;
    }
    // So that the cap falls alike however the board is turned.
    let slid = slid.symmetries().into_iter().min_by_key(|grid| grid.0)?;
    let mut proof = Proof::new(MOST_NODES);
    let aim = Aim::Make(goal.rank());
    (1..=SURE_MOVES).find(|moves| proof.holds(aim, slid, moves - 1))
}
