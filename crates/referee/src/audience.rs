//! Who is watching which duel through this instance.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use crate::clock::now;
use crate::lock;
use crate::store::Stored;

/// A spectator's view, written once for all who watch. Version 0 is no view yet.
#[derive(Clone, Default)]
pub struct Snapshot {
    pub version: u32,
    pub json: Arc<str>,
}

/// Each duel keeps only its latest snapshot, so a slow reader costs no memory.
#[derive(Clone, Default)]
pub struct Audience(Arc<Mutex<HashMap<String, watch::Sender<Snapshot>>>>);

/// One stream's place in the audience.
pub struct Watcher {
    audience: Audience,
    id: String,
    pub snapshots: watch::Receiver<Snapshot>,
}

impl Audience {
    pub fn watch(&self, id: &str) -> Watcher {
        Watcher {
            audience: self.clone(),
            id: id.into(),
            snapshots: lock(&self.0).entry(id.into()).or_default().subscribe(),
        }
    }

    /// Whether the duel has watchers who have not been told of `version`.
    pub fn is_behind(&self, id: &str, version: u32) -> bool {
        let duels = lock(&self.0);
        duels
            .get(id)
            .is_some_and(|sender| sender.borrow().version < version)
    }

    /// The version that each watched duel's watchers were last told of.
    pub fn versions(&self) -> HashMap<String, u32> {
        let duels = lock(&self.0);
        let told = duels
            .iter()
            .map(|(id, sender)| (id.clone(), sender.borrow().version));
        told.collect()
    }

    /// Versions may come here in any order; only a newer one goes out.
    pub fn tell(&self, stored: &Stored) {
        if !self.is_behind(&stored.id, stored.version) {
            return;
        }
        let snapshot = Snapshot {
            version: stored.version,
            json: serde_json::to_string(&stored.view(None, now()))
                .unwrap_or_default()
                .into(),
        };
        if let Some(sender) = lock(&self.0).get(&stored.id)
            && sender.borrow().version < snapshot.version
        {
            sender.send_replace(snapshot);
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let mut duels = lock(&self.audience.0);
        // Leaving under the lock, so that of two who leave at once one is the last.
        self.snapshots = watch::Sender::default().subscribe();
        if duels.get(&self.id).is_some_and(watch::Sender::is_closed) {
            duels.remove(&self.id);
        }
    }
}
