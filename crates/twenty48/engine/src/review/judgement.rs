//! The verdict on one move, and on the tile that followed it.

use borsh::{BorshDeserialize, BorshSerialize};
use sutja_kit::{Game, Grade, Record};
use sutja_twenty48::{Board, Direction, Tile, Twenty48};

use crate::coach::{Advice, Coach, Drawback, Goal, Pattern, Prospect, corner_of, grade};
use crate::ranks::Ranks;

/// A bad tile that was likelier than this was to be expected, and is no bad luck.
const UNLIKELY: f32 = 0.35;

/// The board before a move, its direction, and the board after its new tile.
pub type Move = (Board, Direction, Board);

pub fn moves_of(record: &Record<Twenty48>) -> impl Iterator<Item = Move> {
    let mut game = record.game_after(0);
    record.moves().iter().filter_map(move |&played| {
        let before = *game.board();
        game.play(played).ok()?;
        Some((before, played, *game.board()))
    })
}

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Judgement {
    /// What a hint would have said.
    pub advice: Advice,
    pub played: Direction,
    /// The advice's view of the move played.
    pub prospect: Prospect,
    /// The outlook after the new tile, which is 1 if the move made the goal.
    pub outlook: f32,
    /// Whether the new tile was unlikely, and cost as much as a blunder.
    pub is_unlucky: bool,
    /// A move that habit would choose and that is a mistake, if the player found a good one instead.
    pub trap: Option<Direction>,
    /// The largest tile after the move, and whether it is in a corner.
    pub top: Tile,
    pub is_cornered: bool,
    pub is_stuck: bool,
}

impl Coach {
    /// `None` where [`Self::advise`] is, and for what is no legal move.
    pub fn judge(&mut self, (before, played, after): &Move) -> Option<Judgement> {
        let advice = self.advise(before)?;
        let prospect = advice.of(*played)?;
        let ranks = Ranks::of(after)?;
        let is_goal_made = Goal::of(after) != advice.goal;
        let outlook = if is_goal_made {
            1.0
        } else {
            self.advise(after)?.outlook()
        };
        Some(Judgement {
            advice,
            played: *played,
            prospect,
            outlook,
            is_unlucky: grade(advice.goal, prospect.outlook, outlook) == Grade::Blunder
                && self.odds_of_as_bad(&before.slid(*played)?, after)? <= UNLIKELY,
            trap: trap(Ranks::of(before)?, *played, &advice),
            top: after.highest()?,
            is_cornered: corner_of(ranks).is_some(),
            is_stuck: ranks.moves().next().is_none(),
        })
    }
}

/// Habit moves toward the corner, and merges what it can.
fn trap(before: Ranks, played: Direction, advice: &Advice) -> Option<Direction> {
    let corner = corner_of(before)?;
    let homeward = [
        [Direction::Left, Direction::Right][corner % 4 / 3],
        [Direction::Up, Direction::Down][corner / 12],
    ];
    let appeal = |way: Direction| (homeward.contains(&way), before.slid(way).count(0));
    let (habit, prospect) = advice.moves().max_by_key(|&(way, _)| appeal(way))?;
    let is_trap = prospect.grade >= Grade::Mistake && prospect.drawback.is_some();
    (is_trap && appeal(habit) > appeal(played) && advice.best == Some(played)).then_some(habit)
}

impl Judgement {
    /// The move played, if none was better.
    pub fn best(&self) -> Direction {
        match self.advice.best {
            Some(best) if self.prospect.grade != Grade::Best => best,
            _ => self.played,
        }
    }

    /// The chance after the new tile, unless the last goal is behind.
    pub fn chance(&self) -> Option<f32> {
        self.advice.goal.map(|_| self.outlook)
    }

    /// The outlook that the move gave up.
    pub fn cost(&self) -> f32 {
        self.advice.outlook() - self.prospect.outlook
    }

    /// The outlook before and after what went wrong, be it the move, its tile or both.
    pub fn swing(&self) -> [f32; 2] {
        let own = self.prospect.outlook;
        [
            if self.is_marked_down() {
                self.advice.outlook()
            } else {
                own
            },
            if self.is_unlucky { self.outlook } else { own },
        ]
    }

    pub fn is_marked_down(&self) -> bool {
        self.prospect.grade > Grade::Good
    }

    pub fn is_forced(&self) -> bool {
        self.advice.moves().count() == 1
    }

    /// The goal, if this move made it.
    pub fn goal_made(&self) -> Option<Goal> {
        self.advice
            .goal
            .filter(|goal| self.top.value() >= goal.value())
    }

    /// What was wrong with a move that is marked down.
    pub fn drawback(&self) -> Option<Drawback> {
        self.prospect.drawback.filter(|_| self.is_marked_down())
    }

    pub fn pattern(&self) -> Option<Pattern> {
        Some(self.drawback()?.reason.pattern())
    }
}
