//! Bounds that were proved earlier, found again by a hash of the set.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::codes::Code;

/// The sum of a random 128-bit number for each secret.
#[derive(Clone, Copy)]
pub struct Key(pub u128);

impl Key {
    /// For the strategies that begin with `guess`.
    pub fn after(self, guess: Code) -> Self {
        Self(self.0 ^ (u128::from(guess) + 1) << 64)
    }

    /// Keeps apart what searches of different widths have proved.
    pub fn at_width(self, width: usize) -> Self {
        Self(self.0 ^ u128::from(width.wrapping_add(1) as u32) << 96)
    }
}

/// No strategy totals less than `total`.
#[derive(Clone, Copy)]
pub struct Bound {
    pub total: u32,
    /// Looking this many guesses ahead proves no more.
    pub depth: u8,
}

/// A table of fixed size in which a newer bound replaces an older one. Threads may share it.
pub struct Memo {
    numbers: Vec<u128>,
    slots: Vec<Slot>,
    /// Is added to every key, above the bits that choose its slot.
    era: u128,
}

/// From the top: 96 bits of the key, 24 of the total and 8 of the depth. The high word is stored
/// XORed with the low one, so that the halves of two racing writes match no key.
#[derive(Default)]
#[repr(align(16))]
struct Slot {
    high: AtomicU64,
    low: AtomicU64,
}

impl Memo {
    /// A table of `1 << slot_bits` slots of 16 bytes.
    pub fn new(codes: usize, slot_bits: u32) -> Self {
        let number = |code| u128::from(mix(2 * code)) << 64 | u128::from(mix(2 * code + 1));
        Self {
            numbers: (0..codes as u64).map(number).collect(),
            slots: (0..1 << slot_bits).map(|_| Slot::default()).collect(),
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
        let slot = self.slot(key);
        let high = slot.high.load(Relaxed);
        let low = slot.low.load(Relaxed);
        let matches = high ^ low == (key >> 64) as u64 && low >> 32 == key as u64 >> 32;
        matches.then_some(Bound {
            total: low as u32 >> 8,
            depth: low as u8,
        })
    }

    pub fn put(&self, Key(key): Key, bound: Bound) {
        let low = key as u64 >> 32 << 32 | u64::from(bound.total << 8 | u32::from(bound.depth));
        let slot = self.slot(key);
        slot.high.store((key >> 64) as u64 ^ low, Relaxed);
        slot.low.store(low, Relaxed);
    }

    fn slot(&self, key: u128) -> &Slot {
        &self.slots[key as usize & (self.slots.len() - 1)]
    }
}

/// SplitMix64's output for a counter.
pub const fn mix(counter: u64) -> u64 {
    let mut bits = counter.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Goes on from `sum`, so a file can be summed in parts.
pub const fn checksum(mut sum: u64, mut bytes: &[u8]) -> u64 {
    while let [first, rest @ ..] = bytes {
        sum = mix(sum ^ *first as u64);
        bytes = rest;
    }
    sum
}
