use borsh::{BorshDeserialize, BorshSerialize};

use super::Reason;

/// How good a guess was, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub enum Grade {
    /// It lost nothing.
    Best,
    /// It lost less than 0.1 guesses.
    Good,
    /// It lost less than 0.3, or risked a third out without need.
    Inaccuracy,
    /// It lost less than 0.7.
    Mistake,
    /// It lost more, or was a last try that could not win.
    Blunder,
}

impl Grade {
    pub(super) fn new(loss: f64, reason: Reason) -> Self {
        let by_loss = match loss {
            ..=0.0 => Self::Best,
            ..0.1 => Self::Good,
            ..0.3 => Self::Inaccuracy,
            ..0.7 => Self::Mistake,
            _ => Self::Blunder,
        };
        by_loss.max(match reason {
            Reason::LastTryCouldNotWin { .. } => Self::Blunder,
            Reason::RiskedThirdOut => Self::Inaccuracy,
            _ => Self::Best,
        })
    }
}

/// The cube spreads real games over the scale: one wasted guess in five scores 57, not 83.
pub(super) fn skill(optimal: f64, loss: f64) -> u8 {
    let efficiency = optimal / (optimal + loss);
    (100.0 * efficiency * efficiency * efficiency) as u8
}
