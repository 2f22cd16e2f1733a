//! How the four directions compare.

use std::cmp::Reverse;

use borsh::{BorshDeserialize, BorshSerialize};
use sutja_kit::Grade;
use sutja_twenty48::Direction;

use super::{Drawback, Goal};
use crate::endgame::{Endgame, Exact};
use crate::ranks::Ranks;

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Advice {
    /// `None` from an 8192 on.
    pub goal: Option<Goal>,
    /// `None` if nothing moves. Of several sure moves it is the quickest.
    pub best: Option<Direction>,
    prospects: [Option<Prospect>; 4],
    /// `None` unless the board has a chain of eight tiles or more, perhaps with gaps.
    pub endgame: Option<Endgame>,
}

/// What one legal move leads to.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Prospect {
    /// From 0 to 1: the chance of the goal. With no goal, the engine's value out of its horizon.
    pub outlook: f32,
    /// The part of the best move's outlook that this one gives up, from 0 to 1.
    pub loss: f32,
    pub grade: Grade,
    /// In how many moves, this one included, the goal is made whatever tiles come.
    pub sure_within: Option<u8>,
    /// What a player can see is worse about it than about the best move.
    pub drawback: Option<Drawback>,
}

/// The ways to earn a grade: the least part of the outlook that is lost, and the least points of it.
type Scale = &'static [(Grade, f32, f32)];

const PERSONS: Scale = &[
    (Grade::Blunder, 0.45, 0.34),
    (Grade::Blunder, 0.85, 0.15),
    (Grade::Mistake, 0.2, 0.14),
    (Grade::Mistake, 0.7, 0.06),
    (Grade::Inaccuracy, 0.08, 0.04),
];
/// The engine recovers from nearly anything, so a small loss of its own is a large one for a person.
const ENGINES: Scale = &[
    (Grade::Blunder, 0.1, 0.03),
    (Grade::Mistake, 0.02, 0.01),
    (Grade::Inaccuracy, 0.005, 0.002),
];

/// The grade of coming to `outlook` where `best` could be had.
pub(crate) fn grade(goal: Option<Goal>, best: f32, outlook: f32) -> Grade {
    let cost = best - outlook;
    let scale = if goal.is_some() { PERSONS } else { ENGINES };
    match scale
        .iter()
        .find(|(_, part, points)| cost >= part * best && cost >= *points)
    {
        _ if cost <= 0.0 => Grade::Best,
        Some((grade, ..)) => *grade,
        None => Grade::Good,
    }
}

impl Advice {
    /// From each legal direction's outlook, and the moves in which it is sure of the goal.
    pub(super) fn new(
        board: Ranks,
        goal: Option<Goal>,
        moves: [Option<(f32, Option<u8>)>; 4],
    ) -> Self {
        let merit = |way: Direction| {
            moves[way as usize].map(|(outlook, sure)| (outlook, sure.map(Reverse)))
        };
        let better = |best, way| if merit(way) > merit(best) { way } else { best };
        let best = Direction::ALL.into_iter().fold(Direction::Left, better);
        let prospect = |way: Direction| {
            let (outlook, sure_within) = moves[way as usize]?;
            let (best_outlook, best_sure_within) = moves[best as usize]?;
            let grade = grade(goal, best_outlook, outlook);
            // Where the chance hardly drops, a missed win is not worth a word.
            let missed_win = if grade > Grade::Good {
                goal.zip(best_sure_within)
            } else {
                None
            };
            let (loss, drawback) = match grade {
                Grade::Best => (0.0, None),
                _ => (
                    1.0 - outlook / best_outlook,
                    Drawback::find(board, way, best, missed_win),
                ),
            };
            Some(Prospect {
                outlook: outlook.min(1.0),
                loss,
                grade,
                sure_within,
                drawback,
            })
        };
        Self {
            goal,
            best: merit(best).map(|_| best),
            prospects: Direction::ALL.map(prospect),
            endgame: None,
        }
    }

    /// A move that the table shows to be best is at least good, whatever the engine made of it.
    pub fn with_endgame(mut self, endgame: Option<Endgame>) -> Self {
        self.endgame = endgame;
        let exact = self.exact();
        for (way, prospect) in Direction::ALL.into_iter().zip(&mut self.prospects) {
            if let Some(prospect) = prospect
                && prospect.grade > Grade::Good
                && exact.is_some_and(|exact| exact.is_best(way))
            {
                prospect.grade = Grade::Good;
                prospect.loss = 0.0;
                prospect.drawback = None;
            }
        }
        self
    }

    /// The table's chances, if any move has one.
    pub fn exact(&self) -> Option<Exact> {
        let Some(Endgame::Exact(exact)) = self.endgame else {
            return None;
        };
        let mut ways = Direction::ALL.into_iter();
        ways.any(|way| exact.is_best(way)).then_some(exact)
    }

    /// `None` if nothing moves that way.
    pub fn of(&self, direction: Direction) -> Option<Prospect> {
        self.prospects[direction as usize]
    }

    /// The legal moves, in the order of `Direction::ALL`.
    pub fn moves(&self) -> impl Iterator<Item = (Direction, Prospect)> {
        let legal = |direction| Some((direction, self.of(direction)?));
        Direction::ALL.into_iter().filter_map(legal)
    }

    /// The move to explain the best one by: the next best of those with a drawback, or else of all.
    pub fn rival(&self) -> Option<Direction> {
        let others = self.moves().filter(|&(way, _)| Some(way) != self.best);
        // An outlook is never negative, so its bits are in its order.
        let rival =
            others.max_by_key(|(_, other)| (other.drawback.is_some(), other.outlook.to_bits()));
        rival.map(|(way, _)| way)
    }

    /// That of the best move, or 0 with none.
    pub fn outlook(&self) -> f32 {
        let best = self.best.and_then(|best| self.of(best));
        best.map_or(0.0, |best| best.outlook)
    }
}
