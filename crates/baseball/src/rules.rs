use std::ops::RangeInclusive;

use sutja_kit::Roll;

use crate::{Guess, Pool, Refusal};

/// The rule choices. [`Setup`](crate::Setup) makes them and lists their values.
///
/// ```
/// use sutja_baseball::{Refusal, Rules};
///
/// let rules = Rules::default();
/// assert_eq!(rules.read_guess("1,2,3,4")?.to_string(), "1234");
/// assert_eq!(rules.read_guess("0123"), Err(Refusal::DigitLeftOut));
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "internal-wire",
    derive(borsh::BorshSerialize, borsh::BorshDeserialize)
)]
pub struct Rules {
    pub(crate) length: u8,
    pub(crate) lowest_digit: u8,
    pub(crate) leading_zero: bool,
    pub(crate) tries: u8,
    pub(crate) three_outs_lose: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            length: 4,
            lowest_digit: 1,
            leading_zero: true,
            tries: 10,
            three_outs_lose: true,
        }
    }
}

impl From<&Rules> for Pool {
    fn from(rules: &Rules) -> Self {
        Self {
            length: rules.length,
            lowest_digit: *rules.digits().start(),
            highest_digit: *rules.digits().end(),
            bars_leading_zero: rules.bars_leading_zero(),
        }
    }
}

impl Rules {
    #[doc(hidden)]
    pub const LENGTHS: RangeInclusive<u8> = 3..=5;
    #[doc(hidden)]
    pub const TRIES: RangeInclusive<u8> = 1..=30;

    /// The digits in a secret.
    pub fn length(&self) -> usize {
        self.length.into()
    }

    /// The digits that may be used.
    pub fn digits(&self) -> RangeInclusive<u8> {
        self.lowest_digit..=9
    }

    /// Whether 0 may be used, but not first.
    pub fn bars_leading_zero(&self) -> bool {
        self.lowest_digit == 0 && !self.leading_zero
    }

    /// The most guesses that a game has.
    pub fn tries(&self) -> usize {
        self.tries.into()
    }

    /// Whether the third out loses the game.
    pub fn three_outs_lose(&self) -> bool {
        self.three_outs_lose
    }

    /// Reads a guess as a player types it: full-width digits count, separators are dropped.
    pub fn read_guess(&self, text: &str) -> Result<Guess, Refusal> {
        Pool::from(self).read_guess(text)
    }

    /// Draws digits until they make a legal secret, so that every secret is equally likely.
    #[doc(hidden)]
    pub fn draw_secret(&self, roll: &mut Roll) -> Guess {
        loop {
            let digits: Vec<u8> = (0..self.length).map(|_| roll.below(10) as u8).collect();
            if let Ok(secret) = Pool::from(self).guess(&digits) {
                return secret;
            }
        }
    }
}
