//! The two databases behind one set of calls.

use std::path::Path;
use std::time::Duration;
use std::{fs, future};

use futures_util::future::BoxFuture;
use sqlx::error::BoxDynError;
use sqlx::migrate::{Migration, MigrationSource, MigrationType, Migrator};
use sqlx::pool::PoolOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{PgPool, SqlitePool};
use sutja_kit::Moment;

use super::row::{SELECT, Stored};
use super::{Location, PATIENCE};

/// Released migrations never change; add to the end.
const SQLITE: Migrations = Migrations(&[include_str!("../../migrations/sqlite/1_duels.sql")]);
const POSTGRES: Migrations = Migrations(&[include_str!("../../migrations/postgres/1_duels.sql")]);

#[derive(Clone)]
pub enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// Runs the same code on whichever pool it is.
macro_rules! either {
    ($pool:expr, $name:ident => $body:expr) => {
        match $pool {
            Pool::Sqlite($name) => $body,
            Pool::Postgres($name) => $body,
        }
    };
}

impl Pool {
    /// Connects, makes a missing SQLite file, and brings the schema up to date.
    pub async fn open(location: &Location) -> sqlx::Result<Self> {
        let (pool, migrations) = match location {
            Location::Sqlite(path) => {
                let pool = options(4).connect_with(sqlite_options(path)?).await?;
                (Self::Sqlite(pool), SQLITE)
            }
            Location::Postgres(address) => {
                let pool = options(10).connect_with((**address).clone()).await?;
                (Self::Postgres(pool), POSTGRES)
            }
        };
        let migrator = Migrator::new(migrations).await?;
        either!(&pool, pool => migrator.run(pool).await)?;
        Ok(pool)
    }

    /// The outer `None` is no such row, and the inner one a damaged row.
    pub async fn read(&self, id: &str) -> sqlx::Result<Option<Option<Stored>>> {
        either!(self, pool => {
            let row = sqlx::query(SELECT).bind(id).fetch_optional(pool).await?;
            Ok(row.as_ref().map(Stored::read))
        })
    }

    /// Writes all in one transaction, and says of each whether it was the next version.
    pub async fn write(&self, duels: &[Stored]) -> sqlx::Result<Vec<bool>> {
        let mut written = Vec::new();
        either!(self, pool => {
            let mut transaction = pool.begin().await?;
            for duel in duels {
                written.push(duel.write().execute(&mut *transaction).await?.rows_affected() == 1);
            }
            transaction.commit().await?;
        });
        Ok(written)
    }

    pub async fn delete_unchanged_since(&self, moment: Moment) -> sqlx::Result<u64> {
        either!(self, pool => {
            let delete = sqlx::query("DELETE FROM duels WHERE changed < $1");
            Ok(delete.bind(moment.unix_millis()).execute(pool).await?.rows_affected())
        })
    }

    pub async fn close(&self) {
        either!(self, pool => pool.close().await);
    }
}

fn options<D: sqlx::Database>(connections: u32) -> PoolOptions<D> {
    PoolOptions::new()
        .max_connections(connections)
        // Shorter than a call waits, so that the log gets the cause instead of a time-out.
        .acquire_timeout(PATIENCE - Duration::from_secs(1))
}

fn sqlite_options(path: &Path) -> std::io::Result<SqliteConnectOptions> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = fs::File::options();
    // The file holds the secrets of duels under way.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    // Closing a file drops the locks that this process holds on it, so open only a new one.
    let _ = file.write(true).create_new(true).open(path);
    Ok(SqliteConnectOptions::new()
        .filename(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full))
}

/// In place of `sqlx::migrate!`, whose macros would compile sqlx and SQLite a second time.
#[derive(Debug)]
struct Migrations(&'static [&'static str]);

impl MigrationSource<'static> for Migrations {
    fn resolve(self) -> BoxFuture<'static, Result<Vec<Migration>, BoxDynError>> {
        let migration = |(version, sql): (i64, &&'static str)| {
            Migration::new(
                version,
                "".into(),
                MigrationType::Simple,
                (*sql).into(),
                false,
            )
        };
        Box::pin(future::ready(Ok((1..)
            .zip(self.0)
            .map(migration)
            .collect())))
    }
}
