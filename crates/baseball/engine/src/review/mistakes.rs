//! The moments of a game that are worth another go.

use std::cmp::Reverse;

use sutja_baseball::{Clue, Guess, Rules, Turn};
use sutja_kit::Grade;

use super::{GuessReview, Review};
use crate::{Limits, Position, Solver};

const MOST_KEPT: usize = 4;
/// So few that a person can list them, and work out what each guess would tell.
const FEW_SECRETS: usize = 5;
/// How many possible secrets are tried as guesses, where there are more.
const SAMPLE: usize = 6;

impl Solver {
    /// The review of one more guess, or with `None` of the best, unless the game cannot go on.
    pub fn review_guess(
        &mut self,
        rules: &Rules,
        turns: &[Turn],
        guess: Option<Guess>,
    ) -> Option<GuessReview> {
        let position = Position::fitting(rules.into(), turns)?;
        let guess = guess.unwrap_or_else(|| self.hint(&position, Limits::new(rules, turns)).best);
        // A grade does not depend on the clue, so that of any possible secret serves.
        let turn = Turn::new(guess, Clue::score(position.secrets()[0], guess));
        self.review(rules, &[turns, &[turn]].concat(), turns.len())
            .guesses
            .pop()
    }

    /// The rows of the worst few guesses that were marked down where there was a clear answer.
    pub fn clear_mistakes(&mut self, rules: &Rules, turns: &[Turn], review: &Review) -> Vec<usize> {
        let is_flawed = |guess: &&GuessReview| {
            let is_plain = guess.grade >= Grade::Mistake || guess.overlooked.is_some();
            guess.exact && guess.row > 0 && guess.grade > Grade::Good && is_plain
        };
        let mut flawed = Vec::from_iter(review.guesses.iter().filter(is_flawed));
        // With as many secrets left, it is the same question.
        flawed.sort_by_key(|guess| (guess.secrets_before, Reverse(guess.grade)));
        flawed.dedup_by_key(|guess| guess.secrets_before);
        flawed.sort_by_key(|guess| Reverse(guess.grade));
        let rows = flawed.into_iter().map(|guess| guess.row);
        let mut clear = Vec::from_iter(
            rows.filter(|&row| self.is_clear(rules, &turns[..row]))
                .take(MOST_KEPT),
        );
        clear.sort_unstable();
        clear
    }

    /// Whether few secrets are left, or heeding the clues is enough for a good guess.
    fn is_clear(&mut self, rules: &Rules, turns: &[Turn]) -> bool {
        let Some(position) = Position::fitting(rules.into(), turns) else {
            return false;
        };
        let secrets = position.secrets();
        let is_good = |part: usize| {
            let secret = secrets[part * secrets.len() / SAMPLE];
            (self.review_guess(rules, turns, Some(secret)))
                .is_some_and(|review| review.grade <= Grade::Good)
        };
        secrets.len() <= FEW_SECRETS || (0..SAMPLE).all(is_good)
    }
}
