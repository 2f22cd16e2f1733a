//! This instance's copies of rooms. They hold only what was read from the database, and every use
//! asks it for news first. They spare reading and replaying all players' moves for each call.

use std::collections::HashMap;
use std::mem::take;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sutja_together::room::{IDLE_DAYS, Room};
use sutja_together::{Code, Problem};

use crate::keys;
use crate::referee::{Referee, days_ago};

#[derive(Default)]
pub struct Copies(Mutex<HashMap<String, Arc<RoomCopy>>>);

pub struct RoomCopy {
    pub code: String,
    pub head_turn: tokio::sync::Mutex<()>,
    known: Mutex<Known>,
}

pub struct Known {
    pub version: u32,
    pub room: Room,
    was_used: bool,
}

impl RoomCopy {
    pub fn lock(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Copies {
    fn all(&self) -> MutexGuard<'_, HashMap<String, Arc<RoomCopy>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, id: &str) -> Option<Arc<RoomCopy>> {
        self.all().get(id).cloned()
    }

    /// Whether the token with this hash belongs to the room, as far as is known without asking.
    pub fn knows(&self, id: &str, holder: &str) -> bool {
        let copy = self.get(id);
        copy.is_some_and(|copy| copy.lock().room.head().seat_of(holder).is_ok())
    }

    /// Drops those that were not used since the last time.
    pub fn forget_idle(&self) {
        self.all().retain(|_, copy| take(&mut copy.lock().was_used));
    }
}

/// The room's copy, with all that was committed before this call.
pub async fn read(referee: &Referee, id: &str) -> Result<Arc<RoomCopy>, Problem> {
    let copies = &referee.copies;
    let damaged = || {
        copies.all().remove(id);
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
            copies.all().remove(id);
            continue;
        }
        let copy = match copy {
            Some(copy) => copy,
            None => {
                let known = Known {
                    version: news.version,
                    room: Room::read(&news.parts).ok_or_else(damaged)?,
                    was_used: true,
                };
                let fresh = RoomCopy {
                    code: news.code,
                    head_turn: Default::default(),
                    known: known.into(),
                };
                copies
                    .all()
                    .entry(id.into())
                    .or_insert(fresh.into())
                    .clone()
            }
        };
        let mut known = copy.lock();
        known.was_used = true;
        // Another call may have brought later news meanwhile.
        if news.version > known.version {
            let Some(()) = known.room.take_in(&news.parts) else {
                drop(known);
                return Err(damaged().into());
            };
            known.version = news.version;
        }
        drop(known);
        return Ok(copy);
    }
}
