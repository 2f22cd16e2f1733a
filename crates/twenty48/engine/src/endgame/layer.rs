//! The boards of one sum, which await their new tile, and their chances.

use super::numbering::Starts;

/// A set of boards, with a bit for each number.
#[derive(Default)]
pub(super) struct Boards(Vec<u64>);

impl Boards {
    /// Makes room for every board of a layer, if there is none yet.
    pub fn open(&mut self, starts: &Starts) {
        self.0.resize(starts.boards().div_ceil(64), 0);
    }

    #[inline(always)]
    pub fn add(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    pub fn remove_all(&mut self, others: &Self) {
        for (word, other) in self.0.iter_mut().zip(&others.0) {
            *word &= !other;
        }
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(index, &word)| {
            let rest = |bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
            let each = std::iter::successors((word != 0).then_some(word), rest);
            each.map(move |bits| 64 * index + bits.trailing_zeros() as usize)
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

/// Only one board in twenty can come up in play, so a bit says which have a chance stored.
#[derive(Default)]
pub(super) struct Layer {
    pub starts: Starts,
    pub known: Boards,
    /// For each word of `known`, how many boards come before it.
    before: Vec<u32>,
    chances: Vec<u32>,
}

impl Layer {
    pub fn is_unopened(&self) -> bool {
        self.starts.0.is_empty()
    }

    #[inline(always)]
    pub fn chance(&self, number: usize) -> Option<u32> {
        let up_to = self.known.0.get(number / 64)? << (63 - number % 64);
        let count = self.before[number / 64] + up_to.count_ones();
        (up_to >> 63 == 1).then(|| self.chances[count as usize - 1])
    }

    /// Adds boards that it does not have, with their chances in the order of their numbers.
    pub fn extend(&mut self, mut boards: Boards, chances: &[u32]) {
        let mut all = Vec::with_capacity(self.chances.len() + chances.len());
        let mut before = vec![0; boards.0.len()];
        let (mut old, mut new) = (&self.chances[..], chances);
        for (index, word) in boards.0.iter_mut().enumerate() {
            let added = *word;
            *word |= self.known.0.get(index).unwrap_or(&0);
            before[index] = all.len() as u32;
            let mut left = *word;
            while left != 0 {
                let is_new = added >> left.trailing_zeros() & 1 == 1;
                let source = if is_new { &mut new } else { &mut old };
                all.push(source[0]);
                *source = &source[1..];
                left &= left - 1;
            }
        }
        self.known = boards;
        self.before = before;
        self.chances = all;
    }

    pub fn bytes(&self) -> usize {
        self.known.bytes() + 4 * (self.starts.0.len() + self.before.len() + self.chances.len())
    }
}
