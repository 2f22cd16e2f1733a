//! How much of a game was skill, and how much luck.

mod grade;
mod luck;
mod mistakes;
mod reason;

use borsh::{BorshDeserialize, BorshSerialize};
use sutja_baseball::{Guess, Pool, Rules, Turn};
use sutja_kit::Grade;

use self::luck::PossibleClue;
use self::reason::Scene;
pub use self::reason::{Overlooked, Reason};
use crate::codes::{Code, Codes};
use crate::judge::{Assessment, Judge};
use crate::solver::{Advice, can_be_out};
use crate::winning::chance_after;
use crate::{Chance, Constraint, Facts, Limits, Position, Solver, Step, deduce};

/// A judged game. All amounts are numbers of guesses, and they add up:
/// `guesses.len() + still_expected == optimal + loss - luck`.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Review {
    /// The player's own guesses, in order.
    pub guesses: Vec<GuessReview>,
    /// What best play expects to need from where the player began.
    pub optimal: f64,
    /// The sum of the guesses' losses.
    pub loss: f64,
    /// The sum of their luck.
    pub luck: f64,
    /// What best play expects to need after the last turn: 0 after a home run.
    pub still_expected: f64,
    /// From 0 to 100, which only a game without loss gets. `None` before the first guess.
    pub skill: Option<u8>,
    /// From 1 to 99: how many of 100 games with these guesses' chances have less luck. `None`
    /// before the first guess.
    pub luck_percentile: Option<u8>,
    /// The `row` of the worst guess, unless all were the best.
    pub retry: Option<usize>,
    /// Whether no amount is an estimate.
    pub exact: bool,
}

/// A judged guess.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct GuessReview {
    /// The index of the turn in the game, from 0 and counting the given turns.
    pub row: usize,
    /// The guess and its clue.
    pub turn: Turn,
    /// How many secrets were possible before the guess.
    pub secrets_before: u32,
    /// How many were possible after its clue.
    pub secrets_after: u32,
    /// What the hint was, or the player's guess if that wins more often. A guess that is only as
    /// good as the hint does not replace it.
    pub best: Guess,
    /// The chance of winning with this guess and the best ones after it.
    pub chance: Chance,
    /// The same with `best`.
    pub best_chance: Chance,
    /// How many more guesses were to be expected after this one than after the quickest that
    /// risks no third out. At least 0.
    pub loss: f64,
    /// How many guesses the clue saved, against the mean of the clues that could have come.
    pub luck: f64,
    /// In a word, what it cost against the hint: in chance, and in guesses.
    pub grade: Grade,
    /// Why.
    pub reason: Reason,
    /// What was certain before the guess.
    pub facts: Facts,
    /// The deductions that could be made before it.
    pub steps: Vec<Step>,
    /// What a wasted guess ignored of them.
    pub overlooked: Option<Overlooked>,
    /// Whether the loss and the luck are proved, not estimated.
    pub exact: bool,
}

impl GuessReview {
    /// The share of the hint's chance that the guess is proved to have given up.
    fn chance_lost(&self) -> f64 {
        chance_lost(self.chance, self.best_chance)
    }

    /// Whether that share is enough to mark the guess down.
    pub fn lowered_chance(&self) -> bool {
        self.chance_lost() >= grade::SLIGHT
    }
}

impl Solver {
    /// Judges the turns after the first `given`. It stops before any turn that no game could have.
    pub fn review(&mut self, rules: &Rules, turns: &[Turn], given: usize) -> Review {
        let pool = Pool::from(rules);
        let positions = positions(pool, turns);
        let given = given.min(positions.len() - 1);
        let judge = self.judge(pool);
        let advise = |position: &Position| {
            Advice::new(judge, position, Limits::new(rules, position.turns()))
        };
        let advice: Vec<_> = positions[given..].iter().map(advise).collect();
        let expected = |row: usize| {
            if positions[row].is_solved() {
                0.0
            } else {
                f64::from(advice[row - given].free.choice.total)
                    / positions[row].secrets().len() as f64
            }
        };

        let mut guesses = Vec::new();
        let mut clues = Vec::new();
        for (row, [before, after]) in
            (given..).zip(advice.windows(2).map(|pair| [&pair[0], &pair[1]]))
        {
            let turn = turns[row];
            let set = &before.set;
            let guess = judge.codes().code(turn.guess.digits().iter().copied());
            let hint = judge.codes().guess(before.best.choice.guess);
            let chance = if turn.guess == hint {
                before.chance
            } else {
                chance_after(judge.tables(), set, guess, before.limits)
            };
            let totals = judge.totals(set, guess);
            let quickest = quickest_safe(judge, before);
            let against = |standard| loss(judge, before, standard, guess, totals.as_deref());
            let (loss, exact) = against(quickest);
            // A hint whose search gave up can be beaten.
            let (best, best_chance, excess, constraint) = if chance.wins > before.chance.wins {
                let exact = chance.is_sure();
                (
                    turn.guess,
                    Chance { exact, ..chance },
                    0.0,
                    Constraint::WinsMore,
                )
            } else {
                (
                    hint,
                    before.chance,
                    against(before.best).0,
                    before.constraint,
                )
            };
            let chance_lost = chance_lost(chance, best_chance);
            let scene = Scene {
                position: &positions[row],
                guess: turn.guess,
                best,
                excess,
                loses_chance: chance_lost > 0.0,
                constraint,
                can_be_out: can_be_out(judge.codes(), set, guess),
            };
            let steps = deduce(pool, &turns[..row]);
            clues.push(branches(judge, set, guess, totals.as_deref(), &after.set));
            guesses.push(GuessReview {
                row,
                turn,
                secrets_before: set.len() as u32,
                secrets_after: after.set.len() as u32,
                best,
                chance,
                best_chance,
                loss,
                luck: expected(row) + loss - 1.0 - expected(row + 1),
                grade: grade::grade(chance_lost, excess),
                reason: scene.reason(),
                facts: positions[row].facts(),
                overlooked: scene.overlooked(&steps),
                steps,
                exact: exact && before.free.exact && after.free.exact,
            });
        }
        Review::new(
            guesses,
            &clues,
            expected(given),
            expected(positions.len() - 1),
            advice[0].free.exact,
        )
    }
}

