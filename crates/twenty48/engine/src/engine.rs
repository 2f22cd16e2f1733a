//! The one player, behind autoplay, hints and the benchmark.

use std::sync::Arc;

use sutja_twenty48::{Board, Direction};

use crate::endgame::{CERTAIN, Chain, Chances, Endgame, Lack, PLAYED_LENGTH, Tables};
use crate::network::{ENDLESS, Network, ONE_MOVE};
use crate::ranks::Ranks;
use crate::search::{Search, largest};

/// The depth of autoplay, and of `sutja 2048 hint`.
pub const HINT_DEPTH: u8 = 4;
/// The depth for playing as fast as a page can draw.
pub const QUICK_DEPTH: u8 = 3;
/// The deepest search. Each level takes about ten times as long as the one before.
pub const MAX_DEPTH: u8 = 6;

/// The endgame tables that an engine keeps.
const TABLE_BYTES: usize = 88_000_000;
/// The boards of one [`Engine::prepare`], which take about 10 ms.
const BOARDS_IN_A_STEP: usize = 100_000;
/// The network has never seen a chain of eight end in more than 128.
const LARGEST_KNOWN_END: u8 = 7;

/// A network, its search and the endgame tables. No answer depends on what was asked before.
///
/// Depth 1 rates a move by the board that it leaves, and each further level adds one new tile and
/// one move. A board of another size than 4×4 has no move.
pub struct Engine {
    pub(crate) search: Search<Arc<Network>>,
    pub(crate) tables: Tables,
    /// How many boards of a table an answer waits for.
    patience: usize,
}

impl Engine {
    pub fn new(network: impl Into<Arc<Network>>) -> Self {
        Self {
            search: Search::new(network.into()),
            tables: Tables::new(TABLE_BYTES),
            patience: usize::MAX,
        }
    }

    /// Builds tables only in [`Self::prepare`], and answers without those that are not ready.
    pub fn never_waiting(self) -> Self {
        Self {
            patience: 0,
            ..self
        }
    }

    /// Works for a moment on the tables that the board needs. Returns how much of the one at hand
    /// is built, from 0 to 1, unless nothing is left to do.
    pub fn prepare(&mut self, board: &Board) -> Option<f32> {
        let board = Ranks::of(board)?;
        let chains = Chain::played(board).chain(shown_chain(board));
        match self.tables.best_chances(chains, BOARDS_IN_A_STEP) {
            Err(Lack::Unfinished(share)) => Some(share),
            Ok(_) | Err(Lack::Memory) => None,
        }
    }

    /// Rates every move.
    pub fn values(&mut self, board: &Board, depth: u8) -> Values {
        Values(Ranks::of(board).map_or([0; 4], |board| self.rate(board, depth)))
    }

    pub(crate) fn rate(&mut self, board: Ranks, depth: u8) -> [u32; 4] {
        let mut values = self
            .search
            .values(board.downgraded(), depth.clamp(1, MAX_DEPTH));
        let mut chains = Chain::played(board);
        let Ok(Some(chances)) = self.tables.best_chances(chains.clone(), self.patience) else {
            return values;
        };
        if chains.any(|chain| chain.shape.smallest > LARGEST_KNOWN_END) && best_value(chances) > 0 {
            // It takes the chain for an easier one, so it may only rank the moves.
            let scale = f64::from(best_value(chances)) / f64::from(largest(values));
            values = values.map(|value| (f64::from(value) * scale).ceil() as u32);
        }
        weigh(values, chances)
    }

    /// The chances of the board's chain, or else of the one that is played by. `None` with neither.
    pub(crate) fn endgame(&mut self, board: Ranks) -> Option<Endgame> {
        let mut played = Chain::played(board);
        let chances = self.tables.best_chances(played.clone(), self.patience);
        match shown_chain(board) {
            Some(chain) => Endgame::new(
                &chain,
                chances.and_then(|_| self.tables.chances(&chain, self.patience)),
            ),
            None => Endgame::new(&played.next()?, chances.transpose()?),
        }
    }
}

/// One that leaves no more cells free than every device has room for.
fn shown_chain(board: Ranks) -> Option<Chain> {
    Chain::of(board, 16 - PLAYED_LENGTH as u32)
}

/// The search's `values`, in the light of a table.
///
/// The table rates the moves that keep the chain in place, and the search breaks near ties, since it
/// sees the merges that must follow. A move that shifts the chain has to be clearly better. Where
/// the search is twice as hopeful as the table, the chain is misplaced, and the search decides.
pub(crate) fn weigh(values: [u32; 4], chances: Chances) -> [u32; 4] {
    if best_value(chances) < largest(values) / 2 {
        return values;
    }
    [0, 1, 2, 3].map(|way| match chances[way] {
        Some(chance) => 1 + (63 * as_value(chance) + values[way]) / 64,
        None => values[way] - values[way] / 16,
    })
}

fn as_value(chance: u32) -> u32 {
    chance / (CERTAIN / ENDLESS)
}

fn best_value(chances: Chances) -> u32 {
    as_value(largest(chances.map(Option::unwrap_or_default)))
}

/// What the engine makes of each direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Values(pub(crate) [u32; 4]);

impl Values {
    /// How well the engine expects to last, from 0 to [`crate::HORIZON`].
    /// `None` if nothing moves that way.
    pub fn of(self, direction: Direction) -> Option<f32> {
        let value = self.0[direction as usize];
        (value != 0).then(|| value as f32 / ONE_MOVE as f32)
    }

    /// The first of the moves with the largest value.
    pub fn best(self) -> Option<Direction> {
        let best = largest(self.0);
        Direction::ALL
            .into_iter()
            .find(|&direction| best != 0 && self.0[direction as usize] == best)
    }
}
