//! The small model: the chance that a fallible corner player makes the goal.
//!
//! It is a neural network. Its inputs are the 24 pairs of neighbouring cells, on the board as it is
//! turned to put its weight top left, and the stage of the game. The chance is the product of the
//! board's health, which the network gives, and a ceiling for the stage: however tidy a board is
//! at move 100, the hard part is still to come.
//!
//! It only adds, multiplies and divides, in a fixed order, so every device gets the same figure.

use std::sync::LazyLock;

use borsh::{BorshDeserialize, BorshSerialize};

use super::Goal;
use crate::grid::Grid;
use crate::search::{Measure, largest};

/// A [`Stored`] model for each goal, in Borsh.
pub static MODEL: &[u8] = include_bytes!("../../2048.model");

/// The value of a move that is sure to make the goal. The model itself never gives it.
pub(crate) const SURE_VALUE: u32 = 1 << 24;
/// The units of the first layer and of the second.
pub(crate) const WIDE: usize = 32;
pub(crate) const NARROW: usize = 16;
const PAIRS: usize = 24;
/// By the sum of the tiles, in 64ths of the goal. The last takes in all beyond it.
pub(crate) const STAGES: usize = 96;
pub(crate) const INPUTS: usize = (PAIRS << 8) + STAGES;
/// A stored weight of an input counts this much.
pub(crate) const STEP: f32 = 1.0 / 96.0;

pub(crate) struct Model {
    pub goal: Goal,
    pub inputs: Box<[[f32; WIDE]; INPUTS]>,
    pub head: Head,
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Head {
    pub between: [[f32; NARROW]; WIDE],
    pub output: [f32; NARROW],
    /// As log-odds.
    pub ceilings: [f32; STAGES],
}

#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) struct Stored {
    /// Those of [`stored_inputs`].
    pub inputs: Vec<[i8; WIDE]>,
    pub head: Head,
}

/// The way of one board through the network.
#[cfg_attr(
    not(feature = "train"),
    expect(dead_code, reason = "the trainer reads the rest")
)]
pub(crate) struct Pass {
    pub inputs: [usize; PAIRS + 1],
    pub stage: usize,
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    pub health: f32,
    pub ceiling: f32,
}

impl Model {
    pub fn shipped(goal: Goal) -> Self {
        let Ok(stored) = borsh::from_slice::<[Stored; 3]>(MODEL) else {
            unreachable!("the trainer wrote it")
        };
        let Stored {
            inputs: steps,
            head,
        } = &stored[goal as usize];
        let mut inputs = crate::filled([0.0; WIDE]);
        for (input, steps) in stored_inputs(goal).zip(steps) {
            inputs[input] = steps.map(|steps| f32::from(steps) * STEP);
        }
        Self {
            goal,
            inputs,
            head: head.clone(),
        }
    }

    #[inline(always)]
    pub fn pass(&self, slid: Grid) -> Pass {
        let (grid, sum) = turned(slid);
        let stage = (sum as usize >> (self.goal.rank() - 6)).min(STAGES - 1);
        let lines = [grid, grid.transposed()];
        let mut inputs = [(PAIRS << 8) + stage; PAIRS + 1];
        for (pair, input) in inputs[..PAIRS].iter_mut().enumerate() {
            let cell = pair % 12 / 3 * 4 + pair % 3;
            *input = pair << 8 | usize::from((lines[pair / 12].0 >> (4 * cell)) as u8);
        }
        let mut wide = [0.0; WIDE];
        for input in inputs {
            add(&mut wide, 1.0, &self.inputs[input]);
        }
        let wide = wide.map(rectified);
        let mut narrow = [0.0; NARROW];
        for (&unit, weights) in wide.iter().zip(&self.head.between) {
            add(&mut narrow, unit, weights);
        }
        let narrow = narrow.map(rectified);
        Pass {
            inputs,
            stage,
            wide,
            narrow,
            health: logistic(dot(&narrow, &self.head.output)),
            ceiling: logistic(self.head.ceilings[stage]),
        }
    }
}

