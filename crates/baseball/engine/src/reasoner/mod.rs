//! The deductions that a person can make from the rows, with no list of secrets.

mod knowledge;
mod reach;
mod tally;

use borsh::{BorshDeserialize, BorshSerialize};
use sutja_baseball::{Pool, Turn};

pub use self::knowledge::{Fact, Knowledge};
use self::tally::Tally;
pub use self::tally::{Ground, Inference};

/// The kinds of step, the easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deduction {
    /// Bookkeeping: only one place is left for a digit, or only enough digits for the places.
    LastLeft,
    /// None of a row's digits is in.
    Out,
    /// None of a row's digits is at its place.
    OnlyBalls,
    /// None of a row's digits is at another place.
    OnlyStrikes,
    /// A row's hits are all found, or need every digit that it has left.
    AllHits,
    /// The same for its strikes.
    StrikeLeft,
    /// The hits of one or two rows tell how many of the other digits are in.
    Counting,
    /// What differs between two rows explains their results.
    Comparing,
    /// The opposite would lead to a conflict.
    Suppose,
}

impl Deduction {
    /// The easiest first.
    pub const ALL: [Self; 9] = [
        Self::LastLeft,
        Self::Out,
        Self::OnlyBalls,
        Self::OnlyStrikes,
        Self::AllHits,
        Self::StrikeLeft,
        Self::Counting,
        Self::Comparing,
        Self::Suppose,
    ];

    /// For scripts.
    pub fn name(self) -> &'static str {
        match self {
            Self::LastLeft => "last-left",
            Self::Out => "out",
            Self::OnlyBalls => "only-balls",
            Self::OnlyStrikes => "only-strikes",
            Self::AllHits => "all-hits",
            Self::StrikeLeft => "strike-left",
            Self::Counting => "counting",
            Self::Comparing => "comparing",
            Self::Suppose => "suppose",
        }
    }
}

/// A deduction. It follows from its rows and the steps before it.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Step {
    /// One count shows it.
    Direct(Inference),
    /// If `supposed` were true, `chain` would follow, and then `conflict` could not be met.
    Suppose {
        supposed: Fact,
        chain: Vec<Inference>,
        conflict: Inference,
    },
}

impl Step {
    /// Its kind.
    pub fn deduction(&self) -> Deduction {
        match self {
            Self::Direct(inference) => inference.ground.deduction(),
            Self::Suppose { .. } => Deduction::Suppose,
        }
    }

    /// The facts that it adds.
    pub fn proves(&self) -> Knowledge {
        match self {
            Self::Direct(inference) => inference.proves,
            Self::Suppose { supposed, .. } => supposed.opposite().into(),
        }
    }

    /// Whether it reads the turn with this index.
    pub fn uses_row(&self, row: usize) -> bool {
        let mut inferences = self.inferences();
        inferences.any(|inference| inference.ground.rows().any(|used| used == row))
    }

    fn inferences(&self) -> impl Iterator<Item = &Inference> {
        let (chain, last) = match self {
            Self::Direct(inference) => (&[][..], inference),
            Self::Suppose {
                chain, conflict, ..
            } => (&chain[..], conflict),
        };
        chain.iter().chain([last])
    }
}

/// The steps that `turns` allow, each the easiest that there is at its point. They stop short
/// where the turns contradict each other.
pub fn deduce(pool: Pool, turns: &[Turn]) -> Vec<Step> {
    let (steps, known) = all_steps(pool, turns, |_, _, _| true);
    worth_telling(steps, known.settled(), known.settled().spelled_out())
}

/// Only the steps that lead to what is `wanted`.
pub fn explain(pool: Pool, turns: &[Turn], wanted: Knowledge) -> Vec<Step> {
    let (steps, known) = all_steps(pool, turns, |_, _, _| true);
    worth_telling(steps, wanted, known)
}

/// Whether deductions up to `hardest` find the secret, with one supposition at most.
pub(crate) fn solves(pool: Pool, turns: &[Turn], hardest: Deduction) -> bool {
    let tallies = tally::tallies(pool, turns);
    reach::solves(&tallies, tally::ruled_out(pool), hardest)
}

/// How many of the notes' cells those deductions leave unmarked, with no supposing.
pub(crate) fn left_open(pool: Pool, turns: &[Turn], hardest: Deduction) -> usize {
    let known = reach::follow(
        &tally::tallies(pool, turns),
        tally::ruled_out(pool),
        hardest,
    );
    known.map_or(0, |known| known.open().filter(|fact| fact.holds).count())
}

