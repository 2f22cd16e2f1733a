use crate::board::MAX_CELLS;
use crate::{Board, Direction};

/// Where the tile in a cell came from, by the distance that it slid, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// One tile slid this far; 0 if it stayed.
    Slid(u8),
    /// Two tiles slid this far, the leading one first, and merged.
    Merged(u8, u8),
    /// The tile is new.
    Appeared,
}

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    direction: Direction,
    gain: u64,
    pub(crate) origins: [Option<Origin>; MAX_CELLS],
}

impl Step {
    /// The way that the tiles slid.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// What the move's merges added to the score.
    pub fn gain(&self) -> u64 {
        self.gain
    }

    /// Where the tile now in `cell` came from, unless the cell is empty.
    pub fn origin(&self, cell: usize) -> Option<Origin> {
        *self.origins.get(cell)?
    }
}

/// Slides and merges every line, before any new tile. `None` if nothing would change.
pub(crate) fn slide(before: &Board, direction: Direction) -> Option<(Board, Step)> {
    let side = before.size().side();
    let mut after = Board::empty(before.size());
    let mut step = Step {
        direction,
        gain: 0,
        origins: [None; MAX_CELLS],
    };
    for line in 0..side {
        let cell_at = |from_edge: usize| match direction {
            Direction::Left => line * side + from_edge,
            Direction::Right => line * side + side - 1 - from_edge,
            Direction::Up => from_edge * side + line,
            Direction::Down => (side - 1 - from_edge) * side + line,
        };
        let mut filled = 0_usize;
        for place in 0..side {
            let Some(tile) = before.cells[cell_at(place)] else {
                continue;
            };
            let distance = (place - filled) as u8;
            if let Some(ahead) = filled.checked_sub(1).map(cell_at)
                && after.cells[ahead] == Some(tile)
                && let Some(Origin::Slid(leading)) = step.origins[ahead]
            {
                after.cells[ahead] = Some(tile.doubled());
                step.origins[ahead] = Some(Origin::Merged(leading, distance + 1));
                step.gain += tile.doubled().value();
            } else {
                after.cells[cell_at(filled)] = Some(tile);
                step.origins[cell_at(filled)] = Some(Origin::Slid(distance));
                filled += 1;
            }
        }
    }
    (after != *before).then_some((after, step))
}
