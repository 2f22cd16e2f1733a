use crate::{Game, Record, Seed, Verdict};

/// The rules by which a game is listed, compared and shared. Internal to Sutja's own crates.
pub trait Kept: Game {
    /// Whether reviewing a game that can go on would give away what only a hint may.
    const REVIEW_SPOILS_PLAY: bool = false;
    /// The choices that make one seed deal something else altogether.
    const DEAL_KEYS: &[&str] = &[];
    /// Counts the scales that the coach's ratings have had, so that those of an earlier one are dropped.
    const RATING_SCALE: u8 = 1;

    /// The one figure of a game, such as the guesses used or the points scored.
    fn result(&self) -> u64;

    /// The highest tile's value, in a game with tiles.
    fn highest_tile(&self) -> u64 {
        0
    }

    /// The number that a challenge asks a friend to beat, once there is one.
    fn result_to_beat(&self) -> Option<u64> {
        Some(self.result()).filter(|result| *result > 0)
    }

    /// How this game did against a challenge, once that is settled. A higher result wins.
    fn against_challenge(&self, to_beat: u64) -> Option<Verdict> {
        let verdict = Verdict::by_merit(self.result(), to_beat);
        (self.is_over() || verdict == Verdict::Won).then_some(verdict)
    }

    /// Whether there is a coach for games with this setup.
    fn has_coach(_setup: &Self::Setup) -> bool {
        false
    }

    /// Whether `text` is the other side's turns, in a game for two.
    fn are_rival_turns(_setup: &Self::Setup, _text: &str) -> bool {
        false
    }

    /// For a game with a chosen secret, a seed that lets a link deal it without showing it.
    fn seed_for_link(_record: &Record<Self>) -> Option<Seed> {
        None
    }
}
