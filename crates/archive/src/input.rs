use std::error::Error;
use std::fmt;

use sutja_kit::ReadError;

/// The most that one kind of input may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub megabytes: usize,
}

impl Limit {
    /// Room for the longest game, even in UTF-16.
    pub const RECORD: Self = Self { megabytes: 10 };
    pub const BACKUP: Self = Self { megabytes: 100 };

    pub fn bytes(self) -> usize {
        self.megabytes * 1_000_000
    }

    pub fn check(self, bytes: usize) -> Result<(), InputError> {
        if bytes > self.bytes() {
            Err(InputError::TooLarge(self))
        } else {
            Ok(())
        }
    }
}

/// Why a record, link or backup was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputError {
    Unreadable(ReadError),
    TooLarge(Limit),
    CutLink,
    /// A link does not match its checksum.
    AlteredLink,
}

impl From<ReadError> for InputError {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(error) => error.fmt(f),
            Self::TooLarge(limit) => write!(f, "larger than the limit of {} MB", limit.megabytes),
            Self::CutLink => write!(f, "the link is cut short"),
            Self::AlteredLink => write!(f, "the link was changed after it was made"),
        }
    }
}

impl Error for InputError {}

/// A file's text, from UTF-8 or what its byte order mark says, as a browser reads it. Stray bytes
/// stay for the reader to name by line.
#[cfg(not(target_family = "wasm"))]
pub fn decode(bytes: &[u8]) -> String {
    // A NUL is never meant, and is all that sets ASCII in unmarked UTF-16 apart.
    encoding_rs::UTF_8.decode(bytes).0.replace('\0', "")
}
