//! A room as a row of `sutja_rooms` and its rows of `sutja_room_parts`, the same in both databases.

use sutja_kit::Moment;
use sutja_together::room::Part;

/// One statement, so that it sees one moment.
pub const SELECT: &str = "
    SELECT rooms.code, rooms.version, rooms.changed, parts.name, parts.content
    FROM sutja_rooms AS rooms
    LEFT JOIN sutja_room_parts AS parts ON parts.room = rooms.id AND parts.version > $2
    WHERE rooms.id = $1";

pub const INSERT: &str = "
    INSERT INTO sutja_rooms (id, changed, code, version) VALUES ($1, $2, $3, 1)
    ON CONFLICT DO NOTHING";

pub const NEXT_VERSION: &str =
    "UPDATE sutja_rooms SET version = version + 1, changed = $2 WHERE id = $1";

pub const WRITE_PART: &str = "
    INSERT INTO sutja_room_parts (room, name, version, content)
    SELECT id, $2, version, $3 FROM sutja_rooms WHERE id = $1
    ON CONFLICT (room, name) DO UPDATE SET version = excluded.version, content = excluded.content
    WHERE sutja_room_parts.version <= $4";

pub type Row = (String, i64, i64, Option<String>, Option<String>);

/// What has changed in a room since some version.
pub struct RoomNews {
    pub code: String,
    pub version: u32,
    pub changed: Moment,
    pub parts: Vec<Part>,
}

/// A part to write, unless it has changed since the room's version `read`.
pub struct RoomChange {
    pub id: String,
    /// For a room that is yet to be made. Nothing is written if another room has it.
    pub code: Option<String>,
    pub read: u32,
    pub part: Part,
    pub now: Moment,
}

impl RoomNews {
    pub(super) fn from_rows(rows: Vec<Row>) -> Option<Self> {
        let (code, version, changed, ..) = rows.first()?;
        let part = |(_, _, _, name, content): Row| {
            Some(Part {
                name: name?,
                content: content?,
            })
        };
        Some(Self {
            code: code.clone(),
            version: *version as u32,
            changed: Moment::from_unix_millis(*changed),
            parts: rows.into_iter().filter_map(part).collect(),
        })
    }
}
