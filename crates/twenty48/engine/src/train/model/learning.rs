//! Moving the model's weights toward what came of its boards.

use super::starts::Run;
use crate::coach::Goal;
use crate::coach::model::{
    Head, Model, NARROW, STAGES, STEP, Stored, WIDE, add, dot, stored_inputs,
};
use crate::grid::Grid;
use crate::random::Random;

/// How much of an error goes back to the move before.
const LAMBDA: f32 = 0.93;
/// An input is seen far less often than the weights after it.
const INPUT_RATE: f32 = 0.02;
const HEAD_RATE: f32 = 0.001;

impl Model {
    pub fn untrained(random: &mut Random) -> Self {
        let mut around =
            |middle: f32, reach: f32| middle + reach * (random.below(2001) as f32 / 1000.0 - 1.0);
        let mut inputs = crate::filled([0.0; WIDE]);
        inputs.as_flattened_mut().fill_with(|| around(0.01, 0.03));
        let head = Head {
            between: std::array::from_fn(|_| [(); NARROW].map(|()| around(0.0, 0.3))),
            output: [(); NARROW].map(|()| around(0.0, 0.5)),
            ceilings: [1.0; STAGES],
        };
        Self {
            goal: Goal::Tile2048,
            inputs,
            head,
        }
    }

    pub fn stored(&self) -> Stored {
        let steps = |input: usize| self.inputs[input].map(|weight| (weight / STEP).round() as i8);
        Stored {
            inputs: stored_inputs(self.goal).map(steps).collect(),
            head: self.head.clone(),
        }
    }

    /// Each grid of a run with its TD(λ) target, from the end back.
    pub fn targets(&self, run: &Run) -> impl Iterator<Item = (Grid, f32)> {
        let chance = |grid| {
            let pass = self.pass(grid);
            pass.health * pass.ceiling
        };
        let mut grids = run.slid.iter().copied().rev();
        let last = match run.is_won {
            Some(false) => 0.0,
            Some(true) => grids.next().map_or(0.0, |_| 1.0),
            None => grids.next().map_or(0.0, chance),
        };
        grids.scan(last, move |next, grid| {
            let target = *next;
            *next = LAMBDA * target + (1.0 - LAMBDA) * chance(grid);
            Some((grid, target))
        })
    }

    /// One step down the slope of the log loss, at a `share` of the full rates.
    pub fn learn(&mut self, grid: Grid, target: f32, share: f32) {
        let pass = self.pass(grid);
        let chance = pass.health * pass.ceiling;
        let slope = |factor: f32| share * (target - chance) * (1.0 - factor) / (1.0001 - chance);
        let head = &mut self.head;
        head.ceilings[pass.stage] += 2.0 * HEAD_RATE * slope(pass.ceiling);
        let slope = slope(pass.health);
        let narrow: [f32; NARROW] = std::array::from_fn(|unit| {
            if pass.narrow[unit] > 0.0 {
                slope * head.output[unit]
            } else {
                0.0
            }
        });
        add(&mut head.output, HEAD_RATE * slope, &pass.narrow);
        let mut wide = pass.wide;
        for (unit, weights) in wide.iter_mut().zip(&mut head.between) {
            if *unit > 0.0 {
                let level = std::mem::replace(unit, dot(weights, &narrow));
                add(weights, HEAD_RATE * level, &narrow);
            }
        }
        for input in pass.inputs {
            add(&mut self.inputs[input], INPUT_RATE, &wide);
        }
    }
}
