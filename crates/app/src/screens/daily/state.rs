use sutja_archive::{Dailies, Kind, Library};
use sutja_kit::{Day, Outcome};

pub struct Calendar {
    pub library: Library,
    /// `None` until the address or the stored games say which.
    pub kind: Option<Kind>,
    /// A day of the month in view, or `None` for whichever month it is now.
    pub browsed_month: Option<Day>,
}

/// How far a day's puzzle has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    Unplayed,
    Begun,
    OnTime,
    Late,
}

impl Attempt {
    pub fn on(day: Day, dailies: &Dailies) -> Self {
        match dailies.attempt(day) {
            None => Self::Unplayed,
            Some(_) if dailies.counts_for_streak(day) => Self::OnTime,
            Some(summary) if summary.outcome == Outcome::Undecided => Self::Begun,
            Some(_) => Self::Late,
        }
    }
}

impl Calendar {
    pub fn kind_in_view(&self) -> Kind {
        self.kind.unwrap_or(Kind::ALL[0])
    }

    /// The first day of the month in view.
    pub fn month(&self, today: Day) -> Day {
        first_of_month(self.browsed_month.unwrap_or(today))
    }

    /// How long ago that was.
    pub fn days_back(&self, today: Day) -> usize {
        (0..)
            .take_while(|days| today.plus(-days) > self.month(today))
            .count()
    }

    /// The months before and after, where there are any to show.
    pub fn neighbours(&self, today: Day) -> [Option<Day>; 2] {
        let month = self.month(today);
        [-1, 31].map(|days| {
            let other = first_of_month(month.plus(days));
            (other != month && other <= today).then_some(other)
        })
    }

    /// The month's days, after a blank for each weekday before its first.
    pub fn cells(&self, today: Day) -> Vec<Option<Day>> {
        let first = self.month(today);
        let (year, month, _) = first.date();
        let days = (1..).map_while(|date| Day::from_date(year, month, date));
        let blanks = (0..first.weekday()).map(|_| None);
        blanks.chain(days.map(Some)).collect()
    }
}

fn first_of_month(day: Day) -> Day {
    day.plus(1 - day.date().2 as i32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{any_record, today};

    #[test]
    fn a_month_begins_on_its_weekday_and_none_lies_ahead() {
        let mut calendar = Calendar {
            library: Library::default(),
            kind: None,
            browsed_month: None,
        };
        assert_eq!(
            calendar.neighbours(today()),
            [Day::read("2026-02-01"), None]
        );
        calendar.browsed_month = Day::read("2024-02-01");
        let cells = calendar.cells(today());
        assert_eq!(
            (cells.len(), cells[3], cells[4]),
            (4 + 29, None, calendar.browsed_month)
        );
    }

    #[test]
    fn only_a_puzzle_begun_on_its_day_is_on_time() {
        let puzzle = |ago: i32, outcome| {
            let fields = format!("game: baseball; day: {};", today().plus(-ago));
            let mut summary = any_record(1, &fields, "1234").summary();
            summary.outcome = outcome;
            summary
        };
        let puzzles = [
            puzzle(0, Outcome::Lost),
            puzzle(1, Outcome::Won),
            puzzle(2, Outcome::Undecided),
        ];
        let dailies = Dailies::new(Kind::Baseball, puzzles.iter());
        assert_eq!(
            [0, 1, 2, 3].map(|ago| Attempt::on(today().plus(-ago), &dailies)),
            [
                Attempt::OnTime,
                Attempt::Late,
                Attempt::Begun,
                Attempt::Unplayed
            ]
        );
    }
}
