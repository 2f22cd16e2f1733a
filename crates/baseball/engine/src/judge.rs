//! Values guesses from the book, by search or by estimate, whichever is the best to be had in time.

use sutja_baseball::Pool;

use crate::book;
use crate::codes::{Code, Codes};
use crate::estimate::COST_UNIT;
use crate::kernel::Guesses;
use crate::search::{Choice, Memo, NO_LIMIT, Search, Tables};

/// Up to this length every search runs to its end.
const ALWAYS_EXACT: usize = 4;
/// The work that one search may do at a greater length.
pub const BUDGET: u64 = 6_000_000;
/// More secrets than this have no chance of fitting the budget.
const MOST_SEARCHED: usize = 400;

/// 4 MB.
pub const MEMO_BITS: u32 = 18;

/// The best guess that was found.
#[derive(Clone, Copy)]
pub struct Assessment {
    pub choice: Choice,
    pub exact: bool,
}

pub struct Judge {
    tables: Tables,
    memo: Memo,
}

impl Judge {
    pub fn new(pool: Pool) -> Self {
        let tables = Tables::new(pool, Guesses::Any);
        Self {
            memo: Memo::new(tables.codes.end(), MEMO_BITS),
            tables,
        }
    }

    pub fn codes(&self) -> &Codes {
        &self.tables.codes
    }

    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    pub fn best(&mut self, set: &[Code]) -> Assessment {
        if let Some(choice) = book::look_up(self.codes(), set) {
            return Assessment {
                choice,
                exact: true,
            };
        }
        let opening = book::opening::look_up(self.codes(), set);
        if let Some(optimal) = opening.filter(|opening| opening.exact) {
            return optimal;
        }
        let searched = self.best_of(set, |_, _| true);
        let searched = searched.expect("guessing a possible secret always tells something");
        opening.filter(|_| !searched.exact).unwrap_or(searched)
    }

    /// `None` if no allowed guess tells anything.
    pub fn best_of(
        &mut self,
        set: &[Code],
        allowed: impl Fn(&Codes, Code) -> bool,
    ) -> Option<Assessment> {
        if let Some(mut search) = self.search(set) {
            let codes = &search.tables().codes;
            let choice = search.choose(set, |guess| allowed(codes, guess));
            let exact = !search.gave_up();
            if exact || choice.is_some() {
                return choice.map(|choice| Assessment { choice, exact });
            }
        }
        let guess = self.likely_best(set, allowed)?;
        let total = self.estimate(set, guess).round() as u32;
        Some(Assessment {
            choice: Choice { guess, total },
            exact: false,
        })
    }

    /// The allowed guess with the lowest estimate, a possible secret if one ties.
    pub fn likely_best(
        &self,
        set: &[Code],
        allowed: impl Fn(&Codes, Code) -> bool,
    ) -> Option<Code> {
        let prospects = self.tables.prospects(set, NO_LIMIT, &mut 0).into_iter();
        let allowed = prospects.filter(|prospect| allowed(self.codes(), prospect.guess));
        let best = allowed.min_by_key(|prospect| (prospect.rank, !prospect.is_possible));
        best.map(|prospect| prospect.guess)
    }

    /// The optimal total of each part that `guess` makes, if they fit the budget.
    pub fn totals(&mut self, set: &[Code], guess: Code) -> Option<Vec<u32>> {
        let mut search = self.search(set)?;
        let codes = &search.tables().codes;
        let total = |part: &Vec<Code>| match book::look_up(codes, part) {
            Some(choice) => choice.total,
            None => search.solve(part, NO_LIMIT),
        };
        let totals = codes.split(set, guess).iter().map(total).collect();
        (!search.gave_up()).then_some(totals)
    }

    /// The total of the strategies that begin with `guess`, going by the sizes of its parts alone.
    pub fn estimate(&self, set: &[Code], guess: Code) -> f64 {
        let parts = self.codes().split(set, guess);
        let costs = parts.iter().map(|part| self.usual_total(part.len()));
        set.len() as f64 + costs.sum::<f64>()
    }

    pub fn usual_total(&self, size: usize) -> f64 {
        f64::from(self.tables.costs[size]) / f64::from(COST_UNIT)
    }

    fn search(&mut self, set: &[Code]) -> Option<Search<'_>> {
        if self.codes().pool.length() <= ALWAYS_EXACT {
            return Some(Search::new(&self.tables, &self.memo));
        }
        // What is remembered saves work, so it would make the result depend on earlier questions.
        self.memo.forget();
        let mut search = Search::new(&self.tables, &self.memo);
        search.budget = BUDGET;
        (set.len() <= MOST_SEARCHED).then_some(search)
    }
}
