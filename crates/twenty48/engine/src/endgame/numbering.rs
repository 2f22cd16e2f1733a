//! A number of its own for each way to fill the free cells with tiles of one sum.

use std::sync::OnceLock;

use super::MOST_FREE_CELLS;

/// The ranks in the free cells, four bits each.
pub(super) type Cells = u64;

const LOW_CELLS: u32 = 4;
const LOW_BITS: u32 = 4 * LOW_CELLS;
/// Free tiles never pass 4096.
pub(super) const TOP_RANK: u8 = 12;

/// The tiles' sum in 2s, which every move raises by 1 or 2.
pub(super) fn sum(cells: Cells) -> usize {
    let twos = |cell: u32| (1 << (cells >> (4 * cell) & 15)) / 2;
    (0..16).map(twos).sum()
}

/// The cells are cut in two halves. Boards are numbered by the sum of the high half, then by that
/// half's place among those of its sum, and then by the low half's.
pub(super) struct Numbering {
    low: Halves,
    high: Halves,
}

/// Every way to fill some cells.
struct Halves {
    by_cells: Vec<Half>,
    by_sum: Vec<Vec<u32>>,
}

#[derive(Clone, Copy, Default)]
struct Half {
    sum: u16,
    place: u16,
    /// How many halves have this sum.
    alike: u16,
}

/// Where the boards of one sum begin, for each sum of their high half, and where they end.
#[derive(Default)]
pub(super) struct Starts(pub Vec<u32>);

impl Halves {
    fn new(count: u32) -> Self {
        let mut halves = Self {
            by_cells: vec![Half::default(); 1 << (4 * count)],
            by_sum: vec![Vec::new(); ((count as usize) << TOP_RANK) / 2 + 1],
        };
        let fits = |cells: &u32| (0..count).all(|cell| cells >> (4 * cell) & 15 <= TOP_RANK.into());
        for cells in (0..1 << (4 * count)).filter(fits) {
            halves.by_sum[sum(cells.into())].push(cells);
        }
        for (sum, alike) in halves.by_sum.iter().enumerate() {
            for (place, &cells) in alike.iter().enumerate() {
                halves.by_cells[cells as usize] = Half {
                    sum: sum as u16,
                    place: place as u16,
                    alike: alike.len() as u16,
                };
            }
        }
        halves
    }

    fn of_sum(&self, sum: usize) -> &[u32] {
        self.by_sum.get(sum).map_or(&[], Vec::as_slice)
    }
}

impl Numbering {
    pub fn of(free_cells: u32) -> &'static Self {
        static ALL: [OnceLock<Numbering>; MOST_FREE_CELLS as usize + 1] =
            [const { OnceLock::new() }; _];
        ALL[free_cells as usize].get_or_init(|| Self {
            low: Halves::new(free_cells.min(LOW_CELLS)),
            high: Halves::new(free_cells.saturating_sub(LOW_CELLS)),
        })
    }

    pub fn starts(&self, sum: usize) -> Starts {
        let mut starts = vec![0; sum + 2];
        for high in 0..=sum {
            let boards = self.high.of_sum(high).len() * self.low.of_sum(sum - high).len();
            starts[high + 1] = starts[high] + boards as u32;
        }
        Starts(starts)
    }

    #[inline(always)]
    pub fn number(&self, starts: &Starts, cells: Cells) -> usize {
        let low = self.low.by_cells[usize::from(cells as u16)];
        let high = self.high.by_cells[(cells >> LOW_BITS) as usize];
        starts.0[usize::from(high.sum)] as usize
            + usize::from(high.place) * usize::from(low.alike)
            + usize::from(low.place)
    }

    /// The boards with these numbers, which ascend.
    pub fn boards<'a>(
        &'a self,
        Starts(starts): &'a Starts,
        numbers: impl Iterator<Item = usize> + 'a,
    ) -> impl Iterator<Item = Cells> + 'a {
        let sum = starts.len() - 2;
        let mut high_sum = 0;
        numbers.map(move |number| {
            while starts[high_sum + 1] as usize <= number {
                high_sum += 1;
            }
            let lows = &self.low.by_sum[sum - high_sum];
            let place = number as u32 - starts[high_sum];
            let high = self.high.by_sum[high_sum][(place / lows.len() as u32) as usize];
            Cells::from(high) << LOW_BITS | Cells::from(lows[(place % lows.len() as u32) as usize])
        })
    }
}

impl Starts {
    pub fn boards(&self) -> usize {
        self.0.last().map_or(0, |&end| end as usize)
    }
}
