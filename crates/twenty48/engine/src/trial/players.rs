//! Scripted players, none of which the model has seen.

use sutja_kit::Dice;
use sutja_twenty48::Direction;

use crate::grid::{Grid, Slides};
use crate::play::Played;
use crate::random::Random;
use crate::ranks::Ranks;

/// The careless player makes one move in this many at random.
const CARELESS_ONE_IN: usize = 30;

#[derive(Clone, Copy, Debug)]
pub enum Script {
    Random,
    /// Left and down in turn, and another way only when neither moves.
    Mashing,
    /// Keeps its tiles along one snake, and thinks of one new tile.
    Corner,
    /// The corner player with random moves mixed in.
    Careless,
}

impl Script {
    pub const ALL: [Self; 4] = [Self::Random, Self::Mashing, Self::Careless, Self::Corner];

    pub fn play(self, dice: Dice) -> Played {
        let random = &mut Random::new(&[dice.roll(u64::MAX).below(u32::MAX).into()]);
        let mut habit = [
            Direction::Left,
            Direction::Down,
            Direction::Right,
            Direction::Up,
        ];
        Played::new(dice, |board| {
            let grid = Ranks::of(board)?.downgraded();
            let is_legal = |way: &Direction| Slides::get().of(grid)[*way as usize] != grid;
            habit.swap(0, 1);
            match self {
                Self::Mashing => habit.into_iter().find(is_legal),
                Self::Corner => corner_move(grid),
                Self::Careless if random.below(CARELESS_ONE_IN) != 0 => corner_move(grid),
                Self::Careless | Self::Random => random.pick(habit.into_iter().filter(is_legal)),
            }
        })
    }
}

pub(super) fn corner_move(grid: Grid) -> Option<Direction> {
    let slides = Slides::get();
    let outlook = |slid: Grid| {
        let best = |[two, _]: [Grid; 2]| slides.moves(two).map(snake).fold(0.0, f32::max);
        slid.new_tiles().map(best).sum::<f32>() / slid.empty_cells().count_ones() as f32
    };
    let moves = Direction::ALL.into_iter().zip(slides.of(grid));
    let rated = moves
        .filter(|&(_, slid)| slid != grid)
        .map(|(way, slid)| (way, outlook(slid)));
    rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(way, _)| way)
}

/// The tiles' values times their ranks, so that a merge gains. Each counts less than the one before
/// it on the snake that suits them best.
fn snake(grid: Grid) -> f32 {
    const FADING: f32 = 0.7;
    static ROWS: std::sync::LazyLock<Vec<[f32; 2]>> = std::sync::LazyLock::new(|| {
        let along = |row: u32, shifts: [u32; 4]| {
            let values = shifts
                .map(|shift| row >> shift & 15)
                .map(|rank| (rank << rank) as f32);
            values.iter().rfold(0.0, |sum, value| FADING * sum + value)
        };
        (0..1 << 16)
            .map(|row| [along(row, [0, 4, 8, 12]), along(row, [12, 8, 4, 0])])
            .collect()
    });
    let along = |Grid(bits): Grid| {
        let row = |index: usize| ROWS[usize::from((bits >> (16 * index)) as u16)][index % 2];
        (0..4).rfold(0.0, |sum, index| FADING.powi(4) * sum + row(index))
    };
    grid.symmetries().into_iter().map(along).fold(0.0, f32::max)
}
