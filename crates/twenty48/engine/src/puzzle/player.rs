//! The player whose games the puzzles are found in: a fixed rule in whole numbers.

use sutja_kit::Roll;
use sutja_twenty48::Tile;

use crate::grid::{Grid, Slides};

/// What a point of a tile is worth in each cell.
type Style = [i32; 16];

/// From the top left corner: a snake, rows that all fall one way, and a wedge.
const STYLES: [Style; 3] = [
    [24, 18, 14, 11, 5, 6, 7, 8, 3, 2, 1, 1, 0, 0, 0, 0],
    [24, 18, 14, 11, 9, 7, 5, 4, 3, 2, 1, 1, 0, 0, 0, 0],
    [24, 17, 11, 6, 13, 9, 5, 2, 6, 4, 2, 0, 2, 1, 0, 0],
];
/// What each empty cell is worth.
const ROOM: i32 = 60;
/// What each point of difference between neighbours costs.
const ROUGHNESS: i32 = 2;
/// The moves of a game that are passed over at least.
const OPENING: u32 = 100;
/// The rank of the first tile that it keeps in the corner: 64.
const LARGE: u8 = 6;
/// How many moves it takes back at once, and how often in a game.
const UNDO: usize = 8;
const MOST_UNDONE: u32 = 100;

/// The place in `Direction::ALL` of its move. It plans a second toward its corner, with no thought
/// of the new tile.
fn choice(grid: Grid, style: &Style) -> Option<usize> {
    let slides = Slides::get();
    let slid = slides.of(grid);
    let plan = |&way: &usize| {
        let [left, _, up, _] = slides.of(slid[way]);
        let [now, left, up] = [slid[way], left, up].map(|grid| worth(grid, style));
        now + left.max(up)
    };
    (0..4).filter(|&way| slid[way] != grid).max_by_key(plan)
}

fn worth(grid: Grid, style: &Style) -> i32 {
    let values = grid.ranks().map(|rank| (1_i32 << rank) & !1);
    let gap = |cell: usize, other: usize| (values[cell] - values[other]).abs();
    let mut worth = ROOM * grid.count(0) as i32;
    for cell in 0..16 {
        worth += style[cell] * values[cell];
    }
    for pair in 0..12 {
        let left = pair + pair / 3;
        worth -= ROUGHNESS * (gap(left, left + 1) + gap(pair, pair + 4));
    }
    worth
}

/// With a new tile, as the rules deal it. There must be an empty cell.
fn deal(slid: Grid, roll: &mut Roll) -> Grid {
    let cell = roll.below(slid.count(0)) as usize;
    let is_four = roll.below(10) == 0;
    (slid.new_tiles().nth(cell)).map_or(slid, |tiles| tiles[usize::from(is_four)])
}

/// The boards of one game after its opening, each with the player's choice on it.
///
/// Stuck, or with its largest tile out of the corner, it takes some moves back, as a person would.
pub(super) fn game(roll: &mut Roll) -> impl Iterator<Item = (Grid, usize)> {
    let style = &STYLES[roll.below(STYLES.len() as u32) as usize];
    let opening = OPENING + roll.below(4 * OPENING);
    let mut played = vec![deal(deal(Grid::default(), roll), roll)];
    let mut undone = 0;
    let boards = std::iter::from_fn(move || {
        loop {
            let grid = *played.last()?;
            let top = grid.ranks().into_iter().max()?;
            let is_astray = top >= LARGE && grid.ranks()[0] < top;
            match choice(grid, style) {
                _ if top >= Tile::GOAL.exponent() || undone > MOST_UNDONE => return None,
                Some(way) if !is_astray => {
                    played.push(deal(Slides::get().of(grid)[way], roll));
                    return Some((grid, way, played.len()));
                }
                _ => {
                    played.truncate(played.len().saturating_sub(UNDO));
                    undone += 1;
                }
            }
        }
    });
    boards.filter_map(move |(grid, way, count)| (count > opening as usize).then_some((grid, way)))
}
