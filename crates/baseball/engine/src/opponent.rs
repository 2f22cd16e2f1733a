use borsh::{BorshDeserialize, BorshSerialize};
use sutja_baseball::Guess;
use sutja_kit::Roll;

use crate::contradiction::fits;
use crate::solver::Advice;
use crate::symmetry::Symmetry;
use crate::{Limits, Position, Solver};

/// How well the computer guesses. At no strength does it repeat a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Strength {
    /// Early in a game it mostly heeds only the latest clue.
    Easy,
    /// It guesses a possible secret, and now and then slips as `Easy` does.
    Normal,
    /// It plays the hint, or a guess that is alike by symmetry.
    Best,
}

impl Solver {
    /// The computer's next guess. In a solved position, the secret.
    pub fn computer_guess(
        &mut self,
        position: &Position,
        limits: Limits,
        strength: Strength,
        roll: &mut Roll,
    ) -> Guess {
        let slips_in_four = match strength {
            Strength::Easy => 3,
            Strength::Normal => 1,
            Strength::Best => return self.best_guess(position, limits, roll),
        };
        // From some turn on it pays attention, so that every game ends.
        let is_early = position.turns().len() < position.pool().length() + 3;
        let is_at_risk = limits.is_last_try() || limits.out_loses();
        let may_slip = is_early && !is_at_risk && !position.is_solved();
        if may_slip && roll.below(4) < slips_in_four {
            pick(&fitting_latest_clue(position), roll)
        } else {
            pick(position.secrets(), roll)
        }
    }

    fn best_guess(&mut self, position: &Position, limits: Limits, roll: &mut Roll) -> Guess {
        let judge = self.judge(position.pool());
        let advice = Advice::new(judge, position, limits);
        let symmetry = Symmetry::new(judge.codes(), &advice.set);
        let name = pick(&symmetry.names_alike(advice.best.choice.guess), roll);
        let alike: Vec<_> = symmetry.named(name).collect();
        judge.codes().guess(pick(&alike, roll))
    }
}

/// The new guesses that fit the last turn. The possible secrets are among them.
fn fitting_latest_clue(position: &Position) -> Vec<Guess> {
    let turns = position.turns();
    let is_new = |guess: &Guess| turns.iter().all(|turn| turn.guess != *guess);
    let fits_latest = |&guess: &Guess| turns.last().is_none_or(|&turn| fits(guess, turn));
    position
        .pool()
        .guesses()
        .filter(fits_latest)
        .filter(is_new)
        .collect()
}

pub(crate) fn pick<T: Copy>(choices: &[T], roll: &mut Roll) -> T {
    choices[roll.below(choices.len() as u32) as usize]
}
