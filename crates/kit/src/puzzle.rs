//! What fixes a puzzle of either game. Internal to Sutja's own crates.

use std::fmt;

use crate::text::{excerpt, number, squeeze};
use crate::{BadSeed, Dice, Roll, Seed};

/// The version of the generators. A change to any puzzle needs a new one, beside the old.
pub const GENERATOR: u32 = 1;

/// How hard a puzzle is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn read(text: &str) -> Result<Self, PuzzleError> {
        let level = number(&squeeze(text)).map(Self);
        (level.filter(|level| Self::ALL.contains(level)))
            .ok_or_else(|| PuzzleError::Level(excerpt(text)))
    }

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// With a game, it names the same puzzle on every device and in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    pub level: Level,
    pub seed: Seed,
}

impl PuzzleId {
    pub fn read(generator: &str, level: &str, seed: &str) -> Result<Self, PuzzleError> {
        // Another version may have other levels and seeds.
        if number(&squeeze(generator)) != Some(GENERATOR) {
            return Err(PuzzleError::Generator(excerpt(generator)));
        }
        Ok(Self {
            level: Level::read(level)?,
            seed: seed.parse().map_err(PuzzleError::Seed)?,
        })
    }

    /// All the chance that goes into the puzzle. No game is dealt from the same.
    pub fn roll(&self) -> Roll {
        Dice::keyed(b'p', self.seed.as_str().as_bytes()).roll(self.level.0.into())
    }
}

/// What names no puzzle, with the start of what was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    Generator(String),
    Level(String),
    Seed(BadSeed),
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Generator(version) => write!(
                f,
                "generator {version} is unknown to this release, which has only {GENERATOR}; a newer Sutja may know it"
            ),
            Self::Level(level) => write!(f, "there is no level {level}; the levels are 1 to 5"),
            Self::Seed(error) => error.fmt(f),
        }
    }
}
