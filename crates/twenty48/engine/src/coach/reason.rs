//! The facts that tell a move from a better one, and the patterns that players know them by.

use borsh::{BorshDeserialize, BorshSerialize};
use sutja_twenty48::{Direction, Tile};

use super::Goal;

/// A fact about a move and the better one. Boards are compared before their new tiles, and of the
/// percentages only a certainty is 0 or 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Reason {
    /// The better move makes the goal within `moves`, whatever tiles come.
    MissedWin { goal: Goal, moves: u8 },
    /// The chance of being stuck within `moves` (1 to 3, this one included), even with the safest
    /// play after it.
    RiskedBeingStuck {
        moves: u8,
        percent: u8,
        best_percent: u8,
    },
    /// The move took the largest tile out of the corner where the better move leaves it.
    LeftCorner { tile: Tile, is_in_another: bool },
    /// The largest tile is in no corner, and only the better move brings it into one.
    MissedCorner { tile: Tile },
    /// The chance of a new tile after which every move takes the largest tile out of its corner.
    RiskedBeingForced {
        tile: Tile,
        percent: u8,
        best_percent: u8,
    },
    /// The largest tile's line, along the edge on this `side`, can slide. The better move locks it.
    OpenAnchor { side: Direction },
    /// This tile, or an empty cell, is shut in by tiles of `wall` or more, and is at most an eighth of
    /// that. After the better move nothing is.
    Buried { tile: Option<Tile>, wall: Tile },
    /// The better move makes this tile, and the move makes none as large.
    MissedMerge { tile: Tile },
    /// After the better move, the next can make this tile. After this move it can make none as large.
    MissedPair { tile: Tile },
    /// The better move leaves this tile beside one of half its value, and the move does not.
    Parted { tile: Tile },
    /// The move shifted this large tile, and the better move leaves it in its place.
    Dislodged { tile: Tile },
    /// The empty cells on a crowded board, once the next move has merged as much as it can.
    LessRoom { empty: u8, best_empty: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    CornerLost,
    CornerMissed,
    AnchorOpen,
    ForcedMove,
    BuriedTile,
    ChainBroken,
    MergeMissed,
    BoardChoked,
    WinMissed,
}

impl Pattern {
    /// Ratings are stored in this order.
    pub const ALL: [Self; 9] = [
        Self::CornerLost,
        Self::CornerMissed,
        Self::AnchorOpen,
        Self::ForcedMove,
        Self::BuriedTile,
        Self::ChainBroken,
        Self::MergeMissed,
        Self::BoardChoked,
        Self::WinMissed,
    ];

    /// `costs` are in the order of [`Self::ALL`].
    pub fn costliest(costs: &[impl Copy + Into<u64>]) -> Option<Self> {
        let all = Self::ALL
            .into_iter()
            .zip(costs.iter().map(|&cost| cost.into()));
        let (pattern, cost) = all.max_by_key(|&(_, cost)| cost)?;
        (cost > 0).then_some(pattern)
    }

    /// The word in JSON, which outside programs rely on.
    pub fn name(self) -> &'static str {
        match self {
            Self::CornerLost => "corner-lost",
            Self::CornerMissed => "corner-missed",
            Self::AnchorOpen => "anchor-open",
            Self::ForcedMove => "forced-move",
            Self::BuriedTile => "buried-tile",
            Self::ChainBroken => "chain-broken",
            Self::MergeMissed => "merge-missed",
            Self::BoardChoked => "board-choked",
            Self::WinMissed => "win-missed",
        }
    }
}

impl Reason {
    pub fn pattern(self) -> Pattern {
        match self {
            Self::MissedWin { .. } => Pattern::WinMissed,
            Self::RiskedBeingStuck { .. } | Self::LessRoom { .. } => Pattern::BoardChoked,
            Self::LeftCorner { .. } => Pattern::CornerLost,
            Self::MissedCorner { .. } => Pattern::CornerMissed,
            Self::RiskedBeingForced { .. } => Pattern::ForcedMove,
            Self::OpenAnchor { .. } => Pattern::AnchorOpen,
            Self::Buried { .. } => Pattern::BuriedTile,
            Self::MissedMerge { .. } | Self::MissedPair { .. } => Pattern::MergeMissed,
            Self::Parted { .. } | Self::Dislodged { .. } => Pattern::ChainBroken,
        }
    }
}
