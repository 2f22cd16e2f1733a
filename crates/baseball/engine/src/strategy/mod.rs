//! The optimal strategy of a whole game, computed from nothing: the book has no part in it.

mod branch;
mod crew;
mod tree;

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use sutja_baseball::Pool;

use self::branch::Branch;
use self::crew::Crew;
pub use self::tree::Tree;
use crate::codes::Code;
use crate::kernel::Guesses;
use crate::search::{NO_LIMIT, Tables};

/// A way to play that no other beats on average.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    /// How many secrets there are.
    pub secrets: u32,
    /// The guesses that it takes, the winning one included, added up over all secrets.
    pub total: u32,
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

/// Lets another thread watch one search, and stop it.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    planned: AtomicU64,
    stopped: AtomicBool,
}

impl Progress {
    /// Roughly how much is done, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.done.load(Relaxed) as f64 / self.planned.load(Relaxed).max(1) as f64
    }

    /// Makes the search return soon, without a strategy.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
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

    /// Whether [`Self::solve`] could take hours. Five of eight digits still takes seconds.
    pub fn takes_hours(pool: Pool) -> bool {
        pool.length() == 5 && pool.digits().len() >= 9
    }

    pub(crate) fn solve_with(
        tables: &Tables,
        threads: NonZeroUsize,
        progress: &Progress,
    ) -> Option<Self> {
        let all: Vec<Code> = tables.codes.all().collect();
        let crew = Crew::new(tables, threads, &progress.stopped);

        // Symmetry leaves one first guess, or two where 0 may not lead.
        let open = |guess| {
            let parts = tables.codes.split(&all, guess).into_iter();
            let branches: Vec<_> = parts.map(|part| Branch::new(tables, part)).collect();
            (guess, branches)
        };
        let prospects = tables.prospects(&all, NO_LIMIT, &mut 0);
        let openings: Vec<_> = prospects.iter().map(|first| open(first.guess)).collect();
        let branches = openings.iter().flat_map(|(_, branches)| branches);
        settle(branches.collect(), &crew, progress)?;

        let total = |branches: &[Branch]| {
            all.len() as u32
                + branches
                    .iter()
                    .map(|branch| branch.best().total)
                    .sum::<u32>()
        };
        let (guess, branches) = openings
            .iter()
            .min_by_key(|(_, branches)| total(branches))?;
        let grow = crew.map(branches, |search, branch| {
            let tree = Tree::grow(search, &branch.set, branch.best().guess)?;
            Some((tree::clue(&tables.codes, *guess, &branch.set), tree))
        });
        Some(Self {
            secrets: all.len() as u32,
            total: total(branches),
            tree: Tree::new(tables.codes.guess(*guess), grow?),
        })
    }
}

/// Tries every second guess of every branch. One of them is a thread's unit of work.
fn settle(mut branches: Vec<&Branch>, crew: &Crew, progress: &Progress) -> Option<()> {
    // Each branch's likely best guess goes first, so that the rest have a total to beat. The
    // small branches go last, so that the threads end together.
    branches.sort_by_key(|branch| std::cmp::Reverse(branch.set.len()));
    let firsts = branches.iter().map(|&branch| (branch, 0));
    let rests = branches
        .iter()
        .flat_map(|&branch| (1..branch.guesses()).map(move |index| (branch, index)));
    let tasks: Vec<_> = firsts.chain(rests).collect();

    let planned = tasks.iter().map(|&(branch, index)| branch.effort(index));
    progress.planned.store(planned.sum(), Relaxed);
    let tried = crew.map(&tasks, |search, &(branch, index)| {
        branch.try_guess(search, index)?;
        Some(progress.done.fetch_add(branch.effort(index), Relaxed))
    });
    tried.map(drop)
}
