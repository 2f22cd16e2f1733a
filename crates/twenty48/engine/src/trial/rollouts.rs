//! Whether the better move really does better, for a player that the model has not seen.

use std::cmp::Ordering;
use std::fmt;

use sutja_kit::Grade;

use super::players::{Script, corner_move};
use super::seeded_games;
use crate::coach::{Coach, Goal};
use crate::estimate::Estimate;
use crate::grid::{Grid, Slides};
use crate::random::Random;
use crate::ranks::Ranks;

/// So that the sample comes from many games and from all their stages.
const MOST_FROM_A_GAME: usize = 3;

/// For each move, the points of chance that it cost by the coach and in the rollouts.
pub struct Rollouts(Vec<[f64; 2]>);

/// Takes `moves` of one grade from the careless player's games. After each, and after the better
/// move, the corner player goes for the goal `pairs` times with the same dice. It sees a sure win
/// through, which its own rule would not.
pub fn roll_out(grade: Grade, moves: usize, pairs: u64, seed: &str) -> Rollouts {
    let mut coach = Coach::default();
    let mut costs = Vec::new();
    for game in seeded_games(Script::Careless, seed) {
        let judged = game
            .turns()
            .filter_map(|turn| Some((Ranks::of(&turn.0)?, coach.judge(&turn)?)));
        let graded: Vec<_> = judged
            .filter(|(_, judged)| judged.prospect.grade == grade)
            .collect();
        for (before, judged) in graded
            .iter()
            .step_by(graded.len().div_ceil(MOST_FROM_A_GAME).max(1))
        {
            let Some(goal) = judged.advice.goal else {
                continue;
            };
            let slid = Slides::get().of(before.downgraded());
            let [better, worse] = [judged.best(), judged.played].map(|way| {
                if judged
                    .advice
                    .of(way)
                    .is_some_and(|prospect| prospect.sure_within.is_some())
                {
                    return pairs as f64;
                }
                let dice = (0..pairs).map(|pair| Random::new(&[costs.len() as u64, pair]));
                dice.filter_map(|dice| reach(slid[way as usize], goal, dice))
                    .count() as f64
            });
            costs.push([
                100.0 * f64::from(judged.cost()),
                100.0 * (better - worse) / pairs as f64,
            ]);
            if costs.len() == moves {
                return Rollouts(costs);
            }
        }
    }
    Rollouts(costs)
}

fn reach(mut slid: Grid, goal: Goal, mut dice: Random) -> Option<()> {
    while !goal.is_on(slid) {
        let grid = slid.with_new_tile(dice.next());
        slid = Slides::get().of(grid)[corner_move(grid)? as usize];
    }
    Some(())
}

impl Rollouts {
    /// The moves after which the better move won more often, or as often, or less.
    pub fn count(&self, better_won: Ordering) -> usize {
        self.0
            .iter()
            .filter(|[_, found]| found.total_cmp(&0.0) == better_won)
            .count()
    }
}

impl fmt::Display for Rollouts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [more, same, less] =
            [Ordering::Greater, Ordering::Equal, Ordering::Less].map(|order| self.count(order));
        let [claimed, found] =
            [0, 1].map(|which| Estimate::of(self.0.iter().map(move |costs| costs[which])));
        write!(
            f,
            "The better move won more often in {more}, as often in {same}, and less often in {less}.\n\
             Mean cost in points: {claimed:.1} by the coach, {found:.1} in the rollouts"
        )
    }
}
