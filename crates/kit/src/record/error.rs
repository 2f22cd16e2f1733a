use std::error::Error;
use std::fmt;

use super::MAX_MOVES;

/// Why text is no record, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with a record. Quoted input is cut to a few characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// There is no text.
    Empty,
    /// The text does not begin as the format does.
    Unrecognised,
    /// The text is in this version of the format, which came after this release.
    NewerVersion(String),
    /// The text ends too early.
    CutShort,
    /// More text follows the end.
    TrailingText,
    /// The format has no field of this name.
    UnknownField(String),
    /// This field, or another that says the same, came before.
    RepeatedField(String),
    /// This field is needed.
    MissingField(&'static str),
    /// The field named first cannot have the value that follows.
    BadValue(String, String),
    /// The move with this number, from 1, is text that is no move.
    UnreadableMove(usize, String),
    /// The move with this number, from 1, is refused by the rules for this reason.
    IllegalMove(usize, String),
    /// The record counts the first number of moves but holds the second.
    WrongCount(usize, usize),
    /// There are more than [`MAX_MOVES`] moves.
    TooManyMoves,
}

impl Cause {
    /// This cause, found on `line`.
    pub fn at(self, line: usize) -> ReadError {
        ReadError { line, cause: self }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "there is nothing in it"),
            Self::Unrecognised => write!(f, "this is not a Sutja record, link or backup"),
            Self::NewerVersion(version) => {
                write!(f, "format version {version} needs a newer release of Sutja")
            }
            Self::CutShort => write!(f, "the text is cut short"),
            Self::TrailingText => write!(f, "more text follows the end"),
            Self::UnknownField(name) => write!(f, "there is no field \"{name}\""),
            Self::RepeatedField(name) => write!(f, "\"{name}\" repeats an earlier field"),
            Self::MissingField(name) => write!(f, "the field \"{name}\" is missing"),
            Self::BadValue(name, value) => write!(f, "\"{name}\" cannot be \"{value}\""),
            Self::UnreadableMove(number, text) => {
                write!(f, "move {number}, \"{text}\", is not a move")
            }
            Self::IllegalMove(number, reason) => write!(f, "move {number} is illegal: {reason}"),
            Self::WrongCount(counted, held) => {
                write!(f, "the count says {counted} moves, but there are {held}")
            }
            Self::TooManyMoves => write!(f, "a game has at most {MAX_MOVES} moves"),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl Error for ReadError {}
