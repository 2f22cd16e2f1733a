//! Playing against the dice, and learning from the moves backward.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch};

use super::tables::{Places, Tables};
use crate::grid::{Grid, Slides};
use crate::network::HORIZON;
use crate::random::Random;

/// Moves are learned from this many at a time, while their weights are still in the cache.
const WINDOW: usize = 32;
/// One error in this many goes into the dampings. Neighbouring errors say much the same.
const ERRORS_APART: usize = 8;
/// How much of a later error is passed back to the move before.
const LAMBDA: f32 = 0.6;
/// A lost game is taken up again from its middle this often, since the hard part is its end.
const RETRIES: usize = 8;
/// Games with random moves mixed in, before each careful one: the coach meets such boards.
const CARELESS_GAMES: usize = 2;

/// The careful games that began on an empty board, and their moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub games: u64,
    pub moves: u64,
}

struct Step {
    places: Places,
    /// The value of the best move, if another was played.
    passed_over: Option<f32>,
}

struct Practice<'a> {
    tables: Tables<'a>,
    rate: f32,
    random: Random,
    moves_left: u64,
    /// The grid after each move of the latest game.
    history: Vec<Grid>,
    /// The steps that have yet to be learned from.
    window: Vec<Step>,
}

pub(super) fn practise(tables: Tables, moves: u64, rate: f32, random: Random) -> Tally {
    let mut practice = Practice {
        tables,
        rate,
        random,
        moves_left: moves,
        history: Vec::new(),
        window: Vec::new(),
    };
    let mut tally = Tally::default();
    for attempt in (0..=CARELESS_GAMES + RETRIES).cycle() {
        let start = match attempt > CARELESS_GAMES {
            true => practice.middle_of_latest(),
            false => Grid(1 << (4 * practice.random.below(16))),
        };
        let random_moves_in_256 = match attempt < CARELESS_GAMES {
            true => 4 << practice.random.below(6),
            false => 0,
        };
        // The game is compiled once for each set of vector instructions.
        dispatch!(Level::new(), _ => practice.play(start, random_moves_in_256));
        if practice.moves_left == 0 {
            break;
        } else if attempt == CARELESS_GAMES {
            tally.games += 1;
            tally.moves += practice.history.len() as u64 - 1;
        }
    }
    tally
}

impl Practice<'_> {
    /// A game wraps around at 16384, so it meets the last steps to 32768 only by a promotion:
    /// 8192, 4096, 2048 and 1024 are doubled.
    fn middle_of_latest(&mut self) -> Grid {
        let ranks = self.history[self.history.len() / 2].ranks();
        let is_chain = (10..14).all(|rank| ranks.contains(&rank)) && !ranks.contains(&14);
        let promotes = is_chain && self.random.below(4) == 0;
        Grid::of(ranks.map(|rank| rank + u8::from(promotes && (10..14).contains(&rank))))
    }

    /// Plays on from `slid`, which awaits its new tile, until the game or the practice is over.
    #[inline(always)]
    fn play(&mut self, mut slid: Grid, random_moves_in_256: usize) {
        let (slides, tables) = (Slides::get(), self.tables);
        let mut options = [(slid, Places::default()); 4];
        self.history.clear();
        while self.moves_left > 0 {
            self.history.push(slid);
            let grid = slid.with_new_tile(self.random.next());
            let mut count = 0;
            for slid in slides.of(grid) {
                options[count].0 = slid.wrapped();
                count += usize::from(slid != grid);
            }
            if count == 0 {
                return self.learn(0.0);
            }
            for (slid, places) in &mut options[..count] {
                places.find(*slid);
                tables.prefetch_weights(places);
            }
            let mut best = (0, f32::MIN);
            for (index, (_, places)) in options[..count].iter().enumerate() {
                let value = tables.value(places);
                best = select_unpredictable(value > best.1, (index, value), best);
            }
            if self.window.len() == WINDOW {
                self.learn(move_value(best.1));
            }
            let chosen = match self.random.below(256) < random_moves_in_256 {
                true => self.random.below(count),
                false => best.0,
            };
            let places;
            (slid, places) = options[chosen];
            if self.window.len().is_multiple_of(ERRORS_APART) {
                tables.prefetch_errors(&places);
            }
            let passed_over = (chosen != best.0).then_some(best.1);
            self.window.push(Step {
                places,
                passed_over,
            });
            self.moves_left -= 1;
        }
    }

    /// Learns from the steps in the window. `target` is the value of what followed the last.
    #[inline(always)]
    fn learn(&mut self, mut target: f32) {
        for (index, step) in self.window.iter().enumerate().rev() {
            let value = self.tables.value(&step.places);
            let error = target - value;
            self.tables.adjust(&step.places, self.rate * error);
            if index.is_multiple_of(ERRORS_APART) {
                self.tables.note_error(&step.places, error);
            }
            target = move_value(step.passed_over.unwrap_or(value + LAMBDA * error));
        }
        self.window.clear();
    }
}

/// The value of a move, from that of the grid which it leaves.
#[inline(always)]
fn move_value(grid_value: f32) -> f32 {
    1.0 + (1.0 - 1.0 / HORIZON as f32) * grid_value
}
