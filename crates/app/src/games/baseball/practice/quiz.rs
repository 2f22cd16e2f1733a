//! A lesson's question: for which digits do the rows prove something?

use sutja_baseball::{Guess, Pool, Turn};
use sutja_baseball_engine::{Fact, Knowledge, Position, Step, explain};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    In,
    Out,
    /// Places count from 0.
    At(u8),
    NotAt(u8),
}

impl Claim {
    pub fn about(self, digit: u8) -> Fact {
        let (place, holds) = match self {
            Self::In => (None, true),
            Self::Out => (None, false),
            Self::At(place) => (Some(place), true),
            Self::NotAt(place) => (Some(place), false),
        };
        Fact {
            digit,
            place,
            holds,
        }
    }
}

pub struct Quiz {
    /// Its lesson's place in the list.
    pub lesson: usize,
    pub claim: Claim,
    /// The digits that it is true of, whichever secret fits.
    pub answers: Vec<u8>,
    pub found: Vec<u8>,
    /// The last wrong digit, with a secret that fits the rows and of which the claim is false.
    pub refuted: Option<(u8, Guess)>,
    /// What proves the answers.
    pub steps: Vec<Step>,
    position: Position,
}

impl Quiz {
    pub fn new(lesson: usize, pool: Pool, rows: &[Turn], claim: Claim) -> Option<Self> {
        let position = Position::fitting(pool, rows)?;
        let is_proved = |&digit: &u8| counterexample(&position, claim.about(digit)).is_none();
        let answers: Vec<u8> = pool.digits().filter(is_proved).collect();
        Some(Self {
            steps: explain(pool, rows, facts(claim, &answers)),
            lesson,
            claim,
            answers,
            found: Vec::new(),
            refuted: None,
            position,
        })
    }

    /// Returns whether the claim is proved for `digit`.
    pub fn pick(&mut self, digit: u8) -> bool {
        self.refuted =
            counterexample(&self.position, self.claim.about(digit)).map(|secret| (digit, secret));
        if self.refuted.is_none() && !self.found.contains(&digit) {
            self.found.push(digit);
        }
        self.refuted.is_none()
    }

    pub fn to_find(&self) -> usize {
        self.answers.len() - self.found.len()
    }

    pub fn known(&self) -> Knowledge {
        facts(self.claim, &self.found)
    }
}

fn counterexample(position: &Position, fact: Fact) -> Option<Guess> {
    position
        .secrets()
        .iter()
        .copied()
        .find(|&secret| !fact.is_true_of(secret))
}

fn facts(claim: Claim, digits: &[u8]) -> Knowledge {
    let facts = digits.iter().map(|&digit| claim.about(digit).into());
    facts.fold(Knowledge::default(), Knowledge::and)
}
