//! The way to the database: it is opened on first use, no call waits long, and the log hears only
//! when it goes down or comes back.

use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

use sutja_together::{Code, Problem};
use tokio::sync::OnceCell;
use tokio::time::timeout;

use super::connecting::LONGEST_WAIT;
use super::location::Location;
use super::pool::Pool;

/// The longest that a call waits. The pool gives up sooner, so that the log gets its cause.
pub const PATIENCE: Duration = LONGEST_WAIT.saturating_add(Duration::from_secs(1));

/// One may fail while another works, as on a full disk. Each is a bit of `failing`.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Read = 1,
    Sweep = 2,
    Write = 4,
}

pub struct Database {
    pub location: Location,
    pool: OnceCell<Pool>,
    failing: AtomicU8,
}

impl Database {
    pub fn new(location: Location) -> Self {
        Self {
            location,
            pool: OnceCell::new(),
            failing: AtomicU8::new(0),
        }
    }

    pub async fn call<'a, T, F>(
        &'a self,
        kind: Use,
        work: impl FnOnce(&'a Pool) -> F,
    ) -> Result<T, Problem>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        let opened = self.pool.get_or_try_init(|| Pool::open(&self.location));
        let done = timeout(PATIENCE, async { work(opened.await?).await }).await;
        let done = done.unwrap_or(Err(sqlx::Error::PoolTimedOut));
        let database = &self.location;
        if let Err(error) = &done {
            if self.failing.fetch_or(kind as u8, Ordering::Relaxed) == 0 {
                tracing::error!(%database, %error, "the database is down");
            }
        } else {
            // A write that works shows that the rest does.
            let in_doubt = if kind == Use::Write { 0 } else { !(kind as u8) };
            let failed = self.failing.fetch_and(in_doubt, Ordering::Relaxed);
            if failed != 0 && failed & in_doubt == 0 {
                tracing::info!(%database, "the database is back");
            }
        }
        done.map_err(|_| Code::Unavailable.into())
    }

    pub async fn close(&self) {
        if let Some(pool) = self.pool.get() {
            let _ = timeout(PATIENCE, pool.close()).await;
        }
    }
}
