use sutja_baseball::{Clue, Guess, Pool, Turn};

/// No secret fits all the turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contradiction {
    /// The fewest results that must be wrong. At 1, correcting any one suspect is enough.
    pub wrong_rows: usize,
    /// Every row that is part of some smallest correction, in order.
    pub suspects: Vec<Suspect>,
}

/// A row whose result could be a wrong one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspect {
    /// The index of the turn, from 0.
    pub row: usize,
    /// The results that it has in those corrections.
    pub could_be: Vec<Clue>,
}

impl Contradiction {
    /// Blames the rows that the best-fitting secrets disagree with.
    pub(crate) fn among(pool: Pool, turns: &[Turn]) -> Self {
        let mut wrong_rows = usize::MAX;
        let mut nearest: Vec<Guess> = Vec::new();
        for secret in pool.guesses() {
            let misfits = turns.iter().filter(|&&turn| !fits(secret, turn)).count();
            if misfits < wrong_rows {
                wrong_rows = misfits;
                nearest.clear();
            }
            if misfits == wrong_rows {
                nearest.push(secret);
            }
        }
        let suspect = |(row, turn): (usize, &Turn)| {
            let is_correction = |&clue: &Clue| {
                let corrected = Turn::new(turn.guess, clue);
                clue != turn.clue && nearest.iter().any(|&secret| fits(secret, corrected))
            };
            let could_be: Vec<_> = Clue::all(pool.length()).filter(is_correction).collect();
            (!could_be.is_empty()).then_some(Suspect { row, could_be })
        };
        Self {
            wrong_rows,
            suspects: turns.iter().enumerate().filter_map(suspect).collect(),
        }
    }
}

/// Whether `secret` would have given the turn's guess the turn's clue.
pub(crate) fn fits(secret: Guess, turn: Turn) -> bool {
    Clue::score(secret, turn.guess) == turn.clue
}
