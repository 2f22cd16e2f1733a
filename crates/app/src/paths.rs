//! The pages' addresses, from the site's root. Screens link by these, and so import no other screen.

use sutja_archive::{Kind, Query};
use sutja_kit::text::squeeze;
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
pub const PAIR: &str = "pair/";
pub const ROOM: &str = "room/";
pub const NEW_ROOM: &str = "room/new/";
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

pub fn duel(id: &str) -> String {
    format!("{DUEL}?id={id}")
}

/// What makes a duel's or a room's link open a seat. A fragment is sent to no server.
pub fn seat(token: &str) -> String {
    format!("#seat={token}")
}

pub fn room(code: &str) -> String {
    format!("{ROOM}?code={code}")
}

/// A room for those who only watch.
pub fn room_screen(id: &str) -> String {
    format!("{ROOM}?id={id}")
}

/// An id or token from an address, without the punctuation that a chat app may have left after it.
pub fn read_key(text: &str) -> String {
    let squeezed = squeeze(text).to_ascii_lowercase();
    let key = squeezed.chars().take_while(char::is_ascii_alphanumeric);
    let key: String = key.take(100).collect();
    // An empty id would make another route's address.
    if key.is_empty() { "0".into() } else { key }
}
