use borsh::{BorshDeserialize, BorshSerialize};
use sutja_baseball::{OUTS_THAT_LOSE, Rules, Turn};

/// How far a game is from being lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Limits {
    /// The guesses that are left.
    pub tries: u8,
    /// How many more outs lose the game.
    pub outs: u8,
}

impl Limits {
    /// For a game that cannot be lost.
    pub const NONE: Self = Self {
        tries: u8::MAX,
        outs: u8::MAX,
    };

    /// The limits after `turns`.
    pub fn new(rules: &Rules, turns: &[Turn]) -> Self {
        let outs = turns.iter().filter(|turn| turn.clue.is_out()).count();
        Self {
            tries: rules.tries().saturating_sub(turns.len()) as u8,
            outs: if rules.three_outs_lose() {
                OUTS_THAT_LOSE.saturating_sub(outs) as u8
            } else {
                Self::NONE.outs
            },
        }
    }

    /// Whether no guess may follow.
    pub fn are_reached(self) -> bool {
        self.tries == 0 || self.outs == 0
    }

    pub(crate) fn is_last_try(self) -> bool {
        self.tries == 1
    }

    pub(crate) fn out_loses(self) -> bool {
        self.outs == 1
    }

    /// The limits after a guess that missed.
    pub(crate) fn after(self, was_out: bool) -> Self {
        Self {
            tries: self.tries.saturating_sub(1),
            outs: self.outs.saturating_sub(was_out.into()),
        }
    }
}

/// What the limits did to a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Constraint {
    /// Nothing: it is the guess that leaves the fewest to be expected.
    Free,
    /// It is a possible secret, because nothing else can win on the last try.
    LastTry,
    /// It cannot be a third out.
    AvoidsThirdOut,
    /// It wins more often than the guess that leaves the fewest to be expected.
    WinsMore,
}
