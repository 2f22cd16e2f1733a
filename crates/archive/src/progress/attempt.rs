//! The puzzles that were begun, and the rating that follows from them.

use std::fmt;

use sutja_kit::puzzle::{GENERATOR, Level, PuzzleId};
use sutja_kit::text::{escape, unescape};

/// How far a task has come. Of two attempts at one puzzle, the later in this order stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solving {
    #[default]
    Begun,
    /// An answer was wrong, or help was taken.
    Slipped,
    /// Finished after that.
    Helped,
    /// Finished at the first try.
    Clean,
}

impl Solving {
    const ALL: [Self; 4] = [Self::Begun, Self::Slipped, Self::Helped, Self::Clean];

    pub fn slip(&mut self) {
        *self = Self::Slipped.max(*self);
    }

    pub fn finish(&mut self) {
        *self = match self {
            Self::Begun | Self::Clean => Self::Clean,
            Self::Slipped | Self::Helped => Self::Helped,
        };
    }

    pub fn is_done(self) -> bool {
        self >= Self::Helped
    }

    /// Whether it went right, once that is decided.
    pub fn went_right(self) -> Option<bool> {
        (self != Self::Begun).then_some(self == Self::Clean)
    }

    fn name(self) -> &'static str {
        ["begun", "slipped", "helped", "clean"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub id: PuzzleId,
    pub solving: Solving,
    /// The marks or moves so far, in the game's own notation.
    pub work: String,
}

impl Attempt {
    pub(super) fn read(words: &[&str]) -> Option<Self> {
        let ["puzzle", generator, level, seed, solving, ref work @ ..] = *words else {
            return None;
        };
        Some(Self {
            id: PuzzleId::read(generator, level, &unescape(seed)?).ok()?,
            solving: (Solving::ALL.into_iter()).find(|known| known.name() == solving)?,
            work: work.join(" "),
        })
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, solving, work } = self;
        let seed = escape(id.seed.as_str());
        let gap = if work.is_empty() { "" } else { " " };
        write!(
            f,
            "puzzle {GENERATOR} {} {seed} {}{gap}{work}",
            id.level,
            solving.name()
        )
    }
}

/// A player's strength at one game's puzzles, on a scale like Elo's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleRating(pub i32);

impl PuzzleRating {
    /// A newcomer's, and that of a puzzle of level 1.
    const FIRST: i32 = 800;
    const LEVEL_APART: i32 = 200;
    /// So many first puzzles count double, so that a strong player soon leaves the easy ones.
    const PLACING: usize = 10;

    pub(super) fn of(attempts: &[Attempt]) -> Self {
        let decided = |attempt: &Attempt| Some((attempt.id.level, attempt.solving.went_right()?));
        let mut rating = Self::FIRST;
        for (count, (level, went_right)) in attempts.iter().filter_map(decided).enumerate() {
            let lead = rating - Self::FIRST - Self::LEVEL_APART * level.index() as i32;
            let expected_percent = (50 + lead / 8).clamp(5, 95);
            let stake = if count < Self::PLACING { 80 } else { 40 };
            rating += stake * (100 * i32::from(went_right) - expected_percent) / 100;
            rating = rating.max(Self::FIRST - Self::LEVEL_APART);
        }
        Self(rating)
    }

    /// The level that is nearest to it.
    pub fn level(self) -> Level {
        let nearest = (self.0 - Self::FIRST + Self::LEVEL_APART / 2) / Self::LEVEL_APART;
        Level::ALL[(nearest.max(0) as usize).min(Level::ALL.len() - 1)]
    }
}
