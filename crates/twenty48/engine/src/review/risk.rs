//! The exact chance of being stuck soon, which owes nothing to the network.

use sutja_twenty48::Direction;

use crate::ranks::Ranks;

/// The chance that the game ends within `moves` moves, the first of which left `slid`, if the
/// others are the safest.
pub(super) fn chance_of_being_stuck(slid: Ranks, moves: u8) -> f64 {
    // Each move fills one cell at most.
    let empty = slid.count(0);
    if empty > moves {
        return 0.0;
    }
    let mut sum = 0.0;
    for cell in (0..16).filter(|&cell| slid.0[cell] == 0) {
        for (rank, chance) in [(1, 0.9), (2, 0.1)] {
            let mut board = slid;
            board.0[cell] = rank;
            let next = Direction::ALL.map(|direction| board.slid(direction));
            let legal = next.into_iter().filter(|&next| next != board);
            sum += chance
                * legal
                    .map(|next| chance_of_being_stuck(next, moves - 1))
                    .fold(1.0, f64::min);
        }
    }
    sum / f64::from(empty)
}
