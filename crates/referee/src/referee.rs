//! Every change to a duel: read it, apply the rules, and write it unless another change came first.

use std::net::IpAddr;
use std::time::SystemTime;

use sutja_duel::{
    Code, Create, Duel, GuessCall, IDLE_DAYS, Join, Nickname, Problem, Scored, Seated, Side, View,
};
use sutja_kit::Moment;
use tokio::sync::watch;

use crate::audience::{Audience, Watcher};
use crate::keys;
use crate::limits::{Counters, Permit};
use crate::store::{Location, Store, Stored};

pub struct Settings {
    pub database: Location,
    /// Whether to limit what each address may ask for.
    pub has_limits: bool,
    /// How many proxies in front of the server each add to `X-Forwarded-For`.
    pub trusted_proxies: usize,
}

pub struct Referee {
    pub(crate) store: Store,
    pub(crate) audience: Audience,
    pub(crate) counters: Option<Counters>,
    pub(crate) trusted_proxies: usize,
    is_stopping: watch::Sender<bool>,
}

impl Referee {
    pub(crate) fn new(settings: Settings) -> Self {
        let audience = Audience::default();
        let told = audience.clone();
        Self {
            store: Store::new(settings.database, move |stored| told.tell(stored)),
            audience,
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
            .map(|counters| counters.open_connection(peer.into()))
            .transpose()
    }

    pub(crate) async fn create(&self, call: Create) -> Result<Seated, Problem> {
        let mut duel = Duel::new(call.rules.unwrap_or_default().read()?);
        let token = call.token.map_or_else(keys::new_token, keys::read_token)?;
        let nickname = read_nickname(call.nickname)?;
        duel.join(&keys::holder(&token), nickname, &call.secret.text())?;
        let id = keys::id_made_by(&token);
        if !self.insert(&id, duel.clone()).await? {
            let made = self.read(&id).await?.duel;
            let terms = |duel: &Duel| (duel.rules, duel.seat(Side::First).secret);
            if terms(&made) != terms(&duel) {
                return Err(Code::SecretChosen.because("This token has made another duel."));
            }
        }
        Ok(Seated { id, token })
    }

    pub(crate) async fn join(&self, id: String, call: Join) -> Result<Seated, Problem> {
        let token = call.token.map_or_else(keys::new_token, keys::read_token)?;
        let holder = keys::holder(&token);
        let nickname = read_nickname(call.nickname)?;
        let secret = call.secret.text();
        self.change(&id, |duel| duel.join(&holder, nickname.clone(), &secret))
            .await?;
        Ok(Seated { id, token })
    }

    pub(crate) async fn view(&self, id: &str, token: Option<&str>) -> Result<View, Problem> {
        let stored = self.read(id).await?;
        let reader = token
            .map(|token| side_of(&stored.duel, token))
            .transpose()?;
        Ok(stored.view(reader))
    }

    pub(crate) async fn guess(
        &self,
        id: &str,
        token: &str,
        call: GuessCall,
    ) -> Result<Scored, Problem> {
        let typed = call.guess.text();
        let guess = |duel: &mut Duel| duel.guess(side_of(duel, token)?, call.turn, &typed);
        self.change(id, guess).await.map(Scored::from)
    }

    pub(crate) async fn resign(&self, id: &str, token: &str) -> Result<View, Problem> {
        self.change(id, |duel| duel.resign(side_of(duel, token)?))
            .await?;
        self.view(id, Some(token)).await
    }

    /// Makes the next duel, unless the opponent has, and puts this player's secret in it.
    pub(crate) async fn rematch(
        &self,
        id: &str,
        token: &str,
        secret: &str,
    ) -> Result<Seated, Problem> {
        let last = self.read(id).await?.duel;
        let side = side_of(&last, token)?.other();
        let next = match last.rematch.clone() {
            Some(next) => next,
            None => {
                let mut successor = last.successor()?;
                successor.choose_secret(side, secret)?;
                // Should both ask at once, one of two is never named and just expires.
                let made = keys::new_id()?;
                if !self.insert(&made, successor).await? {
                    return Err(Code::Unavailable.because("The new duel's id is in use."));
                }
                let name = |duel: &mut Duel| Ok(duel.rematch.get_or_insert(made.clone()).clone());
                self.change(id, name).await?
            }
        };
        self.change(&next, |duel| duel.choose_secret(side, secret))
            .await?;
        Ok(Seated {
            id: next,
            token: token.into(),
        })
    }

    pub(crate) async fn watch(&self, id: &str) -> Result<Watcher, Problem> {
        // First, so that no change can fall between the reading and the watching.
        let watcher = self.audience.watch(id);
        self.read(id).await.map(|_| watcher)
    }

    /// Reads a duel, and tells its watchers if that is news to them.
    pub(crate) async fn read(&self, id: &str) -> Result<Stored, Problem> {
        let stored = self.store.read(id).await?.ok_or(Code::UnknownDuel)?;
        if stored.changed < days_ago(IDLE_DAYS) {
            return Err(Code::ExpiredDuel.into());
        }
        self.audience.tell(&stored);
        Ok(stored)
    }

    /// Returns `false` if `id` is in use.
    async fn insert(&self, id: &str, duel: Duel) -> Result<bool, Problem> {
        let now = now();
        let stored = Stored {
            id: id.into(),
            version: 1,
            created: now,
            changed: now,
            duel,
        };
        let is_made = self.store.write(stored).await?;
        if is_made {
            tracing::info!(duel = keys::for_log(id), "a duel was made");
        }
        Ok(is_made)
    }

    /// The loop ends: each lost race is a change by someone else, and a duel has only so many.
    async fn change<T>(
        &self,
        id: &str,
        apply: impl Fn(&mut Duel) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        loop {
            let before = self.read(id).await?;
            let mut after = Stored {
                version: before.version.saturating_add(1),
                changed: now(),
                ..before.clone()
            };
            let answer = apply(&mut after.duel)?;
            if after.duel == before.duel {
                return Ok(answer);
            }
            if self.store.write(after.clone()).await? {
                if after.duel.is_over() && !before.duel.is_over() {
                    tracing::info!(duel = keys::for_log(id), "a duel ended");
                }
                return Ok(answer);
            }
        }
    }
}

fn now() -> Moment {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Moment::from_unix_millis(since_1970.as_millis() as i64)
}

pub(crate) fn days_ago(days: i64) -> Moment {
    Moment::from_unix_millis(now().unix_millis() - days * 86_400_000)
}

fn side_of(duel: &Duel, token: &str) -> Result<Side, Problem> {
    Ok(duel.side_of(&keys::holder(token)).ok_or(Code::WrongToken)?)
}

fn read_nickname(text: Option<String>) -> Result<Nickname, Problem> {
    Nickname::read(&text.unwrap_or_default())
}
