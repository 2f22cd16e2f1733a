use std::ops::RangeInclusive;

use crate::guess::MAX_LENGTH;
use crate::{Guess, Keystroke, Refusal};

/// Which guesses, and so which secrets, are legal. It allows more sizes than [`Rules`](crate::Rules) do.
///
/// Internal to Sutja's own crates: it may change in any release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pool {
    pub(crate) length: u8,
    pub(crate) lowest_digit: u8,
    pub(crate) highest_digit: u8,
    pub(crate) bars_leading_zero: bool,
}

impl Pool {
    /// The lengths that a pool may have.
    pub const LENGTHS: RangeInclusive<usize> = 2..=MAX_LENGTH;

    /// `None` unless the length is one of [`Self::LENGTHS`] and there are that many digits.
    pub fn new(length: usize, digits: RangeInclusive<u8>, leading_zero: bool) -> Option<Self> {
        let fits = Self::LENGTHS.contains(&length) && length <= digits.len() && *digits.end() <= 9;
        fits.then(|| Self {
            length: length as u8,
            lowest_digit: *digits.start(),
            highest_digit: *digits.end(),
            bars_leading_zero: !leading_zero && digits.contains(&0),
        })
    }

    /// The digits in a secret.
    #[inline]
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// The digits that may be used.
    pub fn digits(self) -> RangeInclusive<u8> {
        self.lowest_digit..=self.highest_digit
    }

    /// Whether 0 may be used, but not first.
    pub fn bars_leading_zero(self) -> bool {
        self.bars_leading_zero
    }

    /// Reads a guess as a player types it: full-width digits count, separators are dropped.
    pub fn read_guess(self, text: &str) -> Result<Guess, Refusal> {
        let typed = text.chars().map(Keystroke::from);
        let typed: Vec<_> = typed
            .filter(|key| *key != Keystroke::Separator)
            .take(self.length() + 1)
            .map(Keystroke::digit)
            .collect();
        if typed.len() != self.length() {
            return Err(Refusal::WrongLength);
        }
        let digits: Option<Vec<u8>> = typed.into_iter().collect();
        self.guess(&digits.ok_or(Refusal::NotDigits)?)
    }

    /// Every legal guess, in numerical order.
    pub fn guesses(self) -> impl Iterator<Item = Guess> {
        (0..10_u32.pow(self.length.into())).filter_map(move |mut number| {
            let digits = &mut [0; MAX_LENGTH][..self.length()];
            for digit in digits.iter_mut().rev() {
                *digit = (number % 10) as u8;
                number /= 10;
            }
            self.guess(digits).ok()
        })
    }

    /// The guess, if it is legal here.
    pub fn allow(self, guess: Guess) -> Result<Guess, Refusal> {
        let digits = guess.digits();
        if digits.len() != self.length() {
            Err(Refusal::WrongLength)
        } else if !digits.iter().all(|digit| self.digits().contains(digit)) {
            Err(Refusal::DigitLeftOut)
        } else if self.bars_leading_zero && digits[0] == 0 {
            Err(Refusal::LeadingZero)
        } else {
            Ok(guess)
        }
    }

    pub(crate) fn guess(self, digits: &[u8]) -> Result<Guess, Refusal> {
        self.allow(Guess::new(digits).ok_or(Refusal::RepeatedDigit)?)
    }
}
