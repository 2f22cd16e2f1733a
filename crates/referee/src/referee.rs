//! What one instance holds, for duels and rooms alike.

use std::net::IpAddr;

use sutja_together::Problem;
use tokio::sync::watch;

use crate::audience::Audience;
use crate::limits::{Counters, Permit};
use crate::rooms::{Copies, Screens};
use crate::store::{Change, Location, Store};

pub struct Settings {
    pub database: Location,
    /// Whether to limit what each caller may ask for.
    pub has_limits: bool,
    /// How many proxies in front of the server each add to `X-Forwarded-For`.
    pub trusted_proxies: usize,
}

pub struct Referee {
    pub(crate) store: Store,
    pub(crate) audience: Audience,
    pub(crate) copies: Copies,
    pub(crate) screens: Screens,
    pub(crate) counters: Option<Counters>,
    pub(crate) trusted_proxies: usize,
    is_stopping: watch::Sender<bool>,
}

impl Referee {
    pub(crate) fn new(settings: Settings) -> Self {
        let audience = Audience::default();
        let screens = Screens::default();
        let on_commit = {
            let audience = audience.clone();
            let screens = screens.clone();
            move |change: &Change| match change {
                Change::Duel(stored) => audience.tell(stored),
                Change::Room(change) => _ = screens.nudge(&change.id),
            }
        };
        Self {
            store: Store::new(settings.database, on_commit),
            audience,
            copies: Copies::default(),
            screens,
            counters: settings.has_limits.then(Counters::new),
            trusted_proxies: settings.trusted_proxies,
            is_stopping: watch::Sender::new(false),
        }
    }

    /// Ends the event streams and the background work. Calls are still answered.
    pub fn stop(&self) {
        self.is_stopping.send_replace(true);
    }

    /// Closes the database, which for SQLite leaves one whole file.
    pub async fn close(&self) {
        self.store.close().await;
    }

    /// Completes once [`stop`](Self::stop) has been called.
    pub fn stopping(&self) -> impl Future<Output = ()> + use<> {
        let mut is_stopping = self.is_stopping.subscribe();
        async move { drop(is_stopping.wait_for(|is_stopping| *is_stopping).await) }
    }

    /// Counts a connection against its peer, unless that is a proxy and speaks for many.
    pub fn admit(&self, peer: IpAddr) -> Result<Option<Permit>, Problem> {
        let counters = self.counters.as_ref().filter(|_| self.trusted_proxies == 0);
        counters
            .map(|counters| counters.open_connection(&peer.into()))
            .transpose()
    }

    /// Counts something against a caller, unless the limits are off.
    pub(crate) fn limit<T>(
        &self,
        count: impl FnOnce(&Counters) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.counters.as_ref().map(count).transpose()
    }
}
