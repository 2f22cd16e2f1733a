use std::fmt;

use crate::Guess;
use crate::guess::MAX_LENGTH;

/// The answer to a guess. It displays as `2S1B`.
///
/// ```
/// use sutja_baseball::{Clue, Rules};
///
/// let rules = Rules::default();
/// let clue = Clue::score(rules.read_guess("1234")?, rules.read_guess("1243")?);
/// assert_eq!((clue.strikes(), clue.balls()), (2, 2));
/// # Ok::<(), sutja_baseball::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "internal-wire",
    derive(borsh::BorshSerialize, borsh::BorshDeserialize)
)]
pub struct Clue {
    strikes: u8,
    balls: u8,
    length: u8,
}

impl Clue {
    /// Scores `guess` against `secret`.
    pub fn score(secret: Guess, guess: Guess) -> Self {
        let pairs = secret.digits().iter().zip(guess.digits());
        let strikes = pairs.filter(|(secret, guess)| secret == guess).count() as u8;
        let shared = (secret.digit_set() & guess.digit_set()).count_ones() as u8;
        Self {
            strikes,
            balls: shared - strikes,
            length: secret.digits().len() as u8,
        }
    }

    /// `None` for a result that no guess of this length can get.
    #[doc(hidden)]
    pub fn new(strikes: u8, balls: u8, length: usize) -> Option<Self> {
        let length = u8::try_from(length).ok()?;
        let other_places = length.checked_sub(strikes)?;
        // A ball needs a second place to belong in.
        (balls <= other_places && (balls, other_places) != (1, 1)).then_some(Self {
            strikes,
            balls,
            length,
        })
    }

    /// Every result at this length, by strikes and then by balls.
    #[doc(hidden)]
    pub fn all(length: usize) -> impl Iterator<Item = Self> {
        let counts = || 0..=MAX_LENGTH as u8;
        counts().flat_map(move |strikes| {
            counts().filter_map(move |balls| Self::new(strikes, balls, length))
        })
    }

    /// How many digits are in their right place.
    pub fn strikes(self) -> u8 {
        self.strikes
    }

    /// How many digits are in the secret at another place.
    pub fn balls(self) -> u8 {
        self.balls
    }

    /// Whether no digit of the guess is in the secret.
    pub fn is_out(self) -> bool {
        self.strikes == 0 && self.balls == 0
    }

    /// Whether the guess is the secret.
    pub fn is_home_run(self) -> bool {
        self.strikes == self.length
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}S{}B", self.strikes, self.balls)
    }
}
