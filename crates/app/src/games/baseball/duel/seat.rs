//! A seat that this browser holds in a duel. The duel itself is on the server.

use sutja_archive::Query;
use sutja_kit::Moment;
use sutja_kit::text::number;
use sutja_together::State;
use sutja_together::duel::{IDLE_DAYS, View};

use super::unsent::Unsent;

const DAY_MILLIS: i64 = 86_400_000;
/// For this long after its end, a rematch is likely enough for a duel to be followed like a live one.
const JUST_ENDED_MILLIS: i64 = 600_000;

/// What a duel wants of its player, as last heard. The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Only a home run draws.
    LastTry,
    YourTurn,
    ChooseSecret,
    /// Over, and not yet in the history.
    Ended,
    /// This and the next two stand until the player has opened the duel.
    Declined,
    CalledOff,
    Expired,
    TheirTurn,
    Inviting,
    /// The join may or may not have reached the server.
    Joining,
    /// The server no longer has it, and the player knows.
    Gone,
    /// Over, and in the history.
    Filed,
}

const STANDINGS: [(Standing, &str); 12] = [
    (Standing::LastTry, "last-try"),
    (Standing::YourTurn, "your-turn"),
    (Standing::ChooseSecret, "choose-secret"),
    (Standing::Ended, "ended"),
    (Standing::Declined, "declined"),
    (Standing::CalledOff, "called-off"),
    (Standing::Expired, "expired"),
    (Standing::TheirTurn, "their-turn"),
    (Standing::Inviting, "inviting"),
    (Standing::Joining, "joining"),
    (Standing::Gone, "gone"),
    (Standing::Filed, "filed"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct HeldSeat {
    pub duel: String,
    pub token: String,
    pub standing: Standing,
    /// When the standing last changed.
    pub changed: Moment,
    /// The opponent's nickname, if any.
    pub rival: String,
    /// The player's marks on digits.
    pub marks: String,
    pub unsent: Option<Unsent>,
}

impl HeldSeat {
    pub fn new(duel: &str, token: &str, standing: Standing, now: Moment) -> Self {
        Self {
            duel: duel.into(),
            token: token.into(),
            standing,
            changed: now,
            rival: String::new(),
            marks: String::new(),
            unsent: None,
        }
    }

    pub fn read(duel: &str, stored: &str, now: Moment) -> Option<Self> {
        let query = Query::read(stored);
        let text = |key| query.get(key).unwrap_or_default();
        let standing = STANDINGS
            .into_iter()
            .find(|(_, name)| *name == text("standing"));
        Some(Self {
            duel: duel.into(),
            token: query.get("token")?.into(),
            // The server knows better in any case.
            standing: standing.map_or(Standing::TheirTurn, |(standing, _)| standing),
            changed: number(text("changed")).map_or(now, Moment::from_unix_millis),
            rival: text("rival").into(),
            marks: text("marks").into(),
            unsent: Unsent::read(text("unsent")),
        })
    }

    pub fn write(&self) -> String {
        Query::default()
            .with("token", Some(&self.token))
            .with("standing", Some(STANDINGS[self.standing as usize].1))
            .with("changed", Some(&self.changed.unix_millis().to_string()))
            .with("rival", Some(&self.rival))
            .with("marks", Some(&self.marks))
            .with("unsent", self.unsent.as_ref().map(Unsent::write).as_deref())
            .to_string()
    }

    /// Whether home lists it.
    pub fn is_open(&self) -> bool {
        self.standing < Standing::Joining
    }

    /// Whether its duel was still to be played out, as last heard.
    pub fn is_live(&self) -> bool {
        self.is_open() && !(Standing::Ended..=Standing::Expired).contains(&self.standing)
    }

    pub fn may_have_news(&self, now: Moment) -> bool {
        self.is_live() || self.age(now) <= JUST_ENDED_MILLIS
    }

    /// Whether it can be forgotten, if the server no longer has its duel.
    pub fn is_stale(&self, now: Moment) -> bool {
        let is_told = !self.is_open() || self.standing == Standing::Expired;
        is_told && self.age(now) > IDLE_DAYS * DAY_MILLIS
    }

    /// The server no longer has its duel.
    pub fn expire(&mut self, now: Moment) {
        if self.is_open() {
            self.set_standing(Standing::Expired, now);
        }
    }

    fn age(&self, now: Moment) -> i64 {
        now.unix_millis() - self.changed.unix_millis()
    }

    pub fn set_standing(&mut self, standing: Standing, now: Moment) {
        if standing != self.standing {
            self.standing = standing;
            self.changed = now;
        }
    }

    /// Takes in this seat's view of its duel, and returns the seat in any rematch.
    pub fn learn(&mut self, view: &View, now: Moment) -> Option<Self> {
        let you = view.you?;
        let other = view.seat(you.other());
        self.rival = other.nickname.clone().unwrap_or_default();
        let standing = match view.state {
            State::Over if self.standing == Standing::Filed => Standing::Filed,
            _ if view.declined_by() == Some(you.other()) => Standing::Declined,
            _ if view.was_called_off() => Standing::CalledOff,
            State::Over => Standing::Ended,
            _ if !view.seat(you).ready => Standing::ChooseSecret,
            _ if !other.taken => Standing::Inviting,
            _ if view.next != Some(you) => Standing::TheirTurn,
            _ if view.is_last_try_to_draw() => Standing::LastTry,
            _ => Standing::YourTurn,
        };
        self.unsent
            .take_if(|unsent| unsent.has_arrived(view, you) == Ok(true));
        self.set_standing(standing, now);
        Some(Self {
            rival: self.rival.clone(),
            ..Self::new(
                view.rematch.as_ref()?,
                &self.token,
                Standing::ChooseSecret,
                now,
            )
        })
    }
}
