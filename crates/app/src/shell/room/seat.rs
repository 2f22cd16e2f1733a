//! A place that this browser holds in a room, as its host or as a player.

use sutja_archive::{Kind, Query};
use sutja_kit::Moment;
use sutja_kit::text::number;

use crate::paths;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomSeat {
    pub code: String,
    /// Empty while a join may or may not have reached the server.
    pub id: String,
    pub token: String,
    pub game: Option<Kind>,
    /// When the room was last heard of, in milliseconds since 1970.
    pub heard: i64,
    /// The round that the moves and the marks belong to.
    pub round: u32,
    /// All that had been made when the server last lacked some.
    pub moves: String,
    pub marks: String,
    /// The last round whose game is in the history.
    pub filed: u32,
}

impl RoomSeat {
    pub fn new(code: &str, id: &str, token: &str) -> Self {
        Self {
            code: code.into(),
            id: id.into(),
            token: token.into(),
            ..Self::default()
        }
    }

    pub fn read(code: &str, stored: &str) -> Option<Self> {
        let query = Query::read(stored);
        let text = |key| query.get(key).unwrap_or_default();
        Some(Self {
            game: Kind::read(text("game")),
            heard: number(text("heard")).unwrap_or(0),
            round: number(text("round")).unwrap_or(0),
            moves: text("moves").into(),
            marks: text("marks").into(),
            filed: number(text("filed")).unwrap_or(0),
            ..Self::new(code, text("id"), query.get("token")?)
        })
    }

    pub fn write(&self) -> String {
        Query::default()
            .with("id", Some(&self.id))
            .with("token", Some(&self.token))
            .with("game", self.game.map(Kind::name))
            .with("heard", Some(&self.heard.to_string()))
            .with("round", Some(&self.round.to_string()))
            .with("moves", Some(&self.moves))
            .with("marks", Some(&self.marks))
            .with("filed", Some(&self.filed.to_string()))
            .to_string()
    }

    pub fn days_unheard(&self, now: Moment) -> i64 {
        (now.unix_millis() - self.heard) / 86_400_000
    }

    /// The path that opens this seat in any browser.
    pub fn private_path(&self) -> String {
        paths::room_screen(&self.id) + &paths::seat(&self.token)
    }
}

#[cfg(target_family = "wasm")]
mod stored {
    use super::RoomSeat;
    use crate::platform::store::StorageFailure;
    use crate::platform::store::list::ROOMS;

    impl RoomSeat {
        pub fn load(code: &str) -> Option<Self> {
            Self::read(code, &ROOMS.get_at(code)?)
        }

        pub fn all() -> Vec<Self> {
            let codes = ROOMS.keys();
            codes.iter().filter_map(|code| Self::load(code)).collect()
        }

        pub fn keep(&self) -> Result<(), StorageFailure> {
            ROOMS.set_at(&self.code, Some(&self.write()))
        }

        pub fn forget(&self) {
            let _ = ROOMS.set_at(&self.code, None);
        }
    }
}
