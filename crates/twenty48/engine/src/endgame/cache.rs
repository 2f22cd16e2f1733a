//! Keeping tables, within a limit on memory.

use std::hint::black_box;

use sutja_twenty48::Direction;

use super::chain::{Chain, Outcome, Shape};
use super::table::ChainTable;
use super::{CERTAIN, Chances};

/// More than one step of a build allocates.
const HEADROOM: usize = 8 << 20;

/// Why there are no chances yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lack {
    /// So much of the build is done, from 0 to 1.
    Unfinished(f32),
    Memory,
}

/// The tables that were used last, the latest at the end.
pub(crate) struct Tables {
    tables: Vec<ChainTable>,
    most_bytes: usize,
    /// The shapes that did not fit, which are not tried again.
    too_large: Vec<Shape>,
}

impl Tables {
    pub fn new(most_bytes: usize) -> Self {
        Self {
            tables: Vec::new(),
            most_bytes,
            too_large: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.tables.iter().map(ChainTable::bytes).sum()
    }

    /// Builds what is missing, but pauses once it has been through `most_boards`.
    pub fn chances(&mut self, chain: &Chain, most_boards: usize) -> Result<Chances, Lack> {
        self.chances_keeping(0, chain, most_boards)
    }

    /// The latest `kept` tables are for the same board. If they could be dropped, two that do not
    /// fit together would be built in turn for ever.
    fn chances_keeping(
        &mut self,
        kept: usize,
        chain: &Chain,
        most_boards: usize,
    ) -> Result<Chances, Lack> {
        let outcomes = Direction::ALL.map(|way| chain.after(way));
        let open = outcomes.into_iter().filter_map(|outcome| match outcome? {
            Outcome::Open(slid) => Some(slid),
            Outcome::Made => None,
        });
        let mut boards = 0;
        let mut table = self.take(kept, chain.shape)?;
        while open.clone().any(|slid| table.chance(slid).is_none()) {
            if boards >= most_boards {
                let progress = table.progress();
                self.tables.push(table);
                return Err(Lack::Unfinished(progress));
            }
            self.make_room(kept, chain.shape, table.bytes())?;
            boards += table.advance(open.clone());
        }
        let chances = outcomes.map(|outcome| match outcome? {
            Outcome::Open(slid) => table.chance(slid),
            Outcome::Made => Some(CERTAIN),
        });
        self.tables.push(table);
        Ok(chances)
    }

    /// Each move's best chance with any of `chains`, if there is one.
    pub fn best_chances(
        &mut self,
        chains: impl Iterator<Item = Chain>,
        most_boards: usize,
    ) -> Result<Option<Chances>, Lack> {
        let mut best = None;
        for (kept, chain) in chains.enumerate() {
            let chances = self.chances_keeping(kept, &chain, most_boards)?;
            let known: Chances = best.unwrap_or_default();
            best = Some([0, 1, 2, 3].map(|way| known[way].max(chances[way])));
        }
        Ok(best)
    }

    fn take(&mut self, kept: usize, shape: Shape) -> Result<ChainTable, Lack> {
        match self.tables.iter().position(|table| table.shape == shape) {
            Some(place) => Ok(self.tables.remove(place)),
            None if self.too_large.contains(&shape) => Err(Lack::Memory),
            None => self
                .make_room(kept, shape, 0)
                .map(|()| ChainTable::new(shape)),
        }
    }

    /// Drops the oldest tables, until one of `bytes` can grow. A failed allocation would end the
    /// program, so this asks for the memory first in a way that can be refused.
    fn make_room(&mut self, kept: usize, shape: Shape, bytes: usize) -> Result<(), Lack> {
        while self.bytes() + bytes + HEADROOM > self.most_bytes
            || black_box(&mut Vec::<u8>::new())
                .try_reserve(HEADROOM)
                .is_err()
        {
            if self.tables.len() <= kept {
                self.too_large.push(shape);
                return Err(Lack::Memory);
            }
            self.tables.remove(0);
        }
        Ok(())
    }
}
