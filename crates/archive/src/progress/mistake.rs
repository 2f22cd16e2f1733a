//! A moment that was missed in a game, and when it comes back.

use std::fmt;

use sutja_kit::Day;
use sutja_kit::text::number;

/// The days until it comes back, by its rung. Past the last it is known.
const WAITS: [i32; 5] = [0, 1, 3, 7, 21];

/// It holds its own position, and so outlives its game.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// In the game's own notation, with no blank.
    pub position: String,
    /// How often it has changed. Unlike a clock, this tells which of two copies is the later.
    pub changes: u32,
    rung: usize,
    changed_on: Day,
}

impl Mistake {
    pub(super) fn new(position: &str, today: Day) -> Self {
        Self {
            position: position.to_owned(),
            changes: 0,
            rung: 0,
            changed_on: today,
        }
    }

    /// The days until it comes back, unless it is known.
    ///
    /// One that a wrong clock dated ahead is due at once, or it could stay away for years.
    pub fn days_to_go(&self, today: Day) -> Option<i32> {
        let wait = *WAITS.get(self.rung)?;
        let passed = (0..wait).find(|&days| self.changed_on.plus(days) == today);
        Some(passed.map_or(0, |passed| wait - passed))
    }

    pub fn is_due(&self, today: Day) -> bool {
        self.days_to_go(today) == Some(0)
    }

    /// A right answer ahead of its day proves little, and changes nothing.
    pub fn answer(&mut self, is_right: bool, today: Day) {
        if !is_right {
            self.go_to(1, today);
        } else if self.is_due(today) {
            self.go_to(self.rung + 1, today);
        }
    }

    /// It is not to come back.
    pub fn dismiss(&mut self, today: Day) {
        self.go_to(WAITS.len(), today);
    }

    fn go_to(&mut self, rung: usize, today: Day) {
        self.changes = self.changes.saturating_add(1);
        self.rung = rung;
        self.changed_on = today;
    }

    /// Of two copies, the one for which this is greater stands.
    pub(super) fn lateness(&self) -> (u32, usize, Day) {
        (self.changes, self.rung, self.changed_on)
    }

    pub(super) fn read(words: &[&str]) -> Option<Self> {
        let ["mistake", position, changes, rung, day] = *words else {
            return None;
        };
        Some(Self {
            position: position.to_owned(),
            changes: number(changes)?,
            rung: number(rung)?,
            changed_on: Day::read(day)?,
        })
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            position,
            changes,
            rung,
            changed_on,
        } = self;
        write!(f, "mistake {position} {changes} {rung} {changed_on}")
    }
}
