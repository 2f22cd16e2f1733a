use std::fmt;

use sutja_kit::Verdict;
use sutja_kit::text::number;

/// The player's wins, draws and losses against one strength. It displays as it is stored.
#[derive(Clone, Copy)]
pub struct Tally(pub [u32; Verdict::ALL.len()]);

impl Tally {
    pub fn read(text: &str) -> Self {
        let mut counts = text.split(' ').map(number);
        Self(Verdict::ALL.map(|_| counts.next().flatten().unwrap_or(0)))
    }

    pub fn with(mut self, verdict: Verdict, change: i32) -> Self {
        let count = &mut self.0[verdict as usize];
        *count = count.saturating_add_signed(change);
        self
    }

    /// Adding up two tallies would count again what a second import brings.
    pub fn or_higher(self, other: Self) -> Self {
        Self(std::array::from_fn(|place| {
            self.0[place].max(other.0[place])
        }))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [wins, draws, losses] = self.0;
        write!(f, "{wins} {draws} {losses}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verdict_counts_in_its_own_place_whatever_was_stored() {
        assert_eq!(
            Tally::read("3 x").with(Verdict::Lost, 1).to_string(),
            "3 0 1"
        );
        assert_eq!(Tally::read("").with(Verdict::Won, 1).to_string(), "1 0 0");
    }
}
