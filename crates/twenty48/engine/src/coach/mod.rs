//! The coach, which judges a person as a person.

mod advice;
mod drawback;
mod goal;
pub(crate) mod model;
mod reason;
mod risk;
mod shape;
pub(crate) mod sure;

use sutja_twenty48::Board;

pub(crate) use self::advice::grade;
pub use self::advice::{Advice, Prospect};
pub use self::drawback::Drawback;
pub use self::goal::Goal;
pub use self::model::MODEL;
use self::model::{Model, SURE_VALUE};
pub use self::reason::{Pattern, Reason};
pub use self::risk::percent;
pub(crate) use self::shape::corner_of;
use self::sure::sure_within;
use crate::endgame::Endgame;
use crate::engine::Engine;
use crate::grid::{Grid, Slides};
use crate::network::ENDLESS;
use crate::ranks::Ranks;
use crate::search::{Search, largest};

/// The one budget of every verdict. It is deep enough to see the risks that a [`Reason`] names.
const DEPTH: u8 = 3;

/// No answer depends on what was asked before.
#[derive(Default)]
pub struct Coach {
    /// By goal, each made when it is first needed.
    searches: [Option<Search<Model>>; 3],
    /// It judges from an 8192 on. Until then the coach does without its large network.
    pub engine: Option<Engine>,
    /// A review asks about each board twice in a row.
    latest: Option<(Board, Advice)>,
}

impl Coach {
    pub fn with_engine(engine: Engine) -> Self {
        Self {
            engine: Some(engine),
            ..Self::default()
        }
    }

    /// Grades every move: the one source of a grade, for hints, reviews and analysis alike.
    ///
    /// `None` if the board is not 4×4, or needs the engine and there is none.
    pub fn advise(&mut self, board: &Board) -> Option<Advice> {
        if let Some((latest, advice)) = self.latest
            && latest == *board
        {
            return Some(advice);
        }
        let ranks = Ranks::of(board)?;
        let goal = Goal::of(board);
        let grid = ranks.downgraded();
        let values = match goal {
            Some(_) => self.values(goal, grid, DEPTH)?,
            None => self.engine.as_mut()?.rate(ranks, DEPTH),
        };
        let slid = Slides::get().of(grid);
        let moves = [0, 1, 2, 3].map(|way| {
            // A move that ends the game is worth 1, which tells it from no move.
            let value = values[way].checked_sub(1)? as f32;
            Some(match goal.map(|goal| sure_within(slid[way], goal)) {
                None => (value / ENDLESS as f32, None),
                Some(None) => (value / SURE_VALUE as f32, None),
                Some(sure) => (1.0, sure),
            })
        });
        let endgame = self
            .engine
            .as_mut()
            .and_then(|engine| engine.endgame(ranks));
        let advice = Advice::new(ranks, goal, moves).with_endgame(endgame);
        // An endgame's table may be ready the next time.
        self.latest = (!Endgame::may_need_table(board)).then_some((*board, advice));
        Some(advice)
    }

    /// How likely a tile was that does as badly on `slid` as the one that made `after`.
    pub(crate) fn odds_of_as_bad(&mut self, slid: &Board, after: &Board) -> Option<f32> {
        let goal = Goal::of(slid);
        let mut value = |grid| Some(largest(self.values(goal, grid, DEPTH - 1)?));
        let actual = value(Ranks::of(after)?.downgraded())?;
        let mut odds = 0.0;
        for (ranks, chance) in Ranks::of(slid)?.new_tiles() {
            if value(ranks.downgraded())? <= actual {
                odds += chance;
            }
        }
        Some(odds as f32)
    }

    fn values(&mut self, goal: Option<Goal>, grid: Grid, depth: u8) -> Option<[u32; 4]> {
        Some(match goal {
            Some(goal) => self.searches[goal as usize]
                .get_or_insert_with(|| Search::new(Model::shipped(goal)))
                .values(grid, depth),
            None => self.engine.as_mut()?.search.values(grid, depth),
        })
    }
}
