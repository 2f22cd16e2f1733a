//! Proofs that something can be done whatever tiles come.

use crate::grid::{Grid, Slides};
use crate::table::Table;

/// The cell of the lessons' corner, at the bottom left.
pub const CORNER: usize = 12;

/// What a player is to do in some number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Make the tile with this exponent.
    Make(u8),
    /// Bring the largest tile into the bottom left corner.
    TakeCorner,
    /// The same, of a tile that is there already.
    LeaveInCorner,
    /// Have that corner empty, and the largest tile beside it.
    FreeCorner,
    /// Have the tile in the corner, in a bottom row that cannot slide.
    LockRow,
    /// Make all the moves, and still have one.
    StayAlive,
    /// The same, with no move that takes the largest tile out of that corner.
    KeepCorner,
}

impl Aim {
    /// The value of the tile to make, if that is the aim.
    pub fn goal(self) -> Option<u64> {
        match self {
            Self::Make(rank) => Some(1 << rank),
            _ => None,
        }
    }

    /// Whether it must hold after every move, and not just after one.
    pub fn lasts(self) -> bool {
        matches!(self, Self::StayAlive | Self::KeepCorner)
    }

    #[inline(always)]
    pub(crate) fn is_met(self, slid: Grid) -> bool {
        let is_top = |cell: usize| slid.ranks().iter().all(|&rank| rank <= slid.ranks()[cell]);
        let is_locked = || {
            let row = &slid.ranks()[CORNER..];
            !row.contains(&0) && row.windows(2).all(|pair| pair[0] != pair[1])
        };
        match self {
            Self::Make(rank) => slid.count(rank) > 0,
            Self::TakeCorner | Self::LeaveInCorner | Self::KeepCorner => is_top(CORNER),
            Self::FreeCorner => {
                slid.ranks()[CORNER] == 0 && (is_top(CORNER + 1) || is_top(CORNER - 4))
            }
            Self::LockRow => is_top(CORNER) && is_locked(),
            Self::StayAlive => true,
        }
    }

    /// Whether it is done with `moves` more, where that shows without looking ahead.
    #[inline(always)]
    fn settled(self, slid: Grid, moves: u8) -> Option<bool> {
        let is_met = self.is_met(slid);
        match self {
            _ if moves == 0 || is_met != self.lasts() => Some(is_met),
            Self::Make(rank) if !could_make(slid, rank, moves) => Some(false),
            Self::StayAlive if slid.count(0) > moves.into() => Some(true),
            _ => None,
        }
    }

    fn code(self) -> u32 {
        match self {
            Self::TakeCorner | Self::LeaveInCorner => 0,
            Self::LockRow => 1,
            Self::StayAlive => 2,
            Self::KeepCorner => 3,
            Self::FreeCorner => 4,
            Self::Make(rank) => 5 + u32::from(rank),
        }
    }
}

/// Whether `moves` more would make the rank `goal` if only 2s came, and equal tiles merged
/// wherever they lay.
#[inline(always)]
pub(crate) fn could_make(slid: Grid, goal: u8, moves: u8) -> bool {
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
    counts >> (8 * goal) != 0
}

pub(crate) struct Proof {
    slides: &'static Slides,
    known: Table<{ 1 << 16 }>,
    /// The boards that may still be looked at. Past them, nothing is proved.
    nodes_left: u32,
}

impl Proof {
    pub fn new(nodes: u32) -> Self {
        Self {
            slides: Slides::get(),
            known: Table::new(),
            nodes_left: nodes,
        }
    }

    /// Whether `moves` more meet the aim after every new tile.
    pub fn holds(&mut self, aim: Aim, slid: Grid, moves: u8) -> bool {
        if let Some(holds) = aim.settled(slid, moves) {
            return holds;
        }
        let question = aim.code() << 8 | u32::from(moves);
        if let Some(holds) = self.known.get(slid, question) {
            return holds != 0;
        }
        if self.nodes_left == 0 {
            return false;
        }
        self.nodes_left -= 1;
        let holds = slid.new_tiles().flatten().all(|grid| {
            let mut next = self.slides.moves(grid);
            next.any(|next| self.holds(aim, next, moves - 1))
        });
        self.known.put(slid, question, holds.into());
        holds
    }
}
