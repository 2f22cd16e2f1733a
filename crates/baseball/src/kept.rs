use sutja_kit::{Game, Kept, Outcome, Record, Seed, Verdict};

use crate::{Baseball, Clue, Setup, Turn};

/// What a challenge asks a friend to beat after a game that was not solved.
pub const UNSOLVED: u64 = 0;

#[doc(hidden)]
impl Kept for Baseball {
    const REVIEW_SPOILS_PLAY: bool = true;
    const DEAL_KEYS: &[&str] = &["length"];

    fn result(&self) -> u64 {
        self.turns().len() as u64
    }

    fn result_to_beat(&self) -> Option<u64> {
        match self.outcome() {
            Outcome::Won => Some(self.result()),
            Outcome::Lost => Some(UNSOLVED),
            Outcome::Undecided => None,
        }
    }

    fn against_challenge(&self, to_beat: u64) -> Option<Verdict> {
        // Fewer guesses are better, and `UNSOLVED` is worst.
        let merit = u64::wrapping_neg;
        Some(Verdict::by_merit(
            merit(self.result_to_beat()?),
            merit(to_beat),
        ))
    }

    fn has_coach(_: &Setup) -> bool {
        true
    }

    fn are_rival_turns(setup: &Setup, text: &str) -> bool {
        setup.rules().read_turns(text).is_some()
    }

    fn seed_for_link(record: &Record<Self>) -> Option<Seed> {
        let game = record.game();
        let home_run = Turn::new(game.secret(), Clue::score(game.secret(), game.secret()));
        // From the start time, so that a secret does not always get the same seed.
        let first = record.started().unix_millis() as u64;
        game.rules().seed_dealing(&[home_run], first)
    }
}
