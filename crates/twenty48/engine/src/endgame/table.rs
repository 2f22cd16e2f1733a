//! The chances of one shape, for every board that can follow those that were asked about.
//!
//! A move raises the sum by 2 or 4, so a build works on three layers at a time. It goes up through
//! the sums to find the boards, and then down to value them.

use super::CERTAIN;
use super::chain::Shape;
use super::layer::{Boards, Layer};
use super::moves::Moves;
use super::numbering::{Cells, Numbering, sum};

pub(super) struct ChainTable {
    pub shape: Shape,
    moves: Moves,
    numbering: &'static Numbering,
    /// By sum.
    layers: Vec<Layer>,
    build: Option<Build>,
}

struct Build {
    /// By sum, the boards that have been found and not yet valued.
    found: Vec<Boards>,
    /// The next sum to look for boards from. Valuing begins when that has passed them all.
    searched: usize,
    boards_found: usize,
    boards_valued: usize,
}

impl ChainTable {
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            moves: Moves::new(shape),
            numbering: Numbering::of(shape.free_count()),
            layers: Vec::new(),
            build: None,
        }
    }

    pub fn chance(&self, slid: Cells) -> Option<u32> {
        let layer = self
            .layers
            .get(sum(slid))
            .filter(|layer| !layer.is_unopened())?;
        layer.chance(self.numbering.number(&layer.starts, slid))
    }

    pub fn bytes(&self) -> usize {
        let found = self.build.iter().flat_map(|build| &build.found);
        self.moves.bytes()
            + self.layers.iter().map(Layer::bytes).sum::<usize>()
            + found.map(Boards::bytes).sum::<usize>()
    }

    /// From 0 to 1. Half is for finding the boards, few of which pass what the free cells can build.
    pub fn progress(&self) -> f32 {
        self.build.as_ref().map_or(0.0, |build| {
            let found = build.searched as f32 / (1 << self.shape.free_count()) as f32;
            let valued = build.boards_valued as f32 / build.boards_found.max(1) as f32;
            (if valued > 0.0 {
                1.0 + valued
            } else {
                found.min(1.0)
            }) / 2.0
        })
    }

    /// Does one layer's work toward the `wanted` boards, and returns how many boards that took.
    /// A build under way goes first: a later board of the same game is part of it.
    pub fn advance(&mut self, wanted: impl Iterator<Item = Cells>) -> usize {
        let mut build = self.build.take().unwrap_or_else(|| self.begin(wanted));
        let boards = if build.searched < build.found.len() {
            self.search(&mut build)
        } else {
            self.value(&mut build)
        };
        if build.searched < build.found.len() || build.boards_valued < build.boards_found {
            self.build = Some(build);
        }
        boards
    }

    fn begin(&mut self, wanted: impl Iterator<Item = Cells>) -> Build {
        let mut build = Build {
            found: Vec::new(),
            searched: usize::MAX,
            boards_found: 0,
            boards_valued: 0,
        };
        for slid in wanted {
            let sum = sum(slid);
            self.open(&mut build, sum);
            build.found[sum].add(self.numbering.number(&self.layers[sum].starts, slid));
            build.searched = build.searched.min(sum);
        }
        build
    }

    fn open(&mut self, build: &mut Build, sum: usize) {
        self.layers
            .resize_with(self.layers.len().max(sum + 1), Layer::default);
        if self.layers[sum].is_unopened() {
            self.layers[sum].starts = self.numbering.starts(sum);
        }
        build
            .found
            .resize_with(build.found.len().max(sum + 1), Boards::default);
        build.found[sum].open(&self.layers[sum].starts);
    }

    fn search(&mut self, build: &mut Build) -> usize {
        let sum = build.searched;
        build.searched += 1;
        build.found[sum].remove_all(&self.layers[sum].known);
        let count = build.found[sum].count();
        if count == 0 {
            return 0;
        }
        self.open(build, sum + 1);
        self.open(build, sum + 2);
        let (found, later) = build.found.split_at_mut(sum + 1);
        let layers = &self.layers[sum..];
        for slid in self
            .numbering
            .boards(&layers[0].starts, found[sum].numbers())
        {
            self.moves.after_each_tile(slid, |twos, options| {
                for &next in options.open() {
                    later[twos - 1].add(self.numbering.number(&layers[twos].starts, next));
                }
            });
        }
        build.boards_found += count;
        count
    }

    fn value(&mut self, build: &mut Build) -> usize {
        let found = build.found.pop().unwrap_or_default();
        let layers = &mut self.layers[build.found.len()..];
        if layers[0].is_unopened() {
            return 0;
        }
        let value = |slid| {
            let mut sum = 0;
            let mut all_tenths = 0;
            self.moves.after_each_tile(slid, |twos, options| {
                let layer = &layers[twos];
                let mut best = if options.makes_goal { CERTAIN } else { 0 };
                for &next in options.open() {
                    let chance = layer.chance(self.numbering.number(&layer.starts, next));
                    best = best.max(chance.expect("every board that can follow was found"));
                }
                let tenths = if twos == 1 { 9 } else { 1 };
                sum += tenths * u64::from(best);
                all_tenths += tenths;
            });
            (sum / all_tenths) as u32
        };
        let boards = self.numbering.boards(&layers[0].starts, found.numbers());
        let chances: Vec<_> = boards.map(value).collect();
        if !chances.is_empty() {
            layers[0].extend(found, &chances);
        }
        build.boards_valued += chances.len();
        chances.len()
    }
}
