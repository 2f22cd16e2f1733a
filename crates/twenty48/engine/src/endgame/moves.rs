//! Every move among the free cells of one shape, by a look-up for each row and column.

use std::array::from_fn;

use super::chain::Shape;
use super::numbering::{Cells, TOP_RANK};
use crate::grid::{Grid, slide_line};

/// A slid board is the sum of its lines. Above its cells, each line adds a flag if it shifts the
/// chain or makes its goal.
const SHIFTS: u64 = 1 << 60;
const MAKES: u64 = 1 << 56;

pub(super) struct Moves {
    /// The rows, then the columns. For each, by its free tiles, its slide to either end.
    lines: [Vec<[u64; 2]>; 8],
    /// For each free cell, its row and its column, each with the cell's shift among its free tiles.
    crossings: Vec<[(usize, u32); 2]>,
    /// For each byte of a board, what it adds to the free tiles of the lines, 16 bits each.
    spreads: Box<[[u128; 256]; 5]>,
}

/// What the best move on a board could be.
pub(super) struct Options {
    pub makes_goal: bool,
    open: [Cells; 4],
    count: usize,
}

impl Options {
    /// What the moves leave that keep the chain in place. Nothing, if one of them makes the goal.
    #[inline(always)]
    pub fn open(&self) -> &[Cells] {
        &self.open[..self.count]
    }
}

impl Moves {
    pub fn new(shape: Shape) -> Self {
        let mut crossings = vec![[(0, 0); 2]; shape.free_count() as usize];
        let lines = from_fn(|line| {
            let cells = [0, 1, 2, 3].map(|along| match line {
                0..4 => 4 * line + along,
                _ => 4 * along + line - 4,
            });
            let places = cells.map(|cell| shape.free_cells().position(|free| free == cell));
            for (order, &place) in places.iter().flatten().enumerate() {
                crossings[place][line / 4] = (line, 4 * order as u32);
            }
            slides(shape, cells, places)
        });
        let spread = |cells: Cells| {
            let mut lines = 0;
            for (place, crossing) in crossings.iter().enumerate() {
                for &(line, shift) in crossing {
                    lines |= u128::from(cells >> (4 * place) & 15) << (16 * line as u32 + shift);
                }
            }
            lines
        };
        let spreads = Box::new(from_fn(|place| {
            from_fn(|byte| spread((byte as Cells) << (8 * place)))
        }));
        Self {
            lines,
            crossings,
            spreads,
        }
    }

    pub fn bytes(&self) -> usize {
        self.lines.iter().map(|line| size_of_val(&line[..])).sum()
    }

    /// Visits the options after each tile that can appear on `slid`, with that tile in 2s.
    #[inline(always)]
    pub fn after_each_tile(&self, slid: Cells, mut visit: impl FnMut(usize, &Options)) {
        let bytes = self.spreads.iter().zip(slid.to_le_bytes());
        let tiles = bytes.fold(0, |lines, (spread, byte)| lines | spread[usize::from(byte)]);
        let tiles: [usize; 8] = from_fn(|line| usize::from((tiles >> (16 * line)) as u16));
        let mut empty = Grid(slid | !0 << (4 * self.crossings.len())).empty_cells();
        let mut whole = [[0; 2]; 2];
        for (line, tiles) in tiles.into_iter().enumerate() {
            let [back, forth] = self.lines[line][tiles];
            whole[line / 4][0] += back;
            whole[line / 4][1] += forth;
        }
        while empty != 0 {
            let place = empty.trailing_zeros() as usize / 4;
            empty &= empty - 1;
            for rank in [1, 2] {
                let board = slid | (rank as Cells) << (4 * place);
                let mut options = Options {
                    makes_goal: false,
                    open: [0; 4],
                    count: 0,
                };
                for (whole, (line, shift)) in whole.into_iter().zip(self.crossings[place]) {
                    let (slides, tiles) = (&self.lines[line % 8], tiles[line % 8]);
                    for end in 0..2 {
                        let moved =
                            whole[end] - slides[tiles][end] + slides[tiles | rank << shift][end];
                        options.makes_goal |= (MAKES..SHIFTS).contains(&moved);
                        options.open[options.count % 4] = moved;
                        options.count += usize::from(moved < MAKES && moved != board);
                    }
                }
                if options.makes_goal {
                    options.count = 0;
                }
                visit(rank, &options);
            }
        }
    }
}

/// The slides of the line through `cells`, of which the free ones have `places`.
fn slides(shape: Shape, cells: [usize; 4], places: [Option<usize>; 4]) -> Vec<[u64; 2]> {
    let slide = |line: [u8; 4], order: [usize; 4]| {
        let slid = slide_line(order.map(|along| line[along]));
        let add = |(along, rank): (usize, u8)| match places[along] {
            None if rank == line[along] => 0,
            Some(_) if rank == shape.smallest && shape.touches_end(cells[along]) => MAKES,
            Some(place) if rank <= TOP_RANK => u64::from(rank) << (4 * place),
            _ => SHIFTS,
        };
        order.into_iter().zip(slid).map(add).fold(0, |a, b| a | b)
    };
    let both = |mut tiles: usize| {
        // The chain's tiles are walls, which merge with nothing.
        let mut line = [16, 18, 20, 22];
        for along in (0..4).filter(|&along| places[along].is_some()) {
            line[along] = (tiles & 15) as u8;
            tiles >>= 4;
        }
        [[0, 1, 2, 3], [3, 2, 1, 0]].map(|order| slide(line, order))
    };
    let free = places.iter().flatten().count();
    (0..1 << (4 * free)).map(both).collect()
}
