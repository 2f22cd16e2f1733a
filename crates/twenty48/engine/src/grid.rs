//! The 4×4 board in 64 bits.

use std::sync::LazyLock;

use sutja_twenty48::{Board, Size, Tile};

/// The lowest bit of every cell.
const CELLS: u64 = 0x1111_1111_1111_1111;

/// Four bits a cell, the top left lowest. Each holds a rank: 0 if empty, 1 for the tile 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid(pub u64);

impl Grid {
    /// The rank of 32768, the largest that a cell holds.
    pub const TOP_RANK: u8 = 15;

    /// The grid with these ranks, row by row. None may pass [`Self::TOP_RANK`].
    pub fn of(ranks: [u8; 16]) -> Self {
        Self(
            ranks
                .iter()
                .rfold(0, |bits, &rank| bits << 4 | u64::from(rank)),
        )
    }

    pub fn ranks(self) -> [u8; 16] {
        std::array::from_fn(|cell| (self.0 >> (4 * cell) & 15) as u8)
    }

    pub fn board(self) -> Board {
        let cells = self.ranks().into_iter().enumerate();
        cells.fold(Board::empty(Size::default()), |board, (cell, rank)| {
            board.with(cell, Tile::new(1 << rank))
        })
    }

    pub fn count(self, rank: u8) -> u32 {
        Self(self.0 ^ (u64::from(rank) * CELLS))
            .empty_cells()
            .count_ones()
    }

    /// How many tiles are 64 or more.
    #[cfg(feature = "train")]
    pub fn large_tiles(self) -> u32 {
        ((self.0 >> 3 | self.0 >> 2 & self.0 >> 1) & CELLS).count_ones()
    }

    /// The lowest bit of each empty cell.
    pub fn empty_cells(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & CELLS
    }

    /// For each empty cell, the grid with a 2 there and the grid with a 4 there.
    pub fn new_tiles(self) -> impl Iterator<Item = [Self; 2]> {
        let mut left = self.empty_cells();
        std::iter::from_fn(move || {
            let two = left & left.wrapping_neg();
            left ^= two;
            (two != 0).then_some([Self(self.0 | two), Self(self.0 | two << 1)])
        })
    }

    /// With the new tile that `random` picks. There must be a tile and an empty cell.
    #[cfg(feature = "train")]
    pub fn with_new_tile(self, random: u64) -> Self {
        let empty_so_far = self.empty_cells().wrapping_mul(CELLS);
        let chosen = 1 + (((random >> 32) * (empty_so_far >> 60)) >> 32);
        let from_chosen = Self(empty_so_far ^ (chosen * CELLS)).empty_cells();
        let is_four = (random as u32) < u32::MAX / 10;
        Self(self.0 | (from_chosen & from_chosen.wrapping_neg()) << u32::from(is_four))
    }

    /// With 8192 in place of a larger tile that is the only one of 8192 or more.
    ///
    /// The game after a 16384 is much like the game after an 8192, so one set of weights learns both.
    #[inline(always)]
    pub fn wrapped(self) -> Self {
        let from_twelve = self.0 >> 3 & self.0 >> 2 & CELLS;
        let from_fourteen = from_twelve & self.0 >> 1;
        let from_thirteen = from_fourteen | from_twelve & self.0;
        if from_fourteen != 0 && from_thirteen.is_power_of_two() {
            Self(self.0 & !(from_fourteen << 1) | from_fourteen)
        } else {
            self
        }
    }

    /// Whether it holds a 16384 or more. Once wrapped, only the last stretch to 32768 does.
    #[inline(always)]
    pub fn is_last_stretch(self) -> bool {
        self.0 >> 3 & self.0 >> 2 & self.0 >> 1 & CELLS != 0
    }

    pub fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, shift: u32| {
            let differing = (bits ^ bits >> shift) & mask;
            bits ^ differing ^ differing << shift
        };
        let within_quarters = swap(self.0, 0x0000_f0f0_0000_f0f0, 12);
        Self(swap(within_quarters, 0x0000_0000_ff00_ff00, 24))
    }

    /// The grid turned and mirrored in all eight ways.
    #[inline(always)]
    pub fn symmetries(self) -> [Self; 8] {
        let swap = |bits: u64, mask: u64, shift: u32| (bits & mask) << shift | bits >> shift & mask;
        let mirror = |bits| {
            swap(
                swap(bits, 0x0f0f_0f0f_0f0f_0f0f, 4),
                0x00ff_00ff_00ff_00ff,
                8,
            )
        };
        let flip = |bits: u64| swap(bits.swap_bytes(), 0x00ff_00ff_00ff_00ff, 8);
        let a = self.0;
        let b = self.transposed().0;
        let c = mirror(a);
        let d = mirror(b);
        [a, b, c, d, flip(a), flip(b), flip(c), flip(d)].map(Self)
    }
}

/// What every row becomes when it slides left, and when it slides right.
pub(crate) struct Slides(Box<[[u16; 2]; 1 << 16]>);

impl Slides {
    pub fn get() -> &'static Self {
        static SLIDES: LazyLock<Slides> = LazyLock::new(Slides::new);
        &SLIDES
    }

    fn new() -> Self {
        let mut rows = crate::filled([0; 2]);
        for (row, slid) in rows.iter_mut().enumerate() {
            *slid = [[0, 4, 8, 12], [12, 8, 4, 0]].map(|shifts| {
                let line = slide_line(shifts.map(|shift| (row >> shift & 15) as u8));
                let placed = line.into_iter().zip(shifts);
                placed.fold(0, |row, (rank, shift)| {
                    row | u16::from(rank.min(Grid::TOP_RANK)) << shift
                })
            });
        }
        Self(rows)
    }

    /// The grid after each of `Direction::ALL`, unchanged where nothing moves.
    #[inline(always)]
    pub fn of(&self, grid: Grid) -> [Grid; 4] {
        let [left, right] = self.sideways(grid);
        let [up, down] = self.sideways(grid.transposed());
        [left, right, up.transposed(), down.transposed()]
    }

    /// The grid after each legal move.
    #[inline(always)]
    pub fn moves(&self, grid: Grid) -> impl Iterator<Item = Grid> + Clone + use<> {
        self.of(grid).into_iter().filter(move |&slid| slid != grid)
    }

    #[inline(always)]
    fn sideways(&self, grid: Grid) -> [Grid; 2] {
        let mut left = 0;
        let mut right = 0;
        for shift in [0, 16, 32, 48] {
            let slid = self.0[usize::from((grid.0 >> shift) as u16)];
            left |= u64::from(slid[0]) << shift;
            right |= u64::from(slid[1]) << shift;
        }
        [Grid(left), Grid(right)]
    }
}

/// Slides one line of ranks toward its first cell.
pub(crate) fn slide_line(line: [u8; 4]) -> [u8; 4] {
    let mut slid = [0; 4];
    let mut tiles = line.into_iter().filter(|&rank| rank != 0).peekable();
    for cell in &mut slid {
        let Some(rank) = tiles.next() else { break };
        *cell = rank.saturating_add(tiles.next_if_eq(&rank).is_some().into());
    }
    slid
}
