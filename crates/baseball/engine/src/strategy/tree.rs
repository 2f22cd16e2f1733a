use sutja_baseball::{Clue, Guess};

use crate::codes::{Code, Codes};
use crate::search::{NO_LIMIT, Search};

/// A guess, and how to go on after each clue that it can get.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// What to play.
    pub guess: Guess,
    /// By strikes and then by balls, with no entry for a home run.
    pub next: Vec<(Clue, Tree)>,
}

impl Tree {
    /// The most guesses that any secret takes.
    pub fn worst(&self) -> u32 {
        1 + self
            .next
            .iter()
            .map(|(_, tree)| tree.worst())
            .max()
            .unwrap_or(0)
    }

    /// The guesses that it takes, added up over `set`.
    pub(crate) fn total(&self, codes: &Codes, set: &[Code]) -> u32 {
        set.iter()
            .map(|&secret| self.guesses_for(codes.guess(secret)))
            .sum()
    }

    fn guesses_for(&self, secret: Guess) -> u32 {
        1 + self
            .after(secret)
            .map_or(0, |next| next.guesses_for(secret))
    }

    /// How it goes on if this is the secret. `None` after a home run.
    pub(crate) fn after(&self, secret: Guess) -> Option<&Self> {
        let clue = Clue::score(secret, self.guess);
        let next = self.next.iter().find(|(other, _)| *other == clue);
        next.map(|(_, tree)| tree)
    }

    pub(super) fn new(guess: Guess, mut next: Vec<(Clue, Self)>) -> Self {
        next.sort_by_key(|(clue, _)| (clue.strikes(), clue.balls()));
        Self { guess, next }
    }

    /// The best tree for `set` that begins with `guess`. `None` if the search gave up.
    pub(super) fn grow(search: &mut Search, set: &[Code], guess: Code) -> Option<Self> {
        let codes = &search.tables().codes;
        let mut next = Vec::new();
        for part in codes.split(set, guess) {
            let best = match part[..] {
                [first] | [first, _] => first,
                _ => {
                    let total = search.solve(&part, NO_LIMIT);
                    search.first_reaching(&part, total)?
                }
            };
            next.push((clue(codes, guess, &part), Self::grow(search, &part, best)?));
        }
        Some(Self::new(codes.guess(guess), next))
    }
}

/// The clue that every secret of `part` gives `guess`.
pub(super) fn clue(codes: &Codes, guess: Code, part: &[Code]) -> Clue {
    Clue::score(codes.guess(part[0]), codes.guess(guess))
}
