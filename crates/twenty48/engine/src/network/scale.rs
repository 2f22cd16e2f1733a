//! What a sum of weights stands for.

use super::{ENDLESS, HORIZON, ONE_MOVE};

/// A weight of 1 is this share of a doubling of the odds.
pub(crate) const STEPS_PER_DOUBLING: f32 = 2048.0;

#[derive(Clone, Copy)]
pub(super) enum Scale {
    /// Half moves, in a file of version 1.
    Moves,
    /// The odds of lasting. Dangers multiply, so their weights add up alike at every stage of a game.
    Odds,
}

impl Scale {
    #[inline(always)]
    pub fn value(self, sum: i32) -> u32 {
        match self {
            // The upper bound keeps the search's sums within 32 bits.
            Self::Moves => sum.clamp(0, 3 * HORIZON as i32) as u32 * (ONE_MOVE / 2),
            Self::Odds => (chance(sum as f32 / STEPS_PER_DOUBLING) * ENDLESS as f32) as u32,
        }
    }
}

/// The chance whose odds have doubled so many times from even. Between two doublings they grow in
/// a straight line, as a float does with its bits, which every device computes alike.
#[inline(always)]
pub(crate) fn chance(doublings: f32) -> f32 {
    let bits = (doublings.clamp(-64.0, 64.0) * (1 << 23) as f32) as i32;
    let odds = f32::from_bits(1_f32.to_bits().wrapping_add_signed(bits));
    odds / (1.0 + odds)
}
