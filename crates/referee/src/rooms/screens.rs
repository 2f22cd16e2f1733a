//! Who is watching which room through this instance. A task for each room gathers its changes.

use std::collections::HashMap;
use std::mem::take;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sutja_together::State;
use sutja_together::room::{Head, Line, View};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, sleep_until};

use super::copies;
use crate::clock::now;
use crate::lock;
use crate::referee::Referee;

/// A change in a quiet room goes out at once, and those that follow it together.
const BETWEEN_EVENTS: Duration = Duration::from_millis(250);
const READ_AGAIN_AFTER: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub struct Screens(Arc<Mutex<HashMap<String, Arc<Watched>>>>);

#[derive(Default)]
struct Watched {
    /// Only the latest is kept, so a slow reader costs no memory.
    shown: watch::Sender<Option<Arc<Shown>>>,
    nudged: Notify,
}

/// A room at one moment, made once for all who watch.
pub struct Shown {
    /// Without its lines.
    view: View,
    lines: Vec<Line>,
    head: Head,
    with_top_lines: String,
}

impl Shown {
    fn new(mut view: View, head: Head) -> Self {
        let lines = take(&mut view.players);
        Self {
            with_top_lines: json(&view, View::few_of(&lines, None)),
            view,
            lines,
            head,
        }
    }

    pub fn version(&self) -> u32 {
        self.view.version
    }

    /// The top ten. A player's `key` adds their own line, and the host's all.
    pub fn event_for(&self, key: Option<&str>) -> String {
        if key.is_some_and(|key| self.head.is_host(key)) {
            return json(&self.view, self.lines.clone());
        }
        match key.map(|key| self.head.seat_of(key)) {
            Some(Ok(seat)) => json(&self.view, View::few_of(&self.lines, seat)),
            _ => self.with_top_lines.clone(),
        }
    }
}

fn json(view: &View, players: Vec<Line>) -> String {
    let view = View {
        players,
        ..view.clone()
    };
    serde_json::to_string(&view).unwrap_or_default()
}

impl Screens {
    /// It holds `None` until the room has been read.
    pub fn watch(referee: &Arc<Referee>, id: &str) -> watch::Receiver<Option<Arc<Shown>>> {
        let mut rooms = lock(&referee.screens.0);
        let watched = rooms.entry(id.into()).or_insert_with(|| {
            let watched = Arc::<Watched>::default();
            tokio::spawn(keep_showing(referee.clone(), id.into(), watched.clone()));
            watched
        });
        watched.shown.subscribe()
    }

    /// Has the room read again. Returns whether `id` is a room that is watched.
    pub fn nudge(&self, id: &str) -> bool {
        let rooms = lock(&self.0);
        let watched = rooms.get(id);
        watched
            .inspect(|watched| watched.nudged.notify_one())
            .is_some()
    }

    /// The version that each watched room's screens were last told of.
    pub fn versions(&self) -> Vec<(String, u32)> {
        let told = |watched: &Watched| Some(watched.shown.borrow().as_ref()?.version());
        let rooms = lock(&self.0);
        let rooms = rooms.iter();
        rooms
            .map(|(id, watched)| (id.clone(), told(watched).unwrap_or(0)))
            .collect()
    }
}

async fn keep_showing(referee: Arc<Referee>, id: String, watched: Arc<Watched>) {
    let mut last: Option<(u32, State)> = None;
    loop {
        let began = Instant::now();
        let now = now();
        let mut wake = Some(READ_AGAIN_AFTER);
        if let Ok(copy) = copies::read(&referee, &id).await {
            let known = copy.lock();
            let head = known.room.head();
            // No write marks the bell.
            wake = head.millis_to_close(now).map(Duration::from_millis);
            let latest = Some((known.version, head.state(now)));
            if last != latest {
                last = latest;
                let view = View::of(&known.room, &id, &copy.code, known.version, now);
                let shown = Shown::new(view, head.clone());
                watched.shown.send_replace(Some(shown.into()));
            }
        }
        tokio::select! {
            () = watched.nudged.notified() => {}
            () = sleep(wake.unwrap_or_default()), if wake.is_some() => {}
            () = watched.shown.closed() => {
                // Under the lock, so that nobody begins to watch in between.
                let mut rooms = lock(&referee.screens.0);
                if watched.shown.is_closed() {
                    rooms.remove(&id);
                    return;
                }
            }
        }
        sleep_until(began + BETWEEN_EVENTS).await;
    }
}
