//! Bounds that were proved earlier, found again by a hash of the set.

use crate::codes::Code;

const SLOTS: usize = 1 << 18;

/// The sum of a random 128-bit number for each secret.
#[derive(Clone, Copy)]
pub struct Key(u128);

/// No strategy totals less than `total`.
#[derive(Clone, Copy)]
pub struct Bound {
    pub total: u32,
    /// Looking this many guesses ahead proves no more.
    pub depth: u8,
}

/// A table of fixed size in which a newer bound replaces an older one.
pub struct Memo {
    numbers: Vec<u128>,
    /// From the top: 96 bits of the key, 24 of the total and 8 of the depth.
    slots: Vec<u128>,
    /// Is added to every key, above the bits that choose its slot.
    era: u128,
}

impl Memo {
    pub fn new(codes: usize) -> Self {
        let number = |code| u128::from(mix(2 * code)) << 64 | u128::from(mix(2 * code + 1));
        Self {
            numbers: (0..codes as u64).map(number).collect(),
            slots: vec![0; SLOTS],
            era: 0,
        }
    }

    pub fn forget(&mut self) {
        self.era += 1 << 32;
    }

    pub fn key(&self, set: &[Code]) -> Key {
        let numbers = set.iter().map(|&secret| self.numbers[usize::from(secret)]);
        Key(numbers.fold(self.era, u128::wrapping_add))
    }

    pub fn get(&self, Key(key): Key) -> Option<Bound> {
        let slot = self.slots[key as usize % SLOTS];
        (slot >> 32 == key >> 32).then_some(Bound {
            total: slot as u32 >> 8,
            depth: slot as u8,
        })
    }

    pub fn put(&mut self, Key(key): Key, bound: Bound) {
        let value = bound.total << 8 | u32::from(bound.depth);
        self.slots[key as usize % SLOTS] = key >> 32 << 32 | u128::from(value);
    }
}

/// SplitMix64's output for a counter.
pub fn mix(counter: u64) -> u64 {
    let mut bits = counter.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
