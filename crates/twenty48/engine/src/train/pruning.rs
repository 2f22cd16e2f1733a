//! Choosing the tips that fit into a file, and writing it.

use super::tables::{TIPS, Tables, Weight, stem_place, tip_place};
use crate::grid::Grid;
use crate::network::file::{self, Stem};
use crate::network::scale::STEPS_PER_DOUBLING;
use crate::network::shape::{STEMS, TIPS_PER_STEM, address};
use crate::network::{MAX_NETWORK_BYTES, TIP_BLOCKS};

/// Tuning spreads the weights, which then take more bits.
const BYTES_BEFORE_TUNING: usize = MAX_NETWORK_BYTES / 100 * 97;
/// Stands in for the errors of a tip whose few visits were never sampled.
const UNSAMPLED_ERRORS: f32 = 0.2;

/// A tip that is not pruned and does not round to nothing.
#[derive(Clone, Copy)]
struct Tip {
    address: u32,
    steps: i16,
    importance: f32,
}

pub(super) fn prune_all(tables: Tables) {
    (0..TIPS).for_each(|place| tables.set_weight(place, Weight::PRUNED));
}

/// Prunes the tips that do not fit.
pub(super) fn prune(tables: Tables) {
    let (tips, _) = fit(tables, BYTES_BEFORE_TUNING);
    let places = tips
        .iter()
        .map(|tip| tip_place(address(tip.address)) as usize);
    let kept: Vec<_> = places.map(|place| (place, tables.weight(place))).collect();
    prune_all(tables);
    for (place, weight) in kept {
        tables.set_weight(place, weight);
    }
}

pub(super) fn network_file(tables: Tables) -> Vec<u8> {
    fit(tables, MAX_NETWORK_BYTES).1
}

/// The most important tips whose file has at most `most_bytes`, and that file.
fn fit(tables: Tables, most_bytes: usize) -> (Vec<Tip>, Vec<u8>) {
    let mut tips = tips_in_use(tables);
    keep_best_blocks(&mut tips);
    loop {
        let file = file::write(&stems(tables, &tips));
        let excess = file.len() as f64 / most_bytes as f64;
        if excess <= 1.0 {
            return (tips, file);
        }
        // The tips that go are the dearer ones, so a full cut would take too many.
        let dropped = (tips.len() as f64 * (0.7 * (1.0 - 1.0 / excess)).max(0.002)) as usize;
        let mut importances: Vec<_> = tips.iter().map(|tip| tip.importance).collect();
        let least = *importances
            .select_nth_unstable_by(dropped, f32::total_cmp)
            .1;
        tips.retain(|tip| tip.importance > least);
    }
}

/// Only so many stems have room for tips in memory.
fn keep_best_blocks(tips: &mut Vec<Tip>) {
    let stem = |tip: &Tip| tip.address as usize / TIPS_PER_STEM;
    let mut totals = vec![0.0; STEMS];
    tips.iter()
        .for_each(|tip| totals[stem(tip)] += tip.importance);
    let first_left_out = *totals
        .clone()
        .select_nth_unstable_by(STEMS - TIP_BLOCKS, f32::total_cmp)
        .1;
    tips.retain(|tip| totals[stem(tip)] > first_left_out);
}

fn steps(weight: Weight) -> i16 {
    (weight.doublings() * STEPS_PER_DOUBLING).round() as i16
}

/// Only the weights of the last stretch ever meet a 16384.
fn is_looked_up(feature: u32) -> bool {
    feature as usize >= TIPS / 2 || !Grid(u64::from(feature & 0xff_ffff)).is_last_stretch()
}

/// In the order of their addresses.
fn tips_in_use(tables: Tables) -> Vec<Tip> {
    let mut tips = Vec::new();
    for place in 0..TIPS {
        let weight = tables.weight(place);
        if weight.0 != 0
            && weight != Weight::PRUNED
            && steps(weight) != 0
            && is_looked_up(tip_place(place as u32))
        {
            // The gross error grows with the visits, and with how much is at stake in them.
            let importance =
                weight.doublings().abs() * (tables.errors(place).gross + UNSAMPLED_ERRORS);
            tips.push(Tip {
                address: address(tip_place(place as u32)),
                steps: steps(weight),
                importance,
            });
        }
    }
    tips.sort_unstable_by_key(|tip| tip.address);
    tips
}

fn stems(tables: Tables, mut tips: &[Tip]) -> Vec<Stem> {
    let stem = |number| {
        let is_own = |tip: &&Tip| tip.address / TIPS_PER_STEM as u32 == number;
        let own;
        (own, tips) = tips.split_at(tips.iter().take_while(is_own).count());
        Stem {
            number,
            weight: steps(tables.weight(stem_place(address(number << 8) >> 8) as usize)),
            tips: own
                .iter()
                .map(|tip| (tip.address as u8, tip.steps))
                .collect(),
        }
    };
    let stems = (0..STEMS as u32).map(stem);
    stems
        .filter(|stem| stem.weight != 0 || !stem.tips.is_empty())
        .collect()
}
