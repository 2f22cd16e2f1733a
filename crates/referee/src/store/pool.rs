//! The two databases behind one set of calls.

use sqlx::pool::{PoolConnection, PoolOptions};
use sqlx::{Connection, Database, Executor, PgPool, SqlitePool};
use sutja_kit::Moment;

use super::connecting::{Doorstop, connect, set_up_session, sqlite_options};
use super::duel_row::{PROBE, SELECT, Stored};
use super::location::Location;
use super::room_rows::{self, RoomChange, RoomNews};
use super::{Change, schema};

/// What expires. A room's parts go with it.
#[derive(Clone, Copy)]
pub enum Table {
    Duels,
    Rooms,
}

pub enum Pool {
    Sqlite(SqlitePool, Doorstop),
    Postgres(PgPool),
}

/// A connection that goes back to its pool only if its work was done. After a failed commit, SQLite
/// has ended a transaction that the driver still counts, and later commits would write nothing.
struct Lease<D: Database> {
    connection: PoolConnection<D>,
    is_done: bool,
}

impl<D: Database> Drop for Lease<D> {
    fn drop(&mut self) {
        if !self.is_done {
            self.connection.close_on_drop();
        }
    }
}

/// Runs the same code on a leased connection of whichever pool it is.
macro_rules! leased {
    ($pool:expr, $connection:ident => $body:expr) => {
        match $pool {
            Pool::Sqlite(pool, _) => leased!(@from pool, $connection => $body),
            Pool::Postgres(pool) => leased!(@from pool, $connection => $body),
        }
    };
    (@from $pool:ident, $connection:ident => $body:expr) => {{
        let mut lease = Lease { connection: $pool.acquire().await?, is_done: false };
        let $connection = &mut *lease.connection;
        let outcome = $body;
        lease.is_done = true;
        Ok(outcome)
    }};
}

impl Pool {
    /// Connects, makes a missing SQLite file, and brings the schema up to date.
    pub async fn open(location: &Location) -> sqlx::Result<Self> {
        let (pool, schema) = match location {
            Location::Sqlite(path) => {
                let file = sqlite_options(path)?;
                let pool = connect(PoolOptions::new().max_connections(4), file.clone()).await?;
                let doorstop = Doorstop::place(file).await?;
                (Self::Sqlite(pool, doorstop), schema::SQLITE)
            }
            Location::Postgres(address) => {
                let size = PoolOptions::new().max_connections(10);
                let set_up =
                    size.after_connect(|connection, _| Box::pin(set_up_session(connection)));
                let pool = connect(set_up, (**address).clone()).await?;
                (Self::Postgres(pool), schema::POSTGRES)
            }
        };
        pool.migrate(&schema).await?;
        Ok(pool)
    }

    async fn migrate(&self, schema: &schema::Schema) -> sqlx::Result<()> {
        leased!(self, connection => {
            let mut transaction = connection.begin_with(schema.begin).await?;
            transaction.execute(schema::MAKE_LIST).await?;
            let count = sqlx::query_scalar(schema::COUNT_APPLIED);
            let applied: i64 = count.fetch_one(&mut *transaction).await?;
            if applied == 0 && transaction.fetch_optional(schema.find_unprefixed).await?.is_some() {
                transaction.execute(schema.add_prefix).await?;
            }
            let too_new = || sqlx::Error::Configuration("a later release of Sutja has used it".into());
            for migration in schema.migrations.get(applied as usize..).ok_or_else(too_new)? {
                transaction.execute(*migration).await?;
                transaction.execute(schema::NOTE_APPLIED).await?;
            }
            transaction.commit().await?
        })
    }

    /// The outer `None` is no such row, and the inner one a damaged row.
    pub async fn read(&self, id: &str) -> sqlx::Result<Option<Option<Stored>>> {
        leased!(self, connection => {
            let row = sqlx::query(SELECT).bind(id).fetch_optional(connection).await?;
            row.as_ref().map(Stored::read)
        })
    }

    pub async fn read_room(&self, id: &str, since: u32) -> sqlx::Result<Option<RoomNews>> {
        leased!(self, connection => {
            let select = sqlx::query_as(room_rows::SELECT).bind(id).bind(i64::from(since));
            RoomNews::from_rows(select.fetch_all(connection).await?)
        })
    }

    pub async fn find_room(&self, code: &str) -> sqlx::Result<Option<String>> {
        leased!(self, connection => {
            let select = sqlx::query_scalar("SELECT id FROM sutja_rooms WHERE code = $1");
            select.bind(code).fetch_optional(connection).await?
        })
    }

    /// `versions` is a JSON object with a version for each id.
    pub async fn newer_than(&self, versions: &str) -> sqlx::Result<Vec<String>> {
        let each = match self {
            Self::Sqlite(..) => "json_each($1)",
            Self::Postgres(_) => "json_each_text($1::json)",
        };
        let select = format!(
            "SELECT told.key FROM {each} AS told
            WHERE CAST(told.value AS BIGINT) < COALESCE(
                (SELECT version FROM sutja_duels WHERE id = told.key),
                (SELECT version FROM sutja_rooms WHERE id = told.key)
            )"
        );
        leased!(self, connection => {
            sqlx::query_scalar(&select).bind(versions).fetch_all(connection).await?
        })
    }

    /// Writes all in one transaction, and says of each whether it was the next version.
    pub async fn write(&self, changes: &[Change]) -> sqlx::Result<Vec<bool>> {
        let mut written = Vec::new();
        leased!(self, connection => {
            let mut transaction = connection.begin().await?;
            for change in changes {
                let statement = match change {
                    Change::Duel(duel) => duel.write(),
                    Change::Room(RoomChange { id, code, read, part, now }) => {
                        let claim = |sql| sqlx::query(sql).bind(id).bind(now.unix_millis());
                        let claim = match code {
                            Some(code) => claim(room_rows::INSERT).bind(code),
                            None => claim(room_rows::NEXT_VERSION),
                        };
                        claim.execute(&mut *transaction).await?;
                        let write = sqlx::query(room_rows::WRITE_PART).bind(id);
                        write.bind(&part.name).bind(&part.content).bind(i64::from(*read))
                    }
                };
                written.push(statement.execute(&mut *transaction).await?.rows_affected() == 1);
                if change.id() == PROBE {
                    let delete = sqlx::query("DELETE FROM sutja_duels WHERE id = $1");
                    delete.bind(PROBE).execute(&mut *transaction).await?;
                }
            }
            transaction.commit().await?;
            written
        })
    }

    pub async fn delete_unchanged_since(&self, table: Table, moment: Moment) -> sqlx::Result<u64> {
        let delete = match table {
            Table::Duels => "DELETE FROM sutja_duels WHERE changed < $1",
            Table::Rooms => "DELETE FROM sutja_rooms WHERE changed < $1",
        };
        leased!(self, connection => {
            sqlx::query(delete).bind(moment.unix_millis()).execute(connection).await?.rows_affected()
        })
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(pool, Doorstop(doorstop)) => {
                pool.close().await;
                doorstop.close().await;
            }
            Self::Postgres(pool) => pool.close().await,
        }
    }
}
