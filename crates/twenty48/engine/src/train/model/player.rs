//! The model players: a fixed rule in a person's style, followed with more or less care.
//!
//! The rule likes large tiles along an edge from any corner, lines that rise or fall throughout,
//! room, and equal neighbours. It knows nothing of the model, which would teach it another style.

use crate::coach::Goal;
use crate::grid::{Grid, Slides};
use crate::random::Random;

/// What a board with no move is worth less than one with a move.
const STUCK: f32 = 300.0;
/// Each line from the edge counts this share of the one before.
const NEXT_LINE: f32 = 0.24;
/// A player who thinks ahead drops the moves that look this much worse than the best.
const MARGIN: f32 = 5.0;

pub(crate) struct Player {
    pub goal: Goal,
    slides: &'static Slides,
    lines: Box<[Line; 1 << 16]>,
}

#[derive(Clone, Copy, Default)]
struct Line {
    tidiness: f32,
    /// The weight of its tiles, the more the nearer they lie to one end.
    anchor: f32,
}

impl Line {
    fn new(ranks: [u8; 4]) -> Self {
        let power = |rank: u8, exponent| (f32::from(rank) / 8.0).powi(exponent);
        let tiles: Vec<u8> = ranks.into_iter().filter(|&rank| rank != 0).collect();
        let pairs = tiles.windows(2).filter(|pair| pair[0] == pair[1]).count();
        let step = |pair: &[u8], exponent| power(pair[0], exponent) - power(pair[1], exponent);
        let roughness: f32 = tiles.windows(2).map(|pair| step(pair, 2).abs()).sum();
        let steps = ranks.windows(2).map(|pair| step(pair, 3));
        let falls: f32 = steps.clone().map(|step| step.max(0.0)).sum();
        let rises: f32 = steps.map(|step| -step.min(0.0)).sum();
        let clutter: f32 = tiles.iter().map(|&rank| 1.0 + 17.0 * power(rank, 3)).sum();
        let nearer = |sum, rank| 0.6 * sum + 110.0 * power(rank, 4);
        let ranks = ranks.into_iter();
        Self {
            tidiness: 1.2 * pairs as f32 - roughness - 20.0 * falls.min(rises) - clutter,
            anchor: f32::max(ranks.clone().fold(0.0, nearer), ranks.rfold(0.0, nearer)),
        }
    }
}

impl Player {
    pub fn new(goal: Goal) -> Self {
        let mut lines = crate::filled(Line::default());
        for (row, line) in lines.iter_mut().enumerate() {
            *line = Line::new([0, 4, 8, 12].map(|shift| (row >> shift & 15) as u8));
        }
        Self {
            goal,
            slides: Slides::get(),
            lines,
        }
    }

    /// The grid after the player's move, unless there is none.
    pub fn slide(&self, grid: Grid, random: &mut Random) -> Option<Grid> {
        let moves = self.slides.moves(grid);
        if let Some(winning) = moves.clone().find(|&slid| self.goal.is_on(slid)) {
            return Some(winning);
        }
        // How often it moves at random, and by how much it can misjudge a board.
        let (one_slip_in, doubt) = match self.goal {
            Goal::Tile2048 => (80, 5.0),
            Goal::Tile4096 => (4000, 0.5),
            Goal::Tile8192 => (20_000, 0.1),
        };
        if random.below(one_slip_in) == 0 {
            return random.pick(moves);
        }
        // The best of them thinks the longer, the fuller the board and the closer the choice.
        let tiles_ahead = match (self.goal, grid.empty_cells().count_ones()) {
            (Goal::Tile2048 | Goal::Tile4096, _) => 1,
            (Goal::Tile8192, 0..=1) => 4,
            (Goal::Tile8192, 2..=3) => 3,
            (Goal::Tile8192, _) => 2,
        };
        let mut rated: Vec<(f32, Grid)> = moves.map(|slid| (0.0, slid)).collect();
        for tiles in 1..=tiles_ahead {
            if rated.len() < 2 {
                break;
            }
            for (worth, slid) in &mut rated {
                *worth = self.foresee(*slid, tiles) + doubt * random.below(1000) as f32 / 1000.0;
            }
            rated.sort_by(|a, b| b.0.total_cmp(&a.0));
            let least = rated[0].0 - 2.0 * MARGIN / f32::from(tiles * tiles);
            rated.retain(|(worth, _)| *worth >= least);
        }
        rated.first().map(|(_, slid)| *slid)
    }

    /// So many new tiles, taken to be 2s, and the best move after each.
    fn foresee(&self, slid: Grid, tiles: u8) -> f32 {
        let mut sum = 0.0;
        for [grid, _] in slid.new_tiles() {
            let moves = self.slides.of(grid);
            let worths = moves.map(|next| {
                if next == grid {
                    f32::MIN
                } else {
                    self.worth(next)
                }
            });
            let best = worths.into_iter().fold(f32::MIN, f32::max);
            sum += if best == f32::MIN {
                self.worth(grid) - STUCK
            } else if tiles == 1 {
                best
            } else {
                let close = (0..4).filter(|&way| worths[way] >= best - MARGIN);
                let deeper = close.map(|way| self.foresee(moves[way], tiles - 1));
                deeper.fold(f32::MIN, f32::max)
            };
        }
        sum / slid.empty_cells().count_ones() as f32
    }

    #[inline(always)]
    fn worth(&self, grid: Grid) -> f32 {
        let mut tidiness = 0.0;
        let mut anchor = 0.0_f32;
        for Grid(bits) in [grid, grid.transposed()] {
            let lines =
                [0, 16, 32, 48].map(|shift| self.lines[usize::from((bits >> shift) as u16)]);
            tidiness += lines.iter().map(|line| line.tidiness).sum::<f32>();
            let [a, b, c, d] = lines.map(|line| line.anchor);
            anchor = anchor.max(a + NEXT_LINE * (b + NEXT_LINE * c));
            anchor = anchor.max(d + NEXT_LINE * (c + NEXT_LINE * b));
        }
        tidiness + anchor
    }
}
