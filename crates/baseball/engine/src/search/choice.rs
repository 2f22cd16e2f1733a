//! Naming the best guess, where the rest of the search only needs its total.

use super::{EXACT, NO_LIMIT, Search, Trial};
use crate::codes::Code;
use crate::kernel::{FEW, Prospect};

/// A guess, and the optimal total of the strategies that begin with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub guess: Code,
    pub total: u32,
}

impl Search<'_> {
    /// The best of the `allowed` guesses that tell something. Ties go to a possible secret and
    /// then to the earlier prospect, whatever is remembered. A search that gives up returns the
    /// best that it has solved.
    pub fn choose(&mut self, set: &[Code], allowed: impl Fn(Code) -> bool) -> Option<Choice> {
        let known = match set.len() {
            ..=FEW => Some(self.solve(set, NO_LIMIT)),
            _ => (self.memo.get(self.memo.key(set)))
                .filter(|bound| bound.depth == EXACT)
                .map(|bound| bound.total),
        };
        let optimal = known.and_then(|total| self.choose_within(set, &allowed, total, total + 1));
        optimal.or_else(|| self.choose_within(set, &allowed, 0, NO_LIMIT))
    }

    /// The first prospect that reaches `total`, which is the set's optimal one. It is quicker
    /// than [`Self::choose`], which also looks for a possible secret that ties.
    pub fn first_reaching(&mut self, set: &[Code], total: u32) -> Option<Code> {
        let mut trial = Trial::new(self.tables, set);
        let prospects = self.prospects(self.tables.query(set, total + 1));
        let mut guesses = prospects.into_iter().map(|prospect| prospect.guess);
        let first = guesses.find(|&guess| trial.bound(self, guess, total + 1, EXACT) <= total);
        if self.gave_up() { None } else { first }
    }

    fn choose_within(
        &mut self,
        set: &[Code],
        allowed: &dyn Fn(Code) -> bool,
        floor: u32,
        limit: u32,
    ) -> Option<Choice> {
        let mut best: Option<(Prospect, u32)> = None;
        let mut trial = Trial::new(self.tables, set);
        for prospect in self.tables.prospects(set, limit, &mut self.work) {
            let limit = best.map_or(limit, |(best, total)| {
                total + u32::from(prospect.is_possible && !best.is_possible)
            });
            if prospect.floor.max(floor) >= limit || !allowed(prospect.guess) {
                continue;
            }
            let total = trial.bound(self, prospect.guess, limit, EXACT);
            if self.gave_up() {
                break;
            }
            if total < limit {
                best = Some((prospect, total));
            }
        }
        best.map(|(Prospect { guess, .. }, total)| Choice { guess, total })
    }
}
