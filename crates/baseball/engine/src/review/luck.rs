//! Where a game's luck stands among the clues that could have come.

/// Guesses are counted in steps of this fraction.
const STEPS: f64 = 100.0;

/// A clue that a guess could have had.
pub(super) struct PossibleClue {
    /// How many secrets give it.
    pub secrets: usize,
    /// The guesses to be expected after it.
    pub to_go: f64,
    pub came: bool,
}

/// Draws a clue for each guess anew, from the secrets that were possible before it. The
/// percentile is the share of such games that leave more guesses to go in all, and half of those
/// that leave as many.
pub(super) fn percentile(guesses: &[Vec<PossibleClue>]) -> u8 {
    let steps = |branch: &PossibleClue| (branch.to_go * STEPS).round() as usize;
    let mut shares = vec![1.0];
    let mut own = 0;
    for branches in guesses {
        let secrets: usize = branches.iter().map(|branch| branch.secrets).sum();
        let mut next = vec![0.0; shares.len() + branches.iter().map(steps).max().unwrap_or(0)];
        for branch in branches {
            let chance = branch.secrets as f64 / secrets as f64;
            for (sum, share) in next[steps(branch)..].iter_mut().zip(&shares) {
                *sum += chance * share;
            }
            own += if branch.came { steps(branch) } else { 0 };
        }
        shares = next;
    }
    let beaten = shares[own..].iter().sum::<f64>() - shares[own] / 2.0;
    ((100.0 * beaten).round() as u8).clamp(1, 99)
}
