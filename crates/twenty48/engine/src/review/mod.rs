//! A whole game, judged move by move.

mod judgement;
mod moment;
mod story;

use sutja_kit::Grade;

pub use self::judgement::{Judgement, Move, moves_of};
pub use self::moment::{Exile, KeyMoment, MomentKind};
pub use self::story::Sentence;
use crate::coach::{Goal, Pattern};

/// Where a random mover would lose less in all, the model's own errors decide the accuracy.
const TELLING_LOSSES: f64 = 0.5;

/// An inaccuracy that cost less lies too near to a good move to be asked again.
const CLEAR_COST: f32 = 0.08;

/// Moves are counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub moves: Vec<Judgement>,
    /// 0 is a random mover on the same boards, and 100 the coach.
    pub accuracy: u8,
    /// Whether enough was at stake for the accuracy to mean something.
    pub is_telling: bool,
    /// The few moves that mattered most, for worse or better, in the order of play.
    pub moments: Vec<KeyMoment>,
}

impl Review {
    pub fn new(moves: Vec<Judgement>) -> Self {
        let mut lost = 0.0;
        let mut lost_at_random = 0.0;
        for judged in &moves {
            let losses = || judged.advice.moves().map(|(_, prospect)| prospect.loss);
            lost += f64::from(judged.prospect.loss);
            lost_at_random += f64::from(losses().sum::<f32>() / losses().count() as f32);
        }
        let share = if lost > 0.0 {
            lost / lost_at_random
        } else {
            0.0
        };
        let mut review = Self {
            moves,
            // The cast holds a player who did worse than chance at 0.
            accuracy: (100.0 * (1.0 - share) + 0.5) as u8,
            is_telling: lost_at_random >= TELLING_LOSSES,
            moments: Vec::new(),
        };
        review.moments = moment::choose(&review.moves, Pattern::costliest(&review.costs()));
        review
    }

    pub fn moment_at(&self, place: usize) -> Option<KeyMoment> {
        self.moments
            .iter()
            .copied()
            .find(|moment| moment.place == place)
    }

    /// The highest goal that was made, and the move that made it.
    pub fn goal_made(&self) -> Option<(Goal, usize)> {
        let mut places = (0..self.moves.len()).rev();
        places.find_map(|place| Some((self.moves[place].goal_made()?, place)))
    }

    /// Of the moments that `count` and at which something went wrong, the one that cost most.
    pub fn worst_moment(&self, counts: impl Fn(&KeyMoment) -> bool) -> Option<KeyMoment> {
        let all = self.moments.iter().copied();
        let bad = all.filter(|moment| moment.kind != MomentKind::Find && counts(moment));
        bad.max_by(|a, b| a.stake.total_cmp(&b.stake))
    }

    /// The moments with a clear answer: the move had a fault that a player can see, and cost enough.
    pub fn clear_mistakes(&self) -> impl Iterator<Item = usize> {
        let places = self.moments.iter().map(|moment| moment.place);
        places.filter(|&place| {
            let judged = &self.moves[place];
            (judged.prospect.grade >= Grade::Mistake || judged.cost() >= CLEAR_COST)
                && judged.drawback().is_some()
        })
    }

    /// The points of chance that each of `Pattern::ALL` cost, in the moves that were marked down.
    /// A sure win that was missed cost nothing if the goal was made after all.
    pub fn costs(&self) -> Vec<u16> {
        let made = self.goal_made().map(|(goal, _)| goal);
        let mut costs = [0.0; Pattern::ALL.len()];
        for judged in &self.moves {
            if let Some(pattern) = judged.pattern()
                && (pattern != Pattern::WinMissed || judged.advice.goal > made)
            {
                costs[pattern as usize] += judged.cost();
            }
        }
        costs.map(|cost| (100.0 * cost + 0.5) as u16).into()
    }
}