/// The steps to a secret that [`solves`] finds.
pub(crate) fn solution(pool: Pool, turns: &[Turn]) -> Vec<Step> {
    let (steps, known) = all_steps(pool, turns, reach::is_key);
    worth_telling(steps, known.settled(), known)
}

/// Whether a fact is worth supposing, given what is known.
type Promise = fn(&[Tally], Knowledge, Fact) -> bool;

/// Each step with all that it made known, and all that is known in the end.
fn all_steps(pool: Pool, turns: &[Turn], promises: Promise) -> (Vec<(Step, Knowledge)>, Knowledge) {
    let tallies = tally::tallies(pool, turns);
    let mut known = tally::ruled_out(pool);
    let mut steps = Vec::new();
    while let Some(step) = match easiest(&tallies, known) {
        Some(inference) => (!inference.proves.is_empty()).then_some(Step::Direct(inference)),
        None => suppose(&tallies, known, promises),
    } {
        let before = known;
        known = known.and(step.proves()).spelled_out();
        steps.push((step, known.without(before)));
    }
    (steps, known)
}

/// A conflict if there is one, and else the first inference.
fn easiest(tallies: &[Tally], known: Knowledge) -> Option<Inference> {
    let inferences = tallies.iter().filter_map(|tally| tally.infer(known));
    let mut easiest = inferences.min_by_key(|inference| !inference.proves.is_empty())?;
    easiest.given = easiest.given.put_plainly(known);
    Some(easiest)
}

/// The supposition that is the least trouble to refute.
fn suppose(tallies: &[Tally], known: Knowledge, promises: Promise) -> Option<Step> {
    // A few more links that read one row each are easier to follow than a sum over two.
    let simple = tallies.partition_point(|tally| tally.ground.deduction() < Deduction::Counting);
    let refutations = |supposed| {
        let with_all = refute(tallies, known, supposed)?;
        Some((refute(&tallies[..simple], known, supposed).into_iter()).chain([with_all]))
    };
    let suppositions = known.open().filter(|&fact| promises(tallies, known, fact));
    let refuted = suppositions.filter_map(refutations).flatten();
    refuted.min_by_key(trouble)
}

fn trouble(step: &Step) -> usize {
    let by_rows = |link: &Inference| [1, 2, 6][link.ground.rows().count()];
    // Ruling out one place is seldom the end of the matter.
    let is_detour = step.proves().settled().is_empty();
    step.inferences().map(by_rows).sum::<usize>() + 4 * usize::from(is_detour)
}

fn refute(tallies: &[Tally], known: Knowledge, supposed: Fact) -> Option<Step> {
    let mut known = known.and(supposed.into()).spelled_out();
    let mut followed = Vec::new();
    let conflict = loop {
        let inference = easiest(tallies, known)?;
        if inference.proves.is_empty() {
            break inference;
        }
        followed.push((inference, known));
        known = known.and(inference.proves).spelled_out();
    };
    // Backwards from the conflict, only the facts that it rests on are kept.
    let mut needed = conflict.given;
    let mut chain = Vec::new();
    for (inference, before) in followed.into_iter().rev() {
        let mut proves = Knowledge::default();
        for fact in inference.proves.facts().map(Knowledge::from) {
            let met = fact.spelled_out().without(before).shared_with(needed);
            if !met.is_empty() {
                proves = proves.and(fact);
                needed = needed.without(met).and(inference.given);
            }
        }
        if !proves.is_empty() {
            chain.insert(
                0,
                Inference {
                    proves,
                    ..inference
                },
            );
        }
    }
    Some(Step::Suppose {
        supposed,
        chain,
        conflict,
    })
}

/// The steps that lead to what is `needed`, and the direct ones that say more than is `stale`.
fn worth_telling(
    steps: Vec<(Step, Knowledge)>,
    mut needed: Knowledge,
    stale: Knowledge,
) -> Vec<Step> {
    let mut told = Vec::new();
    for (step, learned) in steps.into_iter().rev() {
        let is_direct = matches!(step, Step::Direct(_));
        let says_more = !learned.without(stale).is_empty();
        if !learned.shared_with(needed).is_empty() || is_direct && says_more {
            needed = (step.inferences()).fold(needed, |needed, next| needed.and(next.given));
            told.push(step);
        }
    }
    told.reverse();
    told
}
