//! Playing against the dice, and learning from the moves backward.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch};

use super::tables::{Places, Tables};
use crate::endgame::{self, PLAYED_LENGTH};
use crate::engine::weigh;
use crate::grid::{Grid, Slides};
use crate::network::ENDLESS;
use crate::network::scale::chance;
use crate::random::Random;
use crate::ranks::Ranks;
use crate::search::largest;

/// Moves are learned from this many at a time, while their weights are still in the cache.
const WINDOW: usize = 32;
/// One error in this many goes into the dampings. Neighbouring errors say much the same.
const ERRORS_APART: usize = 8;
/// How much of a later error is passed back to the move before.
const LAMBDA: f32 = 0.6;
/// The network learns the chance of lasting a number of moves that is drawn with this mean.
const FORESIGHT: f32 = 512.0;
/// An error is divided by the slope of the chance, plus this, so that no step is huge.
const LEAST_SLOPE: f32 = 0.01;

/// How a run of moves is played.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Care {
    Careful,
    /// With so many moves in 256 at random.
    Careless(usize),
}

struct Visit {
    places: Places,
    /// The chance of the best move, if another was played at random.
    passed_over: Option<f32>,
}

pub(super) struct Learner<'a> {
    tables: Tables<'a>,
    endgames: &'a mut endgame::Tables,
    rate: f32,
    pub random: Random,
    pub moves_left: u64,
    /// The steps that have yet to be learned from.
    window: Vec<Visit>,
}

impl<'a> Learner<'a> {
    pub fn new(
        tables: Tables<'a>,
        endgames: &'a mut endgame::Tables,
        rate: f32,
        random: Random,
        moves: u64,
    ) -> Self {
        Self {
            tables,
            endgames,
            rate,
            random,
            moves_left: moves,
            window: Vec::new(),
        }
    }

    /// Adds to `game`, whose last grid awaits its new tile, until it is lost or its largest tile
    /// has wrapped around. Returns whether it has.
    pub fn play(&mut self, game: &mut Vec<Grid>, care: Care) -> bool {
        // The game is compiled once for each set of vector instructions.
        dispatch!(Level::new(), _ => self.play_inline(game, care))
    }

    #[inline(always)]
    fn play_inline(&mut self, game: &mut Vec<Grid>, care: Care) -> bool {
        let slides = Slides::get();
        let tables = self.tables;
        let mut slid = game[game.len() - 1];
        let mut options = [(slid, Places::default()); 4];
        let mut has_wrapped = false;
        while self.moves_left > 0 {
            let grid = slid.wrapped().with_new_tile(self.random.next());
            let mut count = 0;
            for slid in slides.of(grid) {
                options[count].0 = slid;
                count += usize::from(slid != grid);
            }
            if count == 0 {
                self.learn(0.0);
                return has_wrapped;
            }
            for (slid, places) in &mut options[..count] {
                let slid = slid.wrapped();
                places.find(slid, slid.is_last_stretch());
                tables.prefetch_weights(places);
            }
            let mut best = (0, f32::MIN);
            for (index, (_, places)) in options[..count].iter().enumerate() {
                let sum = tables.sum(places);
                best = select_unpredictable(sum > best.1, (index, sum), best);
            }
            if grid.large_tiles() >= PLAYED_LENGTH as u32 {
                best = self.best_by_table(grid, &options[..count]).unwrap_or(best);
            }
            if self.window.len() == WINDOW {
                self.learn(outlasting(chance(best.1)));
                if has_wrapped {
                    break;
                }
            }
            let chosen = match care {
                Care::Careless(whims) if self.random.below(256) < whims => self.random.below(count),
                _ => best.0,
            };
            let places;
            (slid, places) = options[chosen];
            has_wrapped |= slid != slid.wrapped();
            game.push(slid);
            if self.window.len().is_multiple_of(ERRORS_APART) {
                tables.prefetch_errors(&places);
            }
            let passed_over = (chosen != best.0).then(|| chance(best.1));
            self.window.push(Visit {
                places,
                passed_over,
            });
            self.moves_left -= 1;
        }
        has_wrapped
    }

    /// The engine's choice in an endgame, and its sum. So the network learns what the tables make of
    /// each shape, and steers toward the good ones. The countless loose shapes would take too long.
    fn best_by_table(&mut self, grid: Grid, options: &[(Grid, Places)]) -> Option<(usize, f32)> {
        let board = Ranks(grid.ranks());
        let chains = endgame::Chain::played(board).filter(|chain| chain.shape.is_wedged());
        let chances = self.endgames.best_chances(chains, usize::MAX).ok()??;
        let options = Slides::get().of(grid).map(|slid| {
            let index = options.iter().position(|option| option.0 == slid)?;
            Some((index, self.tables.sum(&options[index].1)))
        });
        let value = |(_, sum)| 1 + (chance(sum) * ENDLESS as f32) as u32;
        let values = weigh(options.map(|option| option.map_or(0, value)), chances);
        options[values.iter().position(|&value| value == largest(values))?]
    }

    /// Learns from the steps in the window. `target` is the chance of what followed the last.
    #[inline(always)]
    fn learn(&mut self, mut target: f32) {
        for (index, step) in self.window.iter().enumerate().rev() {
            let own = chance(self.tables.sum(&step.places));
            let error = target - own;
            let doublings = error / (own * (1.0 - own) + LEAST_SLOPE);
            self.tables.adjust(&step.places, self.rate * doublings);
            if index.is_multiple_of(ERRORS_APART) {
                self.tables.note_error(&step.places, doublings);
            }
            target = outlasting(step.passed_over.unwrap_or(own + LAMBDA * error));
        }
        self.window.clear();
    }
}

/// The chance before a move, from that of the grid which it leaves.
#[inline(always)]
fn outlasting(chance: f32) -> f32 {
    chance + (1.0 - chance) / FORESIGHT
}
