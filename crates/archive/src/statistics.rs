use std::collections::BTreeMap;

use sutja_kit::{Moment, Outcome};

use crate::{AnySetup, Rating, Summary};

/// Games that can be compared: the same game and rules, all with help or all without.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category {
    pub rules: AnySetup,
    pub aided: bool,
}

impl Category {
    pub fn of(summary: &Summary) -> Self {
        Self {
            rules: summary.rules.clone(),
            aided: summary.is_aided(),
        }
    }

    pub fn holds(&self, summary: &Summary) -> bool {
        self.rules == summary.rules && self.aided == summary.is_aided() && summary.is_counted()
    }
}

/// The figures of one [`Category`].
#[derive(Debug, Default, PartialEq)]
pub struct Statistics {
    /// When each finished or abandoned game began, and its result, the oldest first.
    pub results: Vec<(Moment, u64)>,
    /// The same for the rating of those that the coach has reviewed.
    pub ratings: Vec<(Moment, u64)>,
    /// How many games were won with each result.
    pub wins: BTreeMap<u64, usize>,
    /// How many games had each highest tile.
    pub highest_tiles: BTreeMap<u64, usize>,
    pub abandoned: usize,
    /// The highest result and tile, counting games under way too.
    pub highest_result: u64,
    pub highest_tile: u64,
}

impl Statistics {
    /// `games` pairs each summary with whether its game is under way. Default rules come first.
    pub fn by_category<'a>(
        games: impl Iterator<Item = (&'a Summary, bool)>,
    ) -> Vec<(Category, Self)> {
        let mut all = Vec::<(Category, Self)>::new();
        for (summary, under_way) in games.filter(|(summary, _)| summary.is_counted()) {
            let known = all.iter().position(|(category, _)| category.holds(summary));
            let place = known.unwrap_or_else(|| {
                all.push((Category::of(summary), Self::default()));
                all.len() - 1
            });
            all[place].1.add(summary, under_way);
        }
        all.sort_by_cached_key(|(category, _)| {
            (category.rules.query().to_string(), category.aided)
        });
        for (_, statistics) in &mut all {
            statistics.results.sort_unstable();
            statistics.ratings.sort_unstable();
        }
        all
    }

    fn add(&mut self, summary: &Summary, under_way: bool) {
        self.highest_result = self.highest_result.max(summary.result);
        self.highest_tile = self.highest_tile.max(summary.highest_tile);
        if under_way {
            return;
        }
        self.results.push((summary.started, summary.result));
        let rated = |rating: &Rating| (summary.started, rating.value.into());
        self.ratings.extend(summary.rating.as_ref().map(rated));
        *self.highest_tiles.entry(summary.highest_tile).or_default() += 1;
        match summary.outcome {
            Outcome::Won => *self.wins.entry(summary.result).or_default() += 1,
            Outcome::Undecided => self.abandoned += 1,
            Outcome::Lost => {}
        }
    }

    pub fn played(&self) -> usize {
        self.results.len()
    }

    pub fn won(&self) -> usize {
        self.wins.values().sum()
    }
}
