use borsh::{BorshDeserialize, BorshSerialize};
use sutja_baseball::{Guess, Pool, Turn};

use crate::contradiction::{Contradiction, fits};

/// What the turns so far leave possible: at least one secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pool: Pool,
    secrets: Vec<Guess>,
    turns: Vec<Turn>,
}

/// What all the possible secrets have in common.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Facts {
    /// The digits that are in the secret, ascending.
    pub certain: Vec<u8>,
    /// The pool's digits that are not, ascending.
    pub excluded: Vec<u8>,
    /// For each place from the left, its digit if that is known.
    pub places: Vec<Option<u8>>,
}

impl Position {
    /// The position before the first guess.
    pub fn start(pool: Pool) -> Self {
        Self {
            pool,
            secrets: pool.guesses().collect(),
            turns: Vec::new(),
        }
    }

    /// The position after `turns`, which may repeat a guess.
    pub fn new(pool: Pool, turns: &[Turn]) -> Result<Self, Contradiction> {
        Self::fitting(pool, turns).ok_or_else(|| Contradiction::among(pool, turns))
    }

    /// The same, with no search for the turns that contradict each other.
    pub fn fitting(pool: Pool, turns: &[Turn]) -> Option<Self> {
        (turns.iter()).try_fold(Self::start(pool), |position, &turn| position.after(turn))
    }

    /// The position one turn later, unless no secret would be left.
    pub fn after(&self, turn: Turn) -> Option<Self> {
        let secrets = self.secrets.iter().copied();
        let secrets: Vec<_> = secrets.filter(|&secret| fits(secret, turn)).collect();
        (!secrets.is_empty()).then_some(Self {
            pool: self.pool,
            secrets,
            turns: [&self.turns[..], &[turn]].concat(),
        })
    }

    /// The legal guesses.
    pub fn pool(&self) -> Pool {
        self.pool
    }

    /// The secrets still possible, in numerical order.
    pub fn secrets(&self) -> &[Guess] {
        &self.secrets
    }

    /// The turns that led here.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Whether one of the turns was a home run.
    pub fn is_solved(&self) -> bool {
        self.turns.iter().any(|turn| turn.clue.is_home_run())
    }

    /// Which digits are certain or excluded, and which places are known.
    pub fn facts(&self) -> Facts {
        let sets = self.secrets.iter().map(Guess::digit_set);
        let (in_all, in_any) = sets.fold((!0, 0), |(all, any), set| (all & set, any | set));
        let digits_of = |set: u16| {
            self.pool
                .digits()
                .filter(move |digit| set >> digit & 1 == 1)
        };
        let known = |(place, &digit): (usize, &u8)| {
            let agrees = |secret: &Guess| secret.digits()[place] == digit;
            self.secrets.iter().all(agrees).then_some(digit)
        };
        Facts {
            certain: digits_of(in_all).collect(),
            excluded: digits_of(!in_any).collect(),
            places: (self.secrets[0].digits().iter().enumerate())
                .map(known)
                .collect(),
        }
    }
}
