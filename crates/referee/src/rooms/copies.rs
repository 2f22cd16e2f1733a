//! This instance's copies of rooms. They hold only what was read from the database, and every use
//! asks it for news first. They spare reading and replaying all players' moves for each call.

use std::collections::HashMap;
use std::mem::take;
use std::sync::{Arc, Mutex, MutexGuard};

use sutja_together::room::{IDLE_DAYS, Room};
use sutja_together::{Code, Problem};

use crate::clock::days_ago;
use crate::keys;
use crate::lock;
use crate::referee::Referee;

#[derive(Default)]
pub struct Copies(Mutex<HashMap<String, Arc<RoomCopy>>>);

pub struct RoomCopy {
    pub code: String,
    pub head_turn: tokio::sync::Mutex<()>,
    contents: Mutex<Contents>,
}

pub struct Contents {
    pub version: u32,
    pub room: Room,
    was_used: bool,
}

impl RoomCopy {
    pub fn lock(&self) -> MutexGuard<'_, Contents> {
        lock(&self.contents)
    }
}

impl Copies {
    fn get(&self, id: &str) -> Option<Arc<RoomCopy>> {
        lock(&self.0).get(id).cloned()
    }

    /// Whether the token with this hash belongs to the room, as far as is known without asking.
    pub fn knows(&self, id: &str, holder: &str) -> bool {
        let copy = self.get(id);
        copy.is_some_and(|copy| copy.lock().room.head().seat_of(holder).is_ok())
    }

    /// Drops those that were not used since the last time.
    pub fn forget_idle(&self) {
        lock(&self.0).retain(|_, copy| take(&mut copy.lock().was_used));
    }
}

/// The room's copy, with all that was committed before this call.
pub async fn read(referee: &Referee, id: &str) -> Result<Arc<RoomCopy>, Problem> {
    let copies = &referee.copies;
    let damaged = || {
        lock(&copies.0).remove(id);
        tracing::error!(room = keys::for_log(id), "a stored room cannot be read");
        Code::DamagedRoom
    };
    loop {
        let copy = copies.get(id);
        let since = copy.as_ref().map_or(0, |copy| copy.lock().version);
        let news = referee.store.read_room(id, since).await?;
        let news = news.ok_or(Code::UnknownRoom)?;
        if news.changed < days_ago(IDLE_DAYS) {
            return Err(Code::ExpiredRoom.into());
        }
        // A backup was restored.
        if news.version < since {
            lock(&copies.0).remove(id);
            continue;
        }
        let copy = match copy {
            Some(copy) => copy,
            None => {
                let contents = Contents {
                    version: news.version,
                    room: Room::read(&news.parts).ok_or_else(damaged)?,
                    was_used: true,
                };
                let fresh = RoomCopy {
                    code: news.code,
                    head_turn: Default::default(),
                    contents: contents.into(),
                };
                lock(&copies.0)
                    .entry(id.into())
                    .or_insert(fresh.into())
                    .clone()
            }
        };
        let mut contents = copy.lock();
        contents.was_used = true;
        // Another call may have brought later news meanwhile.
        if news.version > contents.version {
            let Some(()) = contents.room.take_in(&news.parts) else {
                drop(contents);
                return Err(damaged().into());
            };
            contents.version = news.version;
        }
        drop(contents);
        return Ok(copy);
    }
}
