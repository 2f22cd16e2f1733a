//! Making the coach's model, by watching the model players.

mod learning;
pub(crate) mod player;
pub(crate) mod starts;

use player::Player;
use starts::{Run, changed, openings};

use crate::coach::Goal;
use crate::coach::model::Model;
use crate::random::Random;

/// The moves that [`crate::MODEL`] learned from, for each goal.
pub const SHIPPED_MOVES: [usize; 3] = [120_000_000, 80_000_000, 32_000_000];
pub const SHIPPED_SEED: u64 = 2048;

/// After each whole game, a short run starts for every so many of its moves.
const MOVES_FOR_A_RUN: usize = 6;
const MOVES_IN_A_RUN: usize = 100;
/// So many boards are learned in random order, as those of one game are too much alike.
const BATCH: usize = 100_000;

/// The model's file. The same seed and moves give the same bytes.
pub fn train(seed: u64, moves: [usize; 3]) -> Vec<u8> {
    let random = &mut Random::new(&[seed]);
    let mut model = Model::untrained(random);
    // Each goal starts from the weights of the one before.
    let stored = Goal::ALL.map(|goal| {
        model.goal = goal;
        learn_goal(&mut model, moves[goal as usize], random);
        model.stored()
    });
    borsh::to_vec(&stored).unwrap_or_default()
}

fn learn_goal(model: &mut Model, moves: usize, random: &mut Random) {
    let player = Player::new(model.goal);
    let mut openings = openings(model.goal, moves.div_ceil(20_000), random)
        .into_iter()
        .cycle();
    let mut learned = 0;
    while learned < moves {
        let mut batch = Vec::new();
        while batch.len() < BATCH.min(moves)
            && let Some(opening) = openings.next()
        {
            let game = Run::new(&player, opening, usize::MAX, random);
            batch.extend(model.targets(&game));
            let mut latest = Vec::new();
            for _ in 0..game.slid.len() / MOVES_FOR_A_RUN {
                // Going on from the run before follows a changed board further, and piles up changes.
                let from = if latest.len() > 1 && random.below(2) == 0 {
                    &latest
                } else {
                    &game.slid
                };
                let start = changed(from[random.below(from.len() - 1)], model.goal, random);
                let run = Run::new(&player, start, MOVES_IN_A_RUN, random);
                batch.extend(model.targets(&run));
                latest = run.slid;
            }
        }
        let share = (1.3 * (1.0 - learned as f32 / moves as f32)).min(1.0);
        learned += batch.len();
        while !batch.is_empty() {
            let (grid, target) = batch.swap_remove(random.below(batch.len()));
            model.learn(grid, target, share);
        }
    }
}
