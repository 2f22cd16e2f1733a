//! Which games a training plays: mostly their ends, where they are won and lost.

use super::learner::{Care, Learner};
use crate::grid::Grid;

/// How often the end of each game is played again.
const RETRIES: usize = 16;
/// How often the way to 32768 is drilled after each game that came to a 16384.
const DRILLS: usize = 2;

/// The careful games that began on an empty board, and those of them that made a 16384.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub games: u64,
    pub won: u64,
}

pub(super) fn practise(mut learner: Learner) -> Tally {
    let mut tally = Tally::default();
    loop {
        // The engine also takes over from people, on boards that it would never make.
        let whims = 4 << learner.random.below(6);
        let first = Grid(1 << (4 * learner.random.below(16)));
        learner.play(&mut vec![first], Care::Careless(whims));

        let mut game = vec![first];
        let is_won = learner.play(&mut game, Care::Careful);
        if learner.moves_left == 0 {
            return tally;
        }
        tally.games += 1;
        tally.won += u64::from(is_won);
        for retry in 0..RETRIES {
            take_back(&mut learner, &mut game, 6);
            let run = if retry % 8 == 7 {
                Care::Careless(2)
            } else {
                Care::Careful
            };
            if learner.play(&mut game, run) {
                (0..DRILLS).for_each(|_| drill(&mut learner, &game));
            }
        }
    }
}

/// Takes back 32 to 64 moves, doubled fewer than `doublings` times.
fn take_back(learner: &mut Learner, game: &mut Vec<Grid>, doublings: usize) {
    let moves = (32 + learner.random.below(32)) << learner.random.below(doublings);
    game.truncate(game.len().saturating_sub(moves).max(1));
}

/// An approach to 16384, with its tiles doubled from some rank up, is an approach to 32768.
/// Starts close to the end teach what it is worth, which a whole stretch would hardly find.
fn drill(learner: &mut Learner, won: &[Grid]) {
    let Some(wrap) = won.iter().rposition(|grid| grid.is_last_stretch()) else {
        return;
    };
    let step = 3 + learner.random.below(10);
    let ranks = won[wrap.saturating_sub(step * step)].ranks();
    let from = 5 + learner.random.below(5) as u8;
    let start = Grid::of(ranks.map(|rank| rank + u8::from(rank >= from)));
    let mut game = vec![start];
    if !learner.play(&mut game, Care::Careful) {
        take_back(learner, &mut game, 2);
        learner.play(&mut game, Care::Careful);
    }
}
