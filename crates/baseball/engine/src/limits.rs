use borsh::{BorshDeserialize, BorshSerialize};
use sutja_baseball::{OUTS_THAT_LOSE, Rules, Turn};

/// How the next guess could lose the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Limits {
    /// Anything but a home run loses.
    pub last_try: bool,
    /// An out loses.
    pub two_outs: bool,
}

impl Limits {
    /// For a game that cannot be lost.
    pub const NONE: Self = Self {
        last_try: false,
        two_outs: false,
    };

    /// The limits on the guess that follows `turns`.
    pub fn new(rules: &Rules, turns: &[Turn]) -> Self {
        let outs = turns.iter().filter(|turn| turn.clue.is_out()).count();
        Self {
            last_try: turns.len() + 1 == rules.tries(),
            two_outs: rules.three_outs_lose() && outs + 1 == OUTS_THAT_LOSE,
        }
    }
}

/// Which guesses a hint was chosen from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Constraint {
    /// All of them.
    Free,
    /// The possible secrets, because nothing else can win on the last try.
    LastTry,
    /// Those that cannot be a third out.
    AvoidsThirdOut,
}
