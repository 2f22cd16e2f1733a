use std::fmt;

use sutja_kit::text::{is_blank, narrow};

pub(crate) const MAX_LENGTH: usize = 5;

/// Up to five distinct digits in order: a guess, or a secret.
///
/// [`Rules::read_guess`](crate::Rules::read_guess) makes one from what a player typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "internal-wire",
    derive(borsh::BorshSerialize, borsh::BorshDeserialize)
)]
pub struct Guess {
    digits: [u8; MAX_LENGTH],
    length: u8,
}

impl Guess {
    /// `None` unless the digits are distinct and few enough.
    pub(crate) fn new(digits: &[u8]) -> Option<Self> {
        let mut guess = Self {
            digits: [0; MAX_LENGTH],
            length: digits.len() as u8,
        };
        guess
            .digits
            .get_mut(..digits.len())?
            .copy_from_slice(digits);
        (guess.digit_set().count_ones() as usize == digits.len()).then_some(guess)
    }

    /// The digits, from the left.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.length.into()]
    }

    /// Bit `d` is set for each digit `d`.
    #[doc(hidden)]
    pub fn digit_set(&self) -> u16 {
        self.digits().iter().fold(0, |set, digit| set | 1 << digit)
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.digits()
            .iter()
            .try_for_each(|digit| write!(f, "{digit}"))
    }
}

/// What one typed character means in a guess.
///
/// ```
/// use sutja_baseball::Keystroke;
///
/// assert_eq!(Keystroke::from('７'), Keystroke::Digit(7));
/// assert_eq!(Keystroke::from(','), Keystroke::Separator);
/// assert_eq!(Keystroke::from('.'), Keystroke::Other);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    /// A digit, narrow or full-width.
    Digit(u8),
    /// A space, comma or hyphen, which is dropped silently.
    Separator,
    /// Anything else.
    Other,
}

impl From<char> for Keystroke {
    fn from(character: char) -> Self {
        match narrow(character) {
            digit @ '0'..='9' => Self::Digit(digit as u8 - b'0'),
            ',' | '-' | '\u{2010}'..='\u{2015}' => Self::Separator,
            other if is_blank(other) => Self::Separator,
            _ => Self::Other,
        }
    }
}

impl Keystroke {
    pub(crate) fn digit(self) -> Option<u8> {
        match self {
            Self::Digit(digit) => Some(digit),
            _ => None,
        }
    }
}
