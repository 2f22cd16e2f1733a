//! How each database is connected to.

use std::fs;
use std::path::Path;
use std::time::Duration;

use sqlx::pool::PoolOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{Connection, Database, Executor, PgConnection, SqlitePool};

/// For a connection, and for a lock.
pub const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// An idle connection that keeps SQLite's files open, which on a full disk could not be opened again.
/// It is apart from those that work, as a run of failed writes closes all of them.
pub struct Doorstop(pub SqlitePool);

impl Doorstop {
    pub async fn place(file: SqliteConnectOptions) -> sqlx::Result<Self> {
        let for_good = PoolOptions::new().idle_timeout(None).max_lifetime(None);
        let pool: SqlitePool = for_good.max_connections(1).connect_with(file).await?;
        // SQLite opens its log at the first read.
        pool.execute("SELECT count(*) FROM sqlite_schema").await?;
        Ok(Self(pool))
    }
}

pub async fn connect<D: Database>(
    pool: PoolOptions<D>,
    address: <D::Connection as Connection>::Options,
) -> sqlx::Result<sqlx::Pool<D>> {
    // A pool would report a refused connection as a time-out.
    D::Connection::connect_with(&address).await?.close().await?;
    Ok(pool
        .acquire_timeout(LONGEST_WAIT)
        .connect_lazy_with(address))
}

/// A session whose caller has given up would go on waiting for a lock, and a commit must wait for
/// the disk whatever another program's settings say. A pooler would refuse these at connecting.
pub async fn set_up_session(connection: &mut PgConnection) -> sqlx::Result<()> {
    let settings = format!(
        "SET lock_timeout = {};
        SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off'",
        LONGEST_WAIT.as_millis()
    );
    connection.execute(settings.as_str()).await.map(drop)
}

pub fn sqlite_options(path: &Path) -> std::io::Result<SqliteConnectOptions> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = fs::File::options();
    // The file holds the secrets of games under way.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    // Closing a file drops the locks that this process holds on it, so open only a new one.
    let _ = file.write(true).create_new(true).open(path);
    Ok(SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(LONGEST_WAIT)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full))
}
