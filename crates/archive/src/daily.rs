use sutja_kit::{Day, Outcome};

use crate::{Kind, Library, Summary};

/// One game's daily puzzles under the default rules: the attempt that counts at each day, in order.
pub struct Dailies<'a>(Vec<(Day, &'a Summary)>);

/// Runs of days whose puzzle was begun on its day and played to a win or a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that ends today, or yesterday while today's puzzle is still to be finished.
    pub current: usize,
    pub longest: usize,
}

impl<'a> Dailies<'a> {
    pub fn new(kind: Kind, summaries: impl Iterator<Item = &'a Summary>) -> Self {
        let mut attempts = Vec::<(Day, &Summary)>::new();
        for summary in summaries.filter(|summary| summary.kind() == kind && summary.is_counted()) {
            if let Some(day) = summary.day
                && summary.rules.is_default()
                && !summary.is_aided()
            {
                attempts.insert(
                    attempts.partition_point(|(other, _)| *other < day),
                    (day, summary),
                );
            }
        }
        Self(attempts)
    }

    /// The game with the longest current streak, the first of equals, and its days.
    pub fn longest_going(library: &Library, today: Day) -> (Kind, usize) {
        let mut best = (Kind::ALL[0], 0);
        for &kind in Kind::ALL {
            let streak = Dailies::new(kind, library.summaries.iter()).streak(today);
            if streak.current > best.1 {
                best = (kind, streak.current);
            }
        }
        best
    }

    pub fn attempt(&self, day: Day) -> Option<&'a Summary> {
        let place = self.0.binary_search_by_key(&day, |(day, _)| *day).ok()?;
        Some(self.0[place].1)
    }

    pub fn counts_for_streak(&self, day: Day) -> bool {
        self.attempt(day).is_some_and(|summary| {
            Day::in_seoul(summary.started) == day && summary.outcome != Outcome::Undecided
        })
    }

    pub fn streak(&self, today: Day) -> Streak {
        let mut streak = Streak::default();
        let mut run = 0;
        let mut previous = None::<Day>;
        let days = self
            .0
            .iter()
            .map(|(day, _)| *day)
            .filter(|day| *day <= today);
        for day in days.filter(|day| self.counts_for_streak(*day)) {
            run = if previous == Some(day.plus(-1)) {
                run + 1
            } else {
                1
            };
            previous = Some(day);
            streak.longest = streak.longest.max(run);
        }
        if previous >= Some(today.plus(-1)) {
            streak.current = run;
        }
        streak
    }
}
