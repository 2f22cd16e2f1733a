use borsh::{BorshDeserialize, BorshSerialize};
use sutja_baseball::{Clue, Guess, Turn};

use crate::contradiction::fits;
use crate::{Constraint, Fact, Position, Step};

/// A loss below this needs no explanation.
const NEGLIGIBLE: f64 = 0.03;

/// Why a guess got its grade: the first of these that is true of it.
///
/// A `row` is the index of an earlier turn, from 0 and counting the given turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Reason {
    /// One secret was left, and the guess was that one.
    OnlySecret,
    /// The last try went to a possible secret, which is all that it can do.
    LastTry,
    /// The last try went to a guess that the clue in `row` had ruled out.
    LastTryCouldNotWin { row: usize },
    /// One secret was left, and the guess was not that one: the clue in `row` had ruled it out.
    MissedOnlySecret { row: usize },
    /// It was the first guess, under rules that make all first guesses alike.
    FirstGuess,
    /// Every possible secret would have given the same clue.
    NothingNew,
    /// It could have been a third out, and the best guess could not.
    RiskedThirdOut,
    /// The best guess had a better chance of winning.
    LowerChance,
    /// No guess was better, where the one that leaves the fewest to be expected wins less often.
    PlayedToWin,
    /// It was the best of the guesses that could not be a third out.
    AvoidedThirdOut,
    /// No guess was better.
    Best,
    /// It lost less than 0.03 guesses.
    NearlyBest,
    /// The clue in `row` had ruled the guess out, and the best guess was a possible secret.
    CannotBeSecret { row: usize },
    /// Its worst clue would have left more secrets than the best guess's worst.
    LargerGroup { largest: u32, best_largest: u32 },
    /// Fewer different clues could have come than after the best guess.
    FewerClues { clues: u32, best_clues: u32 },
    /// The groups of secrets that it leaves take more guesses to tell apart.
    HarderGroups,
}

/// A fact that a guess ignored and the best guess heeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Overlooked {
    /// The fact.
    pub fact: Fact,
    /// The index of the step that proves it.
    pub step: usize,
}

/// A guess in its game.
pub(super) struct Scene<'a> {
    /// Just before the guess.
    pub position: &'a Position,
    pub guess: Guess,
    pub best: Guess,
    /// The guesses that it lost against `best`.
    pub excess: f64,
    pub loses_chance: bool,
    pub constraint: Constraint,
    pub can_be_out: bool,
}

impl Scene<'_> {
    pub fn reason(&self) -> Reason {
        let position = self.position;
        let is_last_try = self.constraint == Constraint::LastTry;
        let has_two_outs = self.constraint == Constraint::AvoidsThirdOut;
        let is_certain = position.secrets().len() == 1;
        match self.ruled_out_by(self.guess) {
            None if is_certain => Reason::OnlySecret,
            None if is_last_try => Reason::LastTry,
            Some(row) if is_last_try => Reason::LastTryCouldNotWin { row },
            Some(row) if is_certain => Reason::MissedOnlySecret { row },
            _ if position.turns().is_empty() && !position.pool().bars_leading_zero() => {
                Reason::FirstGuess
            }
            _ if self.groups(self.guess).0 == 1 => Reason::NothingNew,
            _ if self.loses_chance && has_two_outs && self.can_be_out => Reason::RiskedThirdOut,
            _ if self.loses_chance => Reason::LowerChance,
            _ if self.excess == 0.0 => match self.constraint {
                Constraint::AvoidsThirdOut if !self.can_be_out => Reason::AvoidedThirdOut,
                Constraint::WinsMore => Reason::PlayedToWin,
                _ => Reason::Best,
            },
            _ if self.excess < NEGLIGIBLE => Reason::NearlyBest,
            Some(row) if self.ruled_out_by(self.best).is_none() => Reason::CannotBeSecret { row },
            _ => self.worse_split(),
        }
    }

    pub fn overlooked(&self, steps: &[Step]) -> Option<Overlooked> {
        if !self.loses_chance && self.excess < NEGLIGIBLE {
            return None;
        }
        // A guess that only probes may ignore facts on purpose, so the best one is the measure.
        let best_can_win = self.ruled_out_by(self.best).is_none();
        let facts = steps.iter().enumerate().flat_map(|(step, found)| {
            (found.proves().facts()).map(move |fact| Overlooked { fact, step })
        });
        let missed = facts.filter(|Overlooked { fact, .. }| {
            (best_can_win || fact.settles())
                && fact.is_true_of(self.best)
                && !fact.is_true_of(self.guess)
        });
        missed.min_by_key(|missed| !missed.fact.settles())
    }

    fn worse_split(&self) -> Reason {
        let (clues, largest) = self.groups(self.guess);
        let (best_clues, best_largest) = self.groups(self.best);
        if largest > best_largest {
            Reason::LargerGroup {
                largest,
                best_largest,
            }
        } else if clues < best_clues {
            Reason::FewerClues { clues, best_clues }
        } else {
            Reason::HarderGroups
        }
    }

    /// The first row whose clue `guess`, as the secret, would not have given.
    fn ruled_out_by(&self, guess: Guess) -> Option<usize> {
        self.position
            .turns()
            .iter()
            .position(|&turn| !fits(guess, turn))
    }

    /// How many different clues `guess` could get, and the most secrets that give one of them.
    fn groups(&self, guess: Guess) -> (u32, u32) {
        let position = self.position;
        let size = |clue| {
            let secrets = position.secrets().iter();
            secrets
                .filter(|&&secret| fits(secret, Turn::new(guess, clue)))
                .count() as u32
        };
        let sizes = Clue::all(position.pool().length()).map(size);
        sizes.fold((0, 0), |(clues, largest), size| {
            (clues + size.min(1), largest.max(size))
        })
    }
}
