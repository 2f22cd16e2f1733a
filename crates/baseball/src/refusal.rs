use std::error::Error;
use std::fmt;

/// Why a guess is not scored. A guess with several faults gets the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// The guess is not as long as the secret.
    WrongLength,
    /// Something other than a digit was typed.
    NotDigits,
    /// The same guess was scored earlier.
    AlreadyTried,
    /// A digit appears twice.
    RepeatedDigit,
    /// The rules leave one of the digits out.
    DigitLeftOut,
    /// The guess begins with 0, which the rules bar.
    LeadingZero,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over",
            Self::WrongLength => "the guess has the wrong number of digits",
            Self::NotDigits => "a guess has only digits",
            Self::AlreadyTried => "the guess was already tried",
            Self::RepeatedDigit => "the guess repeats a digit",
            Self::DigitLeftOut => "the guess has a digit that the rules leave out",
            Self::LeadingZero => "the guess begins with 0",
        })
    }
}

impl Error for Refusal {}
