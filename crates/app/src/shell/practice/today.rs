//! Which three puzzles a day has.

use sutja_archive::{Kind, with_game};
use sutja_kit::Day;
use sutja_kit::puzzle::{Level, PuzzleId};

use crate::game::GameUi;

const DAY_MILLIS: i64 = 86_400_000;
pub const LEVELS: [Level; 3] = [Level::ALL[0], Level::ALL[1], Level::ALL[3]];

/// The games that can be practised.
pub fn kinds() -> Vec<Kind> {
    let has_practice = |kind: &Kind| with_game!(*kind, G => G::HAS_PRACTICE);
    Kind::ALL.iter().copied().filter(has_practice).collect()
}

/// The games take turns, from puzzle to puzzle and from day to day. The seed is the date.
pub fn puzzles(day: Day) -> Vec<(Kind, PuzzleId)> {
    let kinds = kinds();
    let first = (day.start().unix_millis() / DAY_MILLIS) as usize % kinds.len();
    let kinds = kinds.into_iter().cycle().skip(first);
    let id = |level| {
        Some(PuzzleId {
            level,
            seed: day.to_string().parse().ok()?,
        })
    };
    kinds.zip(LEVELS.into_iter().filter_map(id)).collect()
}

/// The day whose date is the puzzle's seed.
pub fn day_of(id: &PuzzleId) -> Option<Day> {
    Day::read(id.seed.as_str())
}
