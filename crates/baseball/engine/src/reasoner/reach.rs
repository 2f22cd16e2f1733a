//! How far each kind of deduction gets. Unlike the steps, this does not depend on their order.

use super::tally::Tally;
use super::{Deduction, Fact, Knowledge};

/// Whether deductions up to `hardest` get from `known` to the secret, with one supposition at most.
pub(super) fn solves(tallies: &[Tally], known: Knowledge, hardest: Deduction) -> bool {
    follow(tallies, known, hardest).is_some_and(|known| {
        let mut open = known.open().peekable();
        open.peek().is_none()
            || hardest == Deduction::Suppose && open.any(|fact| is_key(tallies, known, fact))
    })
}

/// Whether single rows refute `supposed`, and the rest then follows with no more supposing.
pub(super) fn is_key(tallies: &[Tally], known: Knowledge, supposed: Fact) -> bool {
    let with = |fact: Fact| known.and(fact.into()).spelled_out();
    follow(tallies, with(supposed), Deduction::StrikeLeft).is_none()
        && solves(tallies, with(supposed.opposite()), Deduction::Comparing)
}

/// All that follows from `known`, unless it leads to a conflict.
pub(super) fn follow(
    tallies: &[Tally],
    mut known: Knowledge,
    hardest: Deduction,
) -> Option<Knowledge> {
    let is_allowed = |tally: &&Tally| tally.ground.deduction() <= hardest;
    loop {
        let before = known;
        for tally in tallies.iter().take_while(is_allowed) {
            match tally.infer(known) {
                Some(conflict) if conflict.proves.is_empty() => return None,
                Some(inference) => known = known.and(inference.proves).spelled_out(),
                None => {}
            }
        }
        if known == before {
            return Some(known);
        }
    }
}
