//! The ways in which a large branch is searched, each slower than the one before.
//!
//! Narrow rounds find good strategies, and the others raise the floor toward them. So both bounds
//! move long before the end, and the last round has a tight total to beat.

use crate::search::EVERY_GUESS;

/// A smaller branch is solved at once.
const LARGE: usize = if cfg!(test) { 200 } else { 1500 };

#[derive(Clone, Copy)]
pub struct Round {
    pub is_first: bool,
    /// See `Search::width`.
    pub width: usize,
    /// It proves only a floor that is so many thousandths below the best total.
    pub slack: u32,
}

const LADDER: [(usize, u32); 10] = [
    (1, 0),
    (EVERY_GUESS, 90),
    (4, 0),
    (EVERY_GUESS, 60),
    (16, 0),
    (EVERY_GUESS, 40),
    (EVERY_GUESS, 25),
    (64, 0),
    (EVERY_GUESS, 12),
    (EVERY_GUESS, 0),
];

impl Round {
    /// Those for a branch of `secrets`. The last leaves nothing open.
    pub fn all(secrets: usize) -> impl Iterator<Item = Self> {
        let first = if secrets < LARGE { LADDER.len() - 1 } else { 0 };
        let rounds = LADDER[first..].iter().enumerate();
        rounds.map(|(number, &(width, slack))| Self {
            is_first: number == 0,
            width,
            slack,
        })
    }

    /// Grows with the time that it takes. A narrow round's hardly depends on the size.
    pub fn effort(self, secrets: usize) -> u64 {
        match self.width {
            EVERY_GUESS => (secrets as u64).pow(3) >> (self.slack / 12),
            width => (width * secrets) as u64 * 100_000,
        }
    }
}
