use sutja_archive::{Address, Opponent, Query, Rival};
use sutja_baseball::{Baseball, Guess, Rules, Setup, Turn};
use sutja_baseball_engine::Review;
use sutja_kit::{Record, Setup as _};
use sutja_worker::baseball::{ClearMistakes, ReviewGuesses};

use crate::games::baseball::moment;
use crate::shell::opened::Opened;

pub struct Reviewer {
    pub opened: Opened,
    pub rules: Rules,
    own: ReviewedSide,
    /// In a game for two.
    other: Option<(Opponent, ReviewedSide)>,
    pub shows_other: bool,
    /// The guess, from 0, from which the player wants to try again.
    pub retries: Option<usize>,
    /// The positions of the player's own clear mistakes.
    pub to_practise: Option<Vec<String>>,
}

/// One player's guesses.
pub struct ReviewedSide {
    pub turns: Vec<Turn>,
    pub secret: Option<Guess>,
    pub review: Option<Review>,
    question: ReviewGuesses,
}

impl Reviewer {
    pub fn new(record: &Record<Baseball>, opened: Opened) -> Self {
        let game = record.game();
        let rules = *game.rules();
        let other = Rival::of(record).and_then(|(rival, turns)| {
            let turns = rules.read_turns(turns).filter(|turns| !turns.is_empty())?;
            let guessing = ReviewedSide {
                question: ReviewGuesses::turns(rules, turns.clone()),
                turns,
                secret: None,
                review: None,
            };
            Some((rival.opponent, guessing))
        });
        let own = ReviewedSide {
            turns: game.turns().to_vec(),
            secret: game.revealed_secret(),
            review: None,
            question: ReviewGuesses::game(record),
        };
        Self {
            opened,
            rules,
            own,
            other,
            shows_other: false,
            retries: None,
            to_practise: None,
        }
    }

    /// The other side's name, once there is a review to switch from.
    pub fn opponent(&self) -> Option<&Opponent> {
        self.own.review.as_ref()?;
        self.other.as_ref().map(|(opponent, _)| opponent)
    }

    pub fn in_view(&self) -> &ReviewedSide {
        match &self.other {
            Some((_, other)) if self.shows_other => other,
            _ => &self.own,
        }
    }

    /// What the coach is to be asked now.
    pub fn question(&self) -> Option<ReviewGuesses> {
        let ReviewedSide {
            review, question, ..
        } = self.in_view();
        review.is_none().then(|| question.clone())
    }

    pub fn hear(&mut self, review: Review) {
        match &mut self.other {
            Some((_, other)) if self.shows_other => other.review = Some(review),
            _ => self.own.review = Some(review),
        }
    }

    /// What the coach is to be asked once the player's own review is in view.
    pub fn question_on_mistakes(&self) -> Option<ClearMistakes> {
        let (Some(review), None) = (&self.own.review, &self.to_practise) else {
            return None;
        };
        Some(ClearMistakes(self.own.question.clone(), review.clone()))
    }

    pub fn hear_mistakes(&mut self, rows: &[usize]) {
        let position = |&row: &usize| moment::write(self.rules, &self.own.turns[..row]);
        self.to_practise = Some(rows.iter().map(position).collect());
    }

    /// The turns from which to try again, if the player has asked to.
    pub fn turns_to_retry(&self) -> Option<Vec<Turn>> {
        Some(self.in_view().turns.get(..self.retries?)?.to_vec())
    }
}

/// The address of a game that starts after `turns`.
pub fn retry_query(rules: Rules, turns: &[Turn], seed: Option<&str>) -> Query {
    let guesses: Vec<String> = turns.iter().map(|turn| turn.guess.to_string()).collect();
    let mut setup = Setup::from(rules);
    // No turns are no position.
    let _ = setup.set("position", &guesses.join(","));
    Address::<Baseball>::setup_query(&setup).with("seed", seed)
}

#[cfg(test)]
mod tests {
    use sutja_archive::AnyRecord;
    use sutja_baseball_engine::Solver;

    use super::*;
    use crate::testing::record;

    fn reviewer(fields: &str) -> Reviewer {
        let record = record::<Baseball>(fields, "1234,5678,7612");
        Reviewer::new(&record, Opened::own(AnyRecord::Baseball(record.clone())))
    }

    #[test]
    fn each_side_is_reviewed_once_when_it_comes_into_view() {
        let mut reviewer = reviewer("seed: golden; against: computer/won/9876=0S1B;");
        for shows_other in [false, true] {
            reviewer.shows_other = shows_other;
            assert!(reviewer.question().is_some());
            reviewer.hear(Solver::default().review(&reviewer.rules, &reviewer.in_view().turns, 0));
            assert!(reviewer.question().is_none());
        }
        assert_eq!(reviewer.opponent(), Some(&Opponent::Computer));
        assert_eq!(reviewer.in_view().secret, None);
        reviewer.shows_other = false;
        assert_eq!(reviewer.in_view().review.as_ref().unwrap().guesses.len(), 3);
    }

    #[test]
    fn a_retry_starts_from_the_earlier_guesses() {
        let mut reviewer = reviewer("seed: golden;");
        for (row, query) in [(0, "?seed=a"), (2, "?position=1234%2C5678&seed=a")] {
            reviewer.retries = Some(row);
            let turns = reviewer.turns_to_retry().unwrap();
            assert_eq!(
                retry_query(reviewer.rules, &turns, Some("a")).to_string(),
                query
            );
        }
    }
}
