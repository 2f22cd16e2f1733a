//! What a set of secrets usually costs, going by its size alone.

use crate::codes::branches;

/// Costs are in this fraction of a guess. They are whole numbers, so every device agrees on them.
pub const COST_UNIT: u32 = 256;

/// The usual total, in [`COST_UNIT`]s, for each size up to `largest`.
///
/// One secret takes one guess, and each doubling adds the same to the mean. The constants
/// are fitted to solved sets, and at length 5 to the games of the `estimate` example.
pub fn costs(length: usize, largest: usize) -> Vec<u32> {
    let per_doubling = match branches(length) {
        19 => 77,
        13 => 90,
        _ => 110,
    };
    let cost = |size: u32| match size {
        0 => 0,
        1..=2 => (2 * size - 1) * COST_UNIT,
        _ => size * (COST_UNIT + 36) + ((u64::from(size * per_doubling) * log2(size)) >> 16) as u32,
    };
    (0..=largest as u32).map(cost).collect()
}

/// With 16 binary places.
fn log2(number: u32) -> u64 {
    let mut log = u64::from(number.ilog2());
    let mut mantissa = u64::from(number) << 30 >> log;
    for _ in 0..16 {
        mantissa = (mantissa * mantissa) >> 30;
        let carry = mantissa >> 31;
        log = log << 1 | carry;
        mantissa >>= carry;
    }
    log
}
