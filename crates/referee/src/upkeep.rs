//! What goes on between calls: hearing from other instances, and deleting what has expired.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use sqlx::Executor;
use sqlx::postgres::PgListener;
use sutja_together::{duel, room};
use tokio::time::{sleep, timeout};

use crate::clock::days_ago;
use crate::duels;
use crate::referee::{Referee, Settings};
use crate::store::Table;

/// For this long an expired duel or room is still told apart from one that never was.
const DAYS_UNTIL_DELETED: i64 = 7;
const SWEEP_EVERY: Duration = Duration::from_secs(600);
const RECONNECT_AFTER: Duration = Duration::from_secs(1);
/// A connection that is silent for this long is asked whether it is still there.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

/// A referee whose background work runs until [`Referee::stop`].
pub fn start(settings: Settings) -> Arc<Referee> {
    let referee = Arc::new(Referee::new(settings));
    tokio::spawn(run(referee.clone()));
    referee
}

async fn run(referee: Arc<Referee>) {
    tokio::select! {
        () = referee.stopping() => {}
        () = sweep(&referee) => {}
        () = poll(&referee) => {}
        () = listen(&referee), if referee.store.announces_changes() => {}
    }
}

async fn sweep(referee: &Referee) {
    if referee.store.exists() {
        // So that the log tells of a database that cannot be written before a player finds it.
        let _ = referee.store.probe().await;
    }
    loop {
        if referee.store.exists() {
            let delete = |table, idle_days| {
                let long_ago = days_ago(idle_days + DAYS_UNTIL_DELETED);
                referee.store.delete_unchanged_since(table, long_ago)
            };
            if let Ok(deleted @ 1..) = delete(Table::Duels, duel::IDLE_DAYS).await {
                tracing::info!(deleted, "expired duels were deleted");
            }
            if let Ok(deleted @ 1..) = delete(Table::Rooms, room::IDLE_DAYS).await {
                tracing::info!(deleted, "expired rooms were deleted");
            }
        }
        sleep(SWEEP_EVERY).await;
        referee.copies.forget_idle();
        referee
            .counters
            .iter()
            .for_each(|counters| counters.forget_idle_clients());
    }
}

/// Finds what no announcement told of. SQLite makes none, and a pooler in between may drop them.
async fn poll(referee: &Referee) {
    let seconds = if referee.store.announces_changes() {
        5
    } else {
        1
    };
    loop {
        sleep(Duration::from_secs(seconds)).await;
        catch_up(referee).await;
    }
}

async fn listen(referee: &Referee) {
    loop {
        if let Some(listener) = referee.store.listen().await {
            catch_up(referee).await;
            reread(referee, announcements(referee, listener)).await;
        }
        sleep(RECONNECT_AFTER).await;
    }
}

async fn catch_up(referee: &Referee) {
    let mut told = referee.audience.versions();
    told.extend(referee.screens.versions());
    if !told.is_empty()
        && let Ok(mut changed) = referee.store.newer_than(&told).await
    {
        changed.retain(|id| !referee.screens.nudge(id));
        reread(referee, stream::iter(changed)).await;
    }
}

/// Reading a duel tells its watchers. The next poll makes up for a read that fails.
async fn reread(referee: &Referee, ids: impl Stream<Item = String>) {
    ids.for_each_concurrent(4, |id| async move { drop(duels::read(referee, &id).await) })
        .await;
}

/// The watched duels that have changed, until the connection is lost. A room needs only a nudge.
fn announcements(referee: &Referee, listener: PgListener) -> impl Stream<Item = String> {
    stream::unfold(listener, move |mut listener| async move {
        loop {
            let Ok(heard) = timeout(LONGEST_SILENCE, listener.try_recv()).await else {
                timeout(LONGEST_SILENCE, listener.execute("SELECT 1"))
                    .await
                    .ok()?
                    .ok()?;
                continue;
            };
            let heard = heard.ok()??;
            referee.screens.nudge(heard.payload());
            if let Some((id, version)) = heard.payload().split_once(' ')
                && referee.audience.is_behind(id, version.parse().unwrap_or(0))
            {
                return Some((id.to_owned(), listener));
            }
        }
    })
}
