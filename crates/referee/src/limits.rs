//! How much one caller may ask for. Each instance counts for itself.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use sutja_together::{Code, Problem};

use crate::lock;

// Enough for several classrooms behind one router.
const DUELS_AN_HOUR: NonZeroU32 = NonZeroU32::new(600).unwrap();
const ROOMS_AN_HOUR: NonZeroU32 = NonZeroU32::new(600).unwrap();
const REQUESTS_A_MINUTE: NonZeroU32 = NonZeroU32::new(6000).unwrap();
const OPEN_STREAMS: u32 = 500;
const OPEN_CONNECTIONS: u32 = 2000;
const WRONG_CODES_AT_ONCE: u32 = 300;
/// How soon one of those is forgiven.
pub const BETWEEN_WRONG_CODES: Duration = Duration::from_secs(30);

// Enough for a call with every move.
const SEAT_REQUESTS_A_MINUTE: NonZeroU32 = NonZeroU32::new(1200).unwrap();
const SEAT_STREAMS: u32 = 10;

/// Long enough for each of the other rates to allow one more.
pub const RETRY_AFTER: Duration = Duration::from_secs(6);

/// Who a request is counted against.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Client {
    /// An IPv4 address, or a whole IPv6 network.
    Address(IpAddr),
    /// A room's player or host, by the hash of their token.
    Seat(String),
}

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self::Address(match address.to_canonical() {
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
    rooms: DefaultKeyedRateLimiter<Client>,
    requests: DefaultKeyedRateLimiter<Client>,
    seat_requests: DefaultKeyedRateLimiter<Client>,
    /// When all of a client's wrong codes are forgiven. A rate limiter cannot be asked without counting.
    wrong_codes: Mutex<HashMap<Client, Instant>>,
    streams: Open,
    connections: Open,
}

/// Counts as an open stream or connection until it is dropped.
pub struct Permit(Open, Client);

fn count(
    limiter: &DefaultKeyedRateLimiter<Client>,
    client: &Client,
    refusal: Code,
) -> Result<(), Problem> {
    limiter.check_key(client).map_err(|_| refusal.into())
}

impl Counters {
    pub fn new() -> Self {
        Self {
            duels: RateLimiter::keyed(Quota::per_hour(DUELS_AN_HOUR)),
            rooms: RateLimiter::keyed(Quota::per_hour(ROOMS_AN_HOUR)),
            requests: RateLimiter::keyed(Quota::per_minute(REQUESTS_A_MINUTE)),
            seat_requests: RateLimiter::keyed(Quota::per_minute(SEAT_REQUESTS_A_MINUTE)),
            wrong_codes: Mutex::default(),
            streams: Open::default(),
            connections: Open::default(),
        }
    }

    pub fn count_request(&self, client: &Client) -> Result<(), Problem> {
        let limiter = match client {
            Client::Address(_) => &self.requests,
            Client::Seat(_) => &self.seat_requests,
        };
        count(limiter, client, Code::TooManyRequests)
    }

    pub fn count_duel(&self, client: &Client) -> Result<(), Problem> {
        count(&self.duels, client, Code::TooManyDuels)
    }

    pub fn count_room(&self, client: &Client) -> Result<(), Problem> {
        count(&self.rooms, client, Code::TooManyRooms)
    }

    pub fn count_wrong_code(&self, client: &Client) -> Result<(), Problem> {
        let mut wrong_codes = lock(&self.wrong_codes);
        let forgiven = after_one_more(wrong_codes.get(client))?;
        wrong_codes.insert(client.clone(), forgiven);
        Ok(())
    }

    pub fn may_try_code(&self, client: &Client) -> Result<(), Problem> {
        after_one_more(lock(&self.wrong_codes).get(client)).map(drop)
    }

    pub fn open_stream(&self, client: &Client) -> Result<Permit, Problem> {
        let most = match client {
            Client::Address(_) => OPEN_STREAMS,
            Client::Seat(_) => SEAT_STREAMS,
        };
        Ok(self
            .streams
            .one_more(client, most)
            .ok_or(Code::TooManyStreams)?)
    }

    pub fn open_connection(&self, client: &Client) -> Result<Permit, Problem> {
        let permit = self.connections.one_more(client, OPEN_CONNECTIONS);
        Ok(permit.ok_or(Code::TooManyRequests)?)
    }

    pub fn forget_idle_clients(&self) {
        for limiter in [
            &self.duels,
            &self.rooms,
            &self.requests,
            &self.seat_requests,
        ] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        lock(&self.wrong_codes).retain(|_, forgiven| *forgiven > Instant::now());
    }
}

/// When all would be forgiven with one more wrong code, unless that is one too many.
fn after_one_more(forgiven: Option<&Instant>) -> Result<Instant, Problem> {
    let now = Instant::now();
    let forgiven = forgiven.map_or(now, |forgiven| now.max(*forgiven)) + BETWEEN_WRONG_CODES;
    if forgiven > now + BETWEEN_WRONG_CODES * WRONG_CODES_AT_ONCE {
        return Err(Code::TooManyCodes.into());
    }
    Ok(forgiven)
}

impl Open {
    fn one_more(&self, client: &Client, most: u32) -> Option<Permit> {
        let mut counts = lock(&self.0);
        let open = counts.entry(client.clone()).or_default();
        (*open < most).then(|| {
            *open += 1;
            Permit(self.clone(), client.clone())
        })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = lock(&self.0.0);
        if let Some(open @ 2..) = counts.remove(&self.1) {
            counts.insert(self.1.clone(), open - 1);
        }
    }
}
