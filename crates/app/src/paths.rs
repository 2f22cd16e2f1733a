//! The pages' addresses, from the site's root. Screens link by these, and so import no other screen.

use sutja_archive::{Kind, Query};
use sutja_kit::{Day, Game, GameId};

pub const HOME: &str = "";
pub const PRACTICE: &str = "practice/";
pub const WORKSHEET: &str = "practice/worksheet/";
pub const TOGETHER: &str = "together/";
pub const DAILY: &str = "daily/";
pub const HISTORY: &str = "history/";
pub const REPLAY: &str = "replay/";
pub const STATISTICS: &str = "stats/";
pub const BACKUP: &str = "backup/";
pub const REVIEW: &str = "review/";
pub const CALCULATOR: &str = "calculator/";
pub const COMPUTER: &str = "computer/";
pub const ANALYSIS: &str = "analysis/";
pub const DUEL: &str = "duel/";
pub const NOT_FOUND: &str = "404.html";

/// Where a game is played.
pub fn game<G: Game>() -> String {
    [G::NAME, "/"].concat()
}

/// A daily puzzle. `None` stands for whichever day it is when the link is followed.
pub fn puzzle(kind: Kind, day: Option<Day>) -> String {
    let day = day.map_or("today".into(), |day| day.to_string());
    format!("{}/?day={day}", kind.name())
}

/// Where a game is practised; `query` says what.
pub fn practice(kind: Kind, query: Query) -> String {
    format!("{PRACTICE}{}/{query}", kind.name())
}

/// The page at `path`, showing the stored game `id`.
pub fn of_game(path: &str, id: GameId) -> String {
    format!("{path}?game={id}")
}