impl Review {
    fn new(
        guesses: Vec<GuessReview>,
        clues: &[Vec<PossibleClue>],
        optimal: f64,
        still_expected: f64,
        optimal_is_exact: bool,
    ) -> Self {
        let sum = |amount: fn(&GuessReview) -> f64| {
            guesses
                .iter()
                .map(amount)
                .fold(0.0, |sum, amount| sum + amount)
        };
        let loss = sum(|guess| guess.loss);
        // Of equals, `max_by` takes the last, and the earliest is the one to retry.
        let flawed = guesses
            .iter()
            .rev()
            .filter(|guess| guess.grade != Grade::Best);
        let worst = flawed.max_by(|a, b| {
            let lost = |guess: &GuessReview| guess.chance_lost().max(grade::SLIGHT);
            let by_chance = lost(a).total_cmp(&lost(b));
            (by_chance.then(a.grade.cmp(&b.grade))).then(a.loss.total_cmp(&b.loss))
        });
        Self {
            optimal,
            loss,
            luck: sum(|guess| guess.luck),
            still_expected,
            skill: (!guesses.is_empty()).then(|| grade::skill(optimal, loss)),
            luck_percentile: (!guesses.is_empty()).then(|| luck::percentile(clues)),
            retry: worst.map(|guess| guess.row),
            exact: optimal_is_exact && guesses.iter().all(|guess| guess.exact),
            guesses,
        }
    }
}

/// The position before each turn, and after the last.
fn positions(pool: Pool, turns: &[Turn]) -> Vec<Position> {
    let mut turns = turns
        .iter()
        .take_while(|turn| pool.allow(turn.guess).is_ok());
    let next = |position: &Position| {
        if position.is_solved() {
            return None;
        }
        position.after(*turns.next()?)
    };
    std::iter::successors(Some(Position::start(pool)), next).collect()
}

/// A guess whose own chance is only a lower bound may have given up nothing.
fn chance_lost(chance: Chance, best: Chance) -> f64 {
    if chance.exact && chance.wins < best.wins {
        f64::from(best.wins - chance.wins) / f64::from(best.wins)
    } else {
        0.0
    }
}

/// The guess that leaves the fewest to be expected, of those that risk no third out if any does.
fn quickest_safe(judge: &mut Judge, advice: &Advice) -> Assessment {
    let Advice {
        set, free, limits, ..
    } = advice;
    let is_safe = |codes: &Codes, guess| !can_be_out(codes, set, guess);
    if limits.is_last_try() || !limits.out_loses() || is_safe(judge.codes(), free.choice.guess) {
        return *free;
    }
    judge.best_of(set, is_safe).unwrap_or(*free)
}

/// The expected guesses lost against `standard`, and whether that is exact. `totals` are those of
/// the guess's parts.
fn loss(
    judge: &Judge,
    advice: &Advice,
    standard: Assessment,
    guess: Code,
    totals: Option<&[u32]>,
) -> (f64, bool) {
    let set = &advice.set;
    if advice.limits.is_last_try() && set.binary_search(&guess).is_ok() {
        return (0.0, true);
    }
    let totals = totals.filter(|_| standard.exact);
    let excess = match totals {
        Some(totals) => {
            let total = set.len() as u32 + totals.iter().sum::<u32>();
            f64::from(total) - f64::from(standard.choice.total)
        }
        // Both sides are estimated alike, so that the estimate's bias cancels.
        None => judge.estimate(set, guess) - judge.estimate(set, standard.choice.guess),
    };
    (excess.max(0.0) / set.len() as f64, totals.is_some())
}

/// The clues that `guess` could have had. The one that came left the secrets `left`.
fn branches(
    judge: &Judge,
    set: &[Code],
    guess: Code,
    totals: Option<&[u32]>,
    left: &[Code],
) -> Vec<PossibleClue> {
    let branch = |(index, part): (usize, &Vec<Code>)| {
        let total = totals.map_or(judge.usual_total(part.len()), |totals| totals[index].into());
        PossibleClue {
            secrets: part.len(),
            to_go: total / part.len() as f64,
            came: part == left,
        }
    };
    let home_run = set.contains(&guess).then_some(PossibleClue {
        secrets: 1,
        to_go: 0.0,
        came: left == [guess],
    });
    let parts = judge.codes().split(set, guess);
    parts
        .iter()
        .enumerate()
        .map(branch)
        .chain(home_run)
        .collect()
}
