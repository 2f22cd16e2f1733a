//! The optimal strategy of a whole game, computed from nothing: the book has no part in it.

mod branch;
mod crew;
mod progress;
mod round;
mod tree;

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use sutja_baseball::Pool;

use self::branch::Branch;
use self::crew::Crew;
pub use self::progress::{Bounds, Progress};
use self::round::Round;
pub use self::tree::Tree;
use crate::codes::Code;
use crate::kernel::Guesses;
use crate::search::{NO_LIMIT, Proofs, Search, Tables};

/// A way to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    /// How many secrets there are.
    pub secrets: u32,
    /// The guesses that it takes, the winning one included, added up over all secrets.
    pub total: u32,
    /// No strategy totals less. It is below `total` only if the search was cut short.
    pub floor: u32,
    /// What to guess after each clue.
    pub tree: Tree,
}

/// How to search.
#[derive(Clone, Copy, Debug)]
pub struct Method {
    /// Which guesses the strategy may play.
    pub guesses: Guesses,
    /// The strategy is the same on any number.
    pub threads: NonZeroUsize,
}

impl Default for Method {
    fn default() -> Self {
        Self {
            guesses: Guesses::Any,
            threads: NonZeroUsize::MIN,
        }
    }
}

impl Strategy {
    /// The optimal strategy, unless `progress` is stopped first.
    ///
    /// ```
    /// use sutja_baseball_engine::{Method, Pool, Progress, Strategy};
    ///
    /// let pool = Pool::new(3, 1..=9, true).expect("there are three digits");
    /// let strategy = Strategy::solve(pool, Method::default(), &Progress::default());
    /// assert_eq!(strategy.map(|strategy| strategy.total), Some(2337));
    /// ```
    pub fn solve(pool: Pool, method: Method, progress: &Progress) -> Option<Self> {
        Self::solve_with(&Tables::new(pool, method.guesses), method.threads, progress)
    }

    /// Whether [`Self::solve`] takes minutes or more. Five of eight digits still takes seconds.
    pub fn takes_long(pool: Pool) -> bool {
        pool.length() == 5 && pool.digits().len() >= 9
    }

    pub(crate) fn solve_with(
        tables: &Tables,
        threads: NonZeroUsize,
        progress: &Progress,
    ) -> Option<Self> {
        let crew = Crew::new(tables, threads, &progress.proofs);
        let openings = progress.openings.get_or_init(|| Opening::all(tables));
        let tasks = tasks(openings);
        let (first, later) = tasks.split_at(tasks.partition_point(|task| task.round.is_first));
        let run = |search: &mut Search, task: &Task| {
            task.branch.try_guess(search, task.index, task.round)
        };
        crew.map(first, &progress.is_stopped, run)?;
        if crew.map(later, &progress.has_enough, run).is_none() {
            // What is left may be in the checkpoint, or too quick to have been put there.
            crew.map(later, &progress.is_stopped, |search, task| {
                search.budget = search.work + Proofs::SLOW;
                run(search, task);
                Some(())
            });
        }

        let opening = openings.iter().min_by_key(|opening| opening.best())?;
        let next = crew.map(&opening.branches, &progress.is_stopped, |search, branch| {
            let best = branch.best();
            search.width = best.width;
            let tree = Tree::grow(search, &branch.set, best.guess)?;
            Some((tree::clue(&tables.codes, opening.guess, &branch.set), tree))
        });
        Some(Self {
            secrets: opening.secrets,
            total: opening.best(),
            floor: progress.bounds()?.floor,
            tree: Tree::new(tables.codes.guess(opening.guess), next?),
        })
    }
}

/// A first guess.
struct Opening {
    guess: Code,
    secrets: u32,
    branches: Vec<Branch>,
}

impl Opening {
    /// Symmetry leaves one, or two where 0 may not lead.
    fn all(tables: &Tables) -> Vec<Self> {
        let all: Vec<Code> = tables.codes.all().collect();
        let open = |guess| {
            let parts = tables.codes.split(&all, guess).into_iter();
            Self {
                guess,
                secrets: all.len() as u32,
                branches: parts.map(|part| Branch::new(tables, part)).collect(),
            }
        };
        let prospects = tables.prospects(&all, NO_LIMIT, &mut 0);
        prospects.iter().map(|first| open(first.guess)).collect()
    }

    fn best(&self) -> u32 {
        let totals = self.branches.iter().map(|branch| branch.best().total);
        self.secrets + totals.sum::<u32>()
    }

    fn floor(&self) -> u32 {
        self.secrets + self.branches.iter().map(Branch::floor).sum::<u32>()
    }
}

/// A thread's unit of work: one second guess, in one round.
struct Task<'a> {
    branch: &'a Branch,
    index: usize,
    round: Round,
}

fn tasks(openings: &[Opening]) -> Vec<Task<'_>> {
    let mut tasks = Vec::new();
    for branch in openings.iter().flat_map(|opening| &opening.branches) {
        for round in Round::all(branch.set.len()) {
            let indices = 0..branch.guesses().min(round.width.saturating_mul(2));
            tasks.extend(indices.map(|index| Task {
                branch,
                index,
                round,
            }));
        }
    }
    tasks.sort_by_key(
        |&Task {
             branch,
             index,
             round,
         }| {
            if round.is_first {
                // Each branch's likely best guess goes first, so that the rest have a total to beat.
                // The small branches go last, so that the threads end together.
                (u64::from(index > 0), Reverse(branch.set.len()))
            } else {
                (2 + round.effort(branch.set.len()), Reverse(0))
            }
        },
    );
    tasks
}
