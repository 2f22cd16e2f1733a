//! Server-sent events. Each holds a whole view, so the latest makes up for any missed.

use std::convert::Infallible;
use std::time::Duration;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::{Stream, StreamExt, stream};
use sutja_kit::text::number;
use sutja_together::HEARTBEAT_SECONDS;

use super::extract::{DuelId, RoomId, StreamKey};
use super::{Rejection, Shared};
use crate::limits::{Client, Permit};
use crate::rooms::{self, Screens};
use crate::{Referee, duels};

pub async fn of_duel(
    State(referee): Shared,
    client: Client,
    DuelId(id): DuelId,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Rejection> {
    let permit = referee.limit(|counters| counters.open_stream(&client))?;
    let watcher = duels::watch(&referee, &id).await?;
    let latest = watcher.snapshots.borrow().version;
    let seen = headers
        .get("last-event-id")
        .and_then(|value| number(value.to_str().ok()?));
    // An id from the future is from before a backup was restored.
    let seen: u32 = seen.filter(|seen| *seen <= latest).unwrap_or(0);

    let changes = stream::unfold((watcher, seen), |(mut watcher, seen)| async move {
        let news = watcher
            .snapshots
            .wait_for(|snapshot| snapshot.version > seen);
        let snapshot = news.await.ok()?.clone();
        let event = event(snapshot.version, &snapshot.json);
        Some((event, (watcher, snapshot.version)))
    });
    Ok(respond(&referee, permit, changes))
}

/// It always begins with the latest view, as the bell changes a room and not its version.
pub async fn of_room(
    State(referee): Shared,
    client: Client,
    RoomId(id): RoomId,
    StreamKey(key): StreamKey,
) -> Result<impl IntoResponse, Rejection> {
    let permit = referee.limit(|counters| counters.open_stream(&client))?;
    rooms::check_open(&referee, &id).await?;
    let mut screen = Screens::watch(&referee, &id);
    if screen.borrow().is_some() {
        screen.mark_changed();
    }
    let changes = stream::unfold((screen, key), |(mut screen, key)| async move {
        screen.changed().await.ok()?;
        let shown = screen.borrow_and_update().clone()?;
        let event = event(shown.version(), &shown.event_for(key.as_deref()));
        Some((event, (screen, key)))
    });
    Ok(respond(&referee, permit, changes))
}

fn event(version: u32, json: &str) -> Event {
    Event::default().id(version.to_string()).data(json)
}

fn respond<S: Stream<Item = Event> + Send + 'static>(
    referee: &Referee,
    permit: Option<Permit>,
    changes: S,
) -> impl IntoResponse + use<S> {
    // Sent at once, so that the client and any proxy see the stream open.
    let greeting = stream::iter([Event::default().retry(Duration::from_secs(1))]);
    let events = greeting.chain(changes).take_until(referee.stopping());
    let counted = events.map(move |event| {
        let _for_as_long_as_it_is_open = &permit;
        Ok::<_, Infallible>(event)
    });
    // A page cannot see comments, and needs to know that the line is alive.
    let heartbeat = KeepAlive::new()
        .interval(Duration::from_secs(HEARTBEAT_SECONDS))
        .event(Event::default().event("heartbeat").data("{}"));
    let unbuffered = [("x-accel-buffering", "no")];
    (unbuffered, Sse::new(counted).keep_alive(heartbeat))
}
