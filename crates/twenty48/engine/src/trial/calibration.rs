//! Whether the chances that the coach gives come true.

use std::fmt;

use crate::coach::{Coach, Goal};
use crate::grid::Slides;
use crate::random::Random;
use crate::train::model::player::Player;
use crate::train::model::starts::{Run, changed, openings};

/// The boards whose chance lay in one tenth.
#[derive(Clone, Copy, Default)]
pub struct Tenth {
    pub boards: u32,
    predicted: f32,
    reached: u32,
}

impl Tenth {
    /// In points.
    pub fn error(&self) -> f32 {
        100.0 * (self.predicted - self.reached as f32) / self.boards as f32
    }
}

pub struct Calibration {
    pub tenths: [Tenth; 10],
    /// How many of the whole games the model player won.
    pub won: usize,
    pub games: usize,
}

/// Takes `boards` from each of `games` of the model player: as they were, or changed as in training.
/// From each the coach makes the move whose chance it gave, and the model player goes on.
pub fn calibrate(goal: Goal, games: usize, boards: usize, seed: u64) -> Calibration {
    let random = &mut Random::new(&[seed]);
    let player = Player::new(goal);
    let mut coach = Coach::default();
    let mut tenths = [Tenth::default(); 10];
    let mut won = 0;
    for opening in openings(goal, games, random) {
        let game = Run::new(&player, opening, usize::MAX, random);
        won += usize::from(game.is_won == Some(true));
        let open = &game.slid[..game.slid.len().saturating_sub(1)];
        for _ in 0..boards {
            let Some(slid) = random.pick(open.iter()) else {
                break;
            };
            let grid = changed(*slid, goal, random);
            let Some(advice) = coach.advise(&grid.board()) else {
                continue;
            };
            let Some(best) = advice.best else { continue };
            let next = Slides::get().of(grid)[best as usize].with_new_tile(random.next());
            let is_sure = advice
                .of(best)
                .is_some_and(|best| best.sure_within.is_some());
            let is_reached =
                is_sure || Run::new(&player, next, usize::MAX, random).is_won == Some(true);
            let tenth = &mut tenths[((10.0 * advice.outlook()) as usize).min(9)];
            tenth.boards += 1;
            tenth.predicted += advice.outlook();
            tenth.reached += u32::from(is_reached);
        }
    }
    Calibration { tenths, won, games }
}

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "The model player won {} of {} games",
            self.won, self.games
        )?;
        writeln!(f, "boards  predicted  reached  error")?;
        for tenth in self.tenths.iter().filter(|tenth| tenth.boards > 0) {
            let [predicted, reached] = [tenth.predicted, tenth.reached as f32]
                .map(|sum| 100.0 * sum / tenth.boards as f32);
            writeln!(
                f,
                "{:>6} {predicted:>10.1} {reached:>8.1} {:>+6.1}",
                tenth.boards,
                tenth.error()
            )?;
        }
        Ok(())
    }
}