impl Measure for Model {
    #[inline(always)]
    fn estimate(&self, slid: Grid) -> u32 {
        if self.is_settled(slid) {
            return SURE_VALUE;
        }
        let Pass {
            health, ceiling, ..
        } = self.pass(slid);
        // So far from certain that no rounding in the search gets there.
        ((health * ceiling).min(0.999) * SURE_VALUE as f32) as u32 + 1
    }

    #[inline(always)]
    fn move_value(following: u32) -> u32 {
        following.max(1)
    }

    /// A person does not always see which of two likely moves is better, so this is halfway to the
    /// second best. A search that always saw it would promise more than the model player keeps.
    #[inline(always)]
    fn choice(&self, [a, b, c, d]: [u32; 4]) -> u32 {
        let best = largest([a, b, c, d]);
        let second = a.max(b).min(c.max(d)).max(a.min(b)).max(c.min(d));
        // A move that is worse by more than this is plain to see. The later players see more.
        let sharpness = if self.goal == Goal::Tile2048 { 1 } else { 2 };
        let doubt =
            u64::from(best) * u64::from(SURE_VALUE - best) / u64::from(sharpness * SURE_VALUE);
        best - (best - second).min(doubt as u32) / 2
    }

    #[inline(always)]
    fn is_settled(&self, slid: Grid) -> bool {
        self.goal.is_on(slid)
    }
}

/// The inputs that can occur before the goal is made.
pub(crate) fn stored_inputs(goal: Goal) -> impl Iterator<Item = usize> {
    let is_below = move |ranks: usize| ranks % 16 < goal.rank().into();
    (0..INPUTS).filter(move |&input| input >= PAIRS << 8 || is_below(input) && is_below(input >> 4))
}

/// The grid with its weight toward the top row and, less so, the left; and the sum of its tiles.
#[inline(always)]
fn turned(grid: Grid) -> (Grid, u32) {
    /// A row's sum, and the same with each cell counting twice the next.
    static ROWS: LazyLock<Box<[[u32; 2]; 1 << 16]>> = LazyLock::new(|| {
        let mut rows = crate::filled([0; 2]);
        for (row, sums) in rows.iter_mut().enumerate() {
            let [a, b, c, d] = [0, 4, 8, 12].map(|shift| 1 << (row >> shift & 15) & !1);
            *sums = [a + b + c + d, 8 * a + 4 * b + 2 * c + d];
        }
        rows
    });
    let table = &**ROWS;
    let rows = |Grid(bits)| [0, 16, 32, 48].map(|shift| table[usize::from((bits >> shift) as u16)]);
    let mut heaviest = (0, 0);
    for way in grid.symmetries() {
        let weight = rows(way).iter().fold(0, |weight, row| 3 * weight + row[1]);
        heaviest = heaviest.max((weight, way.0));
    }
    (Grid(heaviest.1), rows(grid).iter().map(|row| row[0]).sum())
}

#[inline(always)]
fn rectified(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

/// With an exponential by squaring, as each device's `exp` rounds in its own way.
#[inline(always)]
fn logistic(log_odds: f32) -> f32 {
    let against = (0..8).fold(1.0 - log_odds.clamp(-12.0, 12.0) / 256.0, |power, _| {
        power * power
    });
    1.0 / (1.0 + against)
}

#[inline(always)]
pub(crate) fn add<const N: usize>(sums: &mut [f32; N], times: f32, terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += times * term;
    }
}

/// In four lanes, which a processor adds side by side.
#[inline(always)]
pub(crate) fn dot(a: &[f32; NARROW], b: &[f32; NARROW]) -> f32 {
    let mut lanes = [0.0; 4];
    for place in 0..NARROW {
        lanes[place % 4] += a[place] * b[place];
    }
    lanes.iter().sum()
}
