//! What a player sees in a board: its corner, its anchor line, buried tiles and the chain.

use crate::ranks::Ranks;

const CORNERS: [usize; 4] = [0, 3, 12, 15];

/// The corner that holds the largest tile, or one as large.
pub(crate) fn corner_of(board: Ranks) -> Option<usize> {
    let top = board.top();
    CORNERS.into_iter().find(|&cell| board.0[cell] == top)
}

/// The heavier of the two edges that meet in `corner`, from the corner on. A tie goes to the row.
pub(super) fn anchor_line(board: Ranks, corner: usize) -> [usize; 4] {
    let row = [0, 1, 2, 3].map(|step| corner ^ step);
    let column = [0, 4, 8, 12].map(|step| corner ^ step);
    let weight = |line: [usize; 4]| line.map(|cell| 1_u64 << board.0[cell]).iter().sum::<u64>();
    if weight(column) > weight(row) {
        column
    } else {
        row
    }
}

/// Whether no move along the line can shift it: it is full, and no neighbours are equal.
pub(super) fn is_locked(board: Ranks, line: [usize; 4]) -> bool {
    let ranks = line.map(|cell| board.0[cell]);
    !ranks.contains(&0) && ranks.windows(2).all(|pair| pair[0] != pair[1])
}

pub(super) fn neighbours(cell: usize) -> impl Iterator<Item = usize> + Clone {
    let apart = move |other: usize| (cell / 4).abs_diff(other / 4) + (cell % 4).abs_diff(other % 4);
    (0..16).filter(move |&other| apart(other) == 1)
}

/// The tiles of rank `least` or more that shut `cell` in, if they do: all its neighbours, or the
/// two on either side of it.
pub(super) fn walls(board: Ranks, cell: usize, least: u8) -> u16 {
    let around = neighbours(cell).fold(0_u16, |cells, other| cells | 1 << other);
    let in_row = around & 0xf << (cell / 4 * 4);
    let large = board.cells(|other| board.0[other] >= least);
    let mut sides = [around, in_row, around & !in_row].into_iter();
    sides
        .find(|sides| sides.count_ones() > 1 && sides & !large == 0)
        .unwrap_or(0)
}

/// The ranks that the move from `before` made by merging, as bits.
pub(super) fn made(before: Ranks, slid: Ranks) -> u32 {
    // From the top down, as each merge takes two tiles of the rank below.
    let mut ranks = 0;
    let mut merges_above = 0;
    for rank in (1..=slid.top()).rev() {
        merges_above = slid.count(rank) + 2 * merges_above - before.count(rank);
        ranks |= u32::from(merges_above > 0) << rank;
    }
    ranks
}

/// The cells of a tile of rank `larger` and a neighbour of rank `smaller`, or none.
pub(super) fn link(board: Ranks, larger: u8, smaller: u8) -> u16 {
    let from = |cell: usize| {
        let other = neighbours(cell).find(|&other| board.0[other] == smaller)?;
        Some(1 << cell | 1 << other)
    };
    let mut cells = (0..16).filter(|&cell| board.0[cell] == larger);
    cells.find_map(from).unwrap_or(0)
}

/// The tiles of `rank` that have their like in the same row or column, with nothing between.
pub(super) fn lined_up(board: Ranks, rank: u8) -> u16 {
    let mut cells = 0;
    for line in 0..4 {
        for line in [
            [0, 1, 2, 3].map(|step| 4 * line + step),
            [0, 4, 8, 12].map(|step| line + step),
        ] {
            let tiles = line.into_iter().filter(|&cell| board.0[cell] != 0);
            for (a, b) in tiles.clone().zip(tiles.skip(1)) {
                if board.0[a] == rank && board.0[b] == rank {
                    cells |= 1 << a | 1 << b;
                }
            }
        }
    }
    cells
}
