//! How much one address may ask for. Each instance counts for itself.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use sutja_duel::{Code, Problem};

// Enough for several classrooms behind one router.
const DUELS_AN_HOUR: NonZeroU32 = NonZeroU32::new(600).unwrap();
const REQUESTS_A_MINUTE: NonZeroU32 = NonZeroU32::new(6000).unwrap();
const OPEN_STREAMS: u32 = 500;
const OPEN_CONNECTIONS: u32 = 2000;

/// Long enough for each of the rates to allow one more.
pub const RETRY_AFTER: Duration = Duration::from_secs(6);

/// Who a request is counted against: an IPv4 address, or a whole IPv6 network.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            // One subscriber has all of a /64 to choose from.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

/// How many of something each client has open.
#[derive(Clone, Default)]
struct Open(Arc<Mutex<HashMap<Client, u32>>>);

pub struct Counters {
    duels: DefaultKeyedRateLimiter<Client>,
    requests: DefaultKeyedRateLimiter<Client>,
    streams: Open,
    connections: Open,
}

/// Counts as an open stream or connection until it is dropped.
pub struct Permit(Open, Client);

impl Counters {
    pub fn new() -> Self {
        Self {
            duels: RateLimiter::keyed(Quota::per_hour(DUELS_AN_HOUR)),
            requests: RateLimiter::keyed(Quota::per_minute(REQUESTS_A_MINUTE)),
            streams: Open::default(),
            connections: Open::default(),
        }
    }

    pub fn count_request(&self, client: Client) -> Result<(), Problem> {
        self.requests
            .check_key(&client)
            .map_err(|_| Code::TooManyRequests.into())
    }

    pub fn count_duel(&self, client: Client) -> Result<(), Problem> {
        self.duels
            .check_key(&client)
            .map_err(|_| Code::TooManyDuels.into())
    }

    pub fn open_stream(&self, client: Client) -> Result<Permit, Problem> {
        let permit = self.streams.one_more(client, OPEN_STREAMS);
        Ok(permit.ok_or(Code::TooManyStreams)?)
    }

    pub fn open_connection(&self, client: Client) -> Result<Permit, Problem> {
        let permit = self.connections.one_more(client, OPEN_CONNECTIONS);
        Ok(permit.ok_or(Code::TooManyRequests)?)
    }

    pub fn forget_idle_clients(&self) {
        for limiter in [&self.duels, &self.requests] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

impl Open {
    fn counts(&self) -> MutexGuard<'_, HashMap<Client, u32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn one_more(&self, client: Client, most: u32) -> Option<Permit> {
        let mut counts = self.counts();
        let open = counts.entry(client).or_default();
        (*open < most).then(|| {
            *open += 1;
            Permit(self.clone(), client)
        })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.0.counts();
        if let Some(open @ 2..) = counts.remove(&self.1) {
            counts.insert(self.1, open - 1);
        }
    }
}
