//! Where duels and rooms are kept. The database is opened on first use, and may be down at any time.

mod connecting;
mod database;
mod duel_row;
mod location;
mod pool;
mod postgres_url;
mod room_rows;
mod schema;

use std::collections::HashMap;
use std::sync::Arc;

pub use duel_row::Stored;
pub use location::Location;
pub use room_rows::{RoomChange, RoomNews};
use sqlx::postgres::PgListener;
use sutja_kit::Moment;
use sutja_together::{Code, Problem};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use self::database::{Database, PATIENCE, Use};
use self::pool::Pool;
pub use self::pool::Table;
use crate::keys;

const LARGEST_BATCH: usize = 256;

pub enum Change {
    Duel(Stored),
    Room(RoomChange),
}

impl Change {
    fn id(&self) -> &str {
        match self {
            Self::Duel(stored) => &stored.id,
            Self::Room(change) => &change.id,
        }
    }
}

/// A change, and who waits to hear whether it was the next.
type Write = (Change, oneshot::Sender<bool>);

pub struct Store {
    database: Arc<Database>,
    writes: mpsc::Sender<Write>,
}

impl Store {
    /// `on_commit` hears of each change written, even if its caller has gone by then.
    pub fn new(location: Location, on_commit: impl Fn(&Change) + Send + 'static) -> Self {
        let database = Arc::new(Database::new(location));
        let (writes, waiting) = mpsc::channel(LARGEST_BATCH);
        tokio::spawn(write_in_batches(database.clone(), waiting, on_commit));
        Self { database, writes }
    }

    /// Whether there is a database yet. Upkeep alone must not make an SQLite file.
    pub fn exists(&self) -> bool {
        match &self.database.location {
            Location::Sqlite(path) => path.exists(),
            Location::Postgres(_) => true,
        }
    }

    pub fn announces_changes(&self) -> bool {
        matches!(self.database.location, Location::Postgres(_))
    }

    pub async fn read(&self, id: &str) -> Result<Option<Stored>, Problem> {
        let row = self.database.call(Use::Read, |pool| pool.read(id)).await?;
        let damaged = || {
            tracing::error!(duel = keys::for_log(id), "a stored duel cannot be read");
            Code::DamagedDuel.into()
        };
        row.map(|stored| stored.ok_or_else(damaged)).transpose()
    }

    /// The room's parts that have changed since its version `since`.
    pub async fn read_room(&self, id: &str, since: u32) -> Result<Option<RoomNews>, Problem> {
        self.database
            .call(Use::Read, |pool| pool.read_room(id, since))
            .await
    }

    /// The id of the room with this code.
    pub async fn find_room(&self, code: &str) -> Result<Option<String>, Problem> {
        self.database
            .call(Use::Read, |pool| pool.find_room(code))
            .await
    }

    /// Returns once the change is on disk, or `false` if another came first.
    pub async fn write(&self, change: Change) -> Result<bool, Problem> {
        let (tell, hear) = oneshot::channel();
        let written = async {
            self.writes.send((change, tell)).await.ok()?;
            hear.await.ok()
        };
        let written = timeout(PATIENCE, written).await.ok().flatten();
        written.ok_or_else(|| Code::Unavailable.into())
    }

    /// Whether a duel could be written now. Reading would work on a full disk too.
    pub async fn probe(&self) -> Result<(), Problem> {
        self.write(Change::Duel(Stored::probe())).await.map(drop)
    }

    /// Those of the duels and rooms that are past the given version.
    pub async fn newer_than(
        &self,
        versions: &HashMap<String, u32>,
    ) -> Result<Vec<String>, Problem> {
        let versions = serde_json::to_string(versions).unwrap_or_default();
        self.database
            .call(Use::Read, |pool| pool.newer_than(&versions))
            .await
    }

    pub async fn delete_unchanged_since(
        &self,
        table: Table,
        moment: Moment,
    ) -> Result<u64, Problem> {
        self.database
            .call(Use::Sweep, |pool| {
                pool.delete_unchanged_since(table, moment)
            })
            .await
    }

    /// Hears a duel's `ID VERSION` or a room's `ID` when any instance commits a change. SQLite has no such thing.
    pub async fn listen(&self) -> Option<PgListener> {
        let listener = self.database.call(Use::Read, |pool| async move {
            let Pool::Postgres(pool) = pool else {
                return Ok(None);
            };
            let mut listener = PgListener::connect_with(pool).await?;
            // Reconnecting quietly would hide that announcements were missed.
            listener.eager_reconnect(false);
            listener.listen("sutja_duels").await?;
            Ok(Some(listener))
        });
        listener.await.ok().flatten()
    }

    pub async fn close(&self) {
        self.database.close().await;
    }
}

/// A commit waits for the disk, and PostgreSQL's NOTIFY lets only one wait at a time. So all the
/// changes that come meanwhile share the next commit.
async fn write_in_batches(
    database: Arc<Database>,
    mut waiting: mpsc::Receiver<Write>,
    on_commit: impl Fn(&Change),
) {
    let mut batch = Vec::new();
    while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        // In one order everywhere, so that two instances cannot deadlock.
        batch.sort_by(|(a, _), (b, _)| a.id().cmp(b.id()));
        let awaited = batch.drain(..).filter(|(_, tell)| !tell.is_closed());
        let (changes, callers): (Vec<_>, Vec<_>) = awaited.unzip();
        if changes.is_empty() {
            continue;
        }
        let written = database.call(Use::Write, |pool| pool.write(&changes)).await;
        for ((change, caller), was_next) in
            changes.iter().zip(callers).zip(written.unwrap_or_default())
        {
            if was_next {
                on_commit(change);
            }
            let _ = caller.send(was_next);
        }
    }
}
