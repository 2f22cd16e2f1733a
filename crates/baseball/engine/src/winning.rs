//! How many secrets of a set can be found before the tries or the outs run out.

use borsh::{BorshDeserialize, BorshSerialize};

use crate::Limits;
use crate::codes::{Code, branches};
use crate::kernel::{MAX_PARTS, Splitter};
use crate::search::{NO_LIMIT, Tables};

/// With up to this many tries left, a search runs to its end.
const ALWAYS_EXACT: u8 = 3;
/// The work that one search may do with more.
const BUDGET: u64 = 4_000_000;
/// How many possible secrets are compared for a set's first guess.
const SAMPLED: usize = 16;

/// The chance of winning within the limits, if every possible secret is as likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Chance {
    /// How many of the secrets are found in time.
    pub wins: u32,
    /// How many are possible.
    pub secrets: u32,
    /// Whether no strategy finds more. Otherwise one finds this many, and the best may find more.
    pub exact: bool,
}

impl Chance {
    /// From 0 to 1.
    pub fn share(self) -> f64 {
        f64::from(self.wins) / f64::from(self.secrets)
    }

    /// Whether every secret is found in time.
    pub fn is_sure(self) -> bool {
        self.wins == self.secrets
    }
}

/// The chance of the best strategy that begins with `guess`.
pub fn chance_after(tables: &Tables, set: &[Code], guess: Code, limits: Limits) -> Chance {
    let mut search = WinSearch::new(tables, limits);
    let wins = search.first(&mut Splitter::new(&tables.codes, set), guess, limits);
    search.chance(set, wins)
}

/// The best chance, and one of each kind of guess that has it, unless `favourite` does.
pub fn best_chance(
    tables: &Tables,
    set: &[Code],
    favourite: Code,
    limits: Limits,
) -> (Chance, Vec<Code>) {
    let mut search = WinSearch::new(tables, limits);
    let splitter = &mut Splitter::new(&tables.codes, set);
    let mut best = search.first(splitter, favourite, limits);
    let mut better = Vec::new();
    if best < search.ceiling(set.len(), limits) {
        for prospect in tables.prospects(set, NO_LIMIT, &mut search.work) {
            if search.gave_up() {
                break;
            }
            let to_beat = best - u32::from(!better.is_empty());
            let wins = search.after(splitter, prospect.guess, limits, to_beat);
            if wins > best {
                best = wins;
                better.clear();
            }
            if wins > to_beat {
                better.push(prospect.guess);
            }
        }
    }
    (search.chance(set, best), better)
}

/// Branch and bound. Each method that takes a number `to_beat` gives that back if it finds no more.
///
/// Past its budget it tries one guess for each set, so that what it finds can still be won.
struct WinSearch<'a> {
    tables: &'a Tables,
    work: u64,
    budget: u64,
}

impl<'a> WinSearch<'a> {
    fn new(tables: &'a Tables, limits: Limits) -> Self {
        Self {
            tables,
            work: 0,
            budget: if limits.tries <= ALWAYS_EXACT {
                u64::MAX
            } else {
                BUDGET
            },
        }
    }

    fn gave_up(&self) -> bool {
        self.work > self.budget
    }

    fn chance(&self, set: &[Code], wins: u32) -> Chance {
        let secrets = set.len() as u32;
        Chance {
            wins,
            secrets,
            exact: wins == secrets || !self.gave_up(),
        }
    }

    /// The wins among `size` secrets if every guess could hit one and split the rest in every way.
    fn ceiling(&self, size: usize, limits: Limits) -> u32 {
        if limits.are_reached() {
            return 0;
        }
        let branches = branches(self.tables.codes.pool.length());
        let mut reach = 1;
        for _ in 1..limits.tries {
            if reach >= size {
                break;
            }
            reach = 1 + branches * reach;
        }
        reach.min(size) as u32
    }

    /// The wins of a guess that nothing is known about.
    fn first(&mut self, splitter: &mut Splitter, guess: Code, limits: Limits) -> u32 {
        match limits {
            Limits::NONE => splitter.set.len() as u32,
            _ if limits.are_reached() => 0,
            _ => self.after(splitter, guess, limits, 0),
        }
    }

    fn wins(&mut self, set: &[Code], limits: Limits, to_beat: u32) -> u32 {
        let tables = self.tables;
        let ceiling = self.ceiling(set.len(), limits);
        if ceiling <= to_beat.max(1) {
            return ceiling.max(to_beat);
        }
        if limits.tries == 2 {
            let query = tables.query(set, to_beat);
            return (tables.kernel).most_clues(query, limits.out_loses(), &mut self.work);
        }
        // With tries to spare, a fair guess wins them all, and no other has to be scored.
        let splitter = &mut Splitter::new(&tables.codes, set);
        let fair = self.fair_guess(splitter);
        let mut best = self.after(splitter, fair, limits, to_beat);
        if best < ceiling && !self.gave_up() {
            for prospect in tables.prospects(set, NO_LIMIT, &mut self.work) {
                best = self.after(splitter, prospect.guess, limits, best);
                if best == ceiling || self.gave_up() {
                    break;
                }
            }
        }
        best
    }

    fn after(&mut self, splitter: &mut Splitter, guess: Code, limits: Limits, to_beat: u32) -> u32 {
        let sizes = self.split(splitter, guess);
        // The first part is the out.
        let limits = |part: usize| limits.after(part == 0);
        let ceilings: [u32; MAX_PARTS] =
            std::array::from_fn(|part| self.ceiling(sizes[part], limits(part)));
        let hit = splitter.set.len() - sizes.iter().sum::<usize>();
        let mut most = hit as u32 + ceilings.iter().sum::<u32>();
        if most <= to_beat {
            return to_beat;
        }
        // The large parts fall furthest below their ceilings.
        let mut parts: [usize; MAX_PARTS] = std::array::from_fn(|part| part);
        parts.sort_by_key(|&part| std::cmp::Reverse(ceilings[part]));
        let mut secrets = Vec::with_capacity(splitter.set.len());
        for part in parts.into_iter().take_while(|&part| ceilings[part] > 1) {
            secrets.clear();
            splitter.collect(part, &mut secrets);
            let others = most - ceilings[part];
            most = others + self.wins(&secrets, limits(part), to_beat.saturating_sub(others));
            if most <= to_beat {
                break;
            }
        }
        most
    }

    /// Of a few possible secrets, the one whose parts cost least by their sizes.
    fn fair_guess(&mut self, splitter: &mut Splitter) -> Code {
        let set = splitter.set;
        let costs = &self.tables.costs;
        let sample = set.iter().step_by(set.len().div_ceil(SAMPLED));
        let cost = |&&guess: &&Code| -> u32 {
            let sizes = self.split(splitter, guess);
            sizes.iter().map(|&size| costs[size]).sum()
        };
        *sample.min_by_key(cost).unwrap_or(&set[0])
    }

    fn split(&mut self, splitter: &mut Splitter, guess: Code) -> [usize; MAX_PARTS] {
        (self.tables.kernel).split(&self.tables.codes, splitter, guess);
        self.work += 30 + splitter.set.len() as u64 / 2;
        splitter.sizes.map(usize::from)
    }
}
