//! Exact chances of what the next tiles can do, which owe nothing to a model.

use crate::ranks::Ranks;

/// The chance that the game ends within `moves` moves, the first of which left `slid`, if the
/// others are the safest.
pub(super) fn chance_of_being_stuck(slid: Ranks, moves: u8) -> f64 {
    // Each move fills one cell at most.
    if slid.count(0) > moves {
        return 0.0;
    }
    let safest = |board: Ranks| {
        let mut least: f64 = 1.0;
        for next in board.moves() {
            if least > 0.0 {
                least = least.min(chance_of_being_stuck(next, moves - 1));
            }
        }
        least
    };
    slid.new_tiles()
        .map(|(board, chance)| chance * safest(board))
        .sum()
}

/// The chance of a tile after which every move takes the tile in `corner` out of it, and the cells
/// where one can appear.
pub(super) fn chance_of_being_forced(slid: Ranks, corner: usize) -> (f64, u16) {
    let mut sum = 0.0;
    let mut cells = 0;
    for (board, chance) in slid.new_tiles() {
        let mut moves = board.moves().peekable();
        if moves.peek().is_some() && moves.all(|next| next.0[corner] < slid.0[corner]) {
            sum += chance;
            cells |= slid.cells(|cell| board.0[cell] != slid.0[cell]);
        }
    }
    (sum, cells)
}

/// Rounded, and only a certainty is 0 or 100.
pub fn percent(chance: f64) -> u8 {
    match chance {
        ..=0.0 => 0,
        0.999_999_999.. => 100,
        chance => ((100.0 * chance + 0.5) as u8).clamp(1, 99),
    }
}
