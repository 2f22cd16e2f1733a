use borsh::{BorshDeserialize, BorshSerialize};
use sutja_baseball::{Guess, Pool};

use crate::codes::{Code, Codes};
use crate::judge::{Assessment, Judge};
use crate::winning::best_chance;
use crate::{Chance, Constraint, Limits, Position};

/// Gives hints, reviews games and plays. Keep one: it reuses its tables, which take a few MB.
///
/// No answer depends on the device or on what was asked before.
#[derive(Default)]
pub struct Solver {
    judge: Option<Judge>,
}

/// The best next guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Hint {
    /// The guess. In a solved position, the secret.
    pub best: Guess,
    /// The guesses from here on, added up over the candidates, with best play and no limits.
    pub total: u32,
    /// How many secrets are still possible.
    pub candidates: u32,
    /// Whether `total` is proved, not estimated.
    pub exact: bool,
    /// The chance of winning with `best` and the best guesses after it.
    pub chance: Chance,
    /// What the limits did to `best`.
    pub constraint: Constraint,
}

impl Hint {
    /// The mean number of guesses from here on.
    pub fn expected(&self) -> f64 {
        f64::from(self.total) / f64::from(self.candidates)
    }
}

impl Solver {
    /// A solver that sets up its tables when it is first asked.
    pub fn new() -> Self {
        Self::default()
    }

    /// The guess with the best chance within `limits`, and of those the one that leaves the fewest
    /// guesses to be expected.
    pub fn hint(&mut self, position: &Position, limits: Limits) -> Hint {
        let judge = self.judge(position.pool());
        let advice = Advice::new(judge, position, limits);
        Hint {
            best: judge.codes().guess(advice.best.choice.guess),
            total: if position.is_solved() {
                0
            } else {
                advice.free.choice.total
            },
            candidates: advice.set.len() as u32,
            exact: advice.free.exact,
            chance: advice.chance,
            constraint: advice.constraint,
        }
    }

    pub(crate) fn judge(&mut self, pool: Pool) -> &mut Judge {
        self.judge.take_if(|judge| judge.codes().pool != pool);
        self.judge.get_or_insert_with(|| Judge::new(pool))
    }
}

/// What a hint and a review both need to know about a position.
pub(crate) struct Advice {
    pub set: Vec<Code>,
    /// The best guess without limits.
    pub free: Assessment,
    /// The guess to play. On the last try its total means nothing.
    pub best: Assessment,
    pub chance: Chance,
    pub limits: Limits,
    pub constraint: Constraint,
}

impl Advice {
    pub fn new(judge: &mut Judge, position: &Position, limits: Limits) -> Self {
        let limits = if position.is_solved() {
            Limits::NONE
        } else {
            limits
        };
        let set = judge.codes().set_of(position.secrets());
        let free = judge.best(&set);
        let mut best = free;
        let is_possible = |_: &Codes, guess| set.binary_search(&guess).is_ok();
        // On the last try every possible secret is as likely to win, so none is worth a search.
        if limits.is_last_try() && !is_possible(judge.codes(), free.choice.guess) {
            best.choice.guess = judge.likely_best(&set, is_possible).unwrap_or(set[0]);
        }
        let (chance, better) = best_chance(judge.tables(), &set, best.choice.guess, limits);
        if !better.is_empty() {
            let fewest = judge.best_of(&set, |_, guess| better.contains(&guess));
            best = fewest.expect("a guess that wins more tells something");
        }
        let is_safe = |guess: Assessment| !can_be_out(judge.codes(), &set, guess.choice.guess);
        let constraint = if limits.is_last_try() {
            Constraint::LastTry
        } else if limits.out_loses() && is_safe(best) && (better.is_empty() || !is_safe(free)) {
            Constraint::AvoidsThirdOut
        } else if better.is_empty() {
            Constraint::Free
        } else {
            Constraint::WinsMore
        };
        Self {
            set,
            free,
            best,
            chance,
            limits,
            constraint,
        }
    }
}

pub(crate) fn can_be_out(codes: &Codes, set: &[Code], guess: Code) -> bool {
    set.iter().any(|&secret| codes.clue(guess, secret) == 0)
}
