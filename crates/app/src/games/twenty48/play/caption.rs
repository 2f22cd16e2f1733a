//! The line over the board: a newcomer's tip, else what was just achieved, else the goal.

use sutja_twenty48::{Board, Direction, Tile};

use super::state::{Feat, Play};
use crate::words::Lang;

/// The tips end with this tile.
const FIRST_BIG_TILE: u64 = 32;

#[derive(Debug, PartialEq)]
pub enum Tip {
    /// This way moves tiles.
    Swipe(Direction),
    /// This way merges two of this tile.
    Merge(Direction, u64),
    Grow,
    Corner,
}

impl Tip {
    pub fn of(play: &Play) -> Option<Self> {
        let game = play.session.game().filter(|_| play.session.gives_tips())?;
        let board = game.board();
        let highest = board.highest()?.value();
        if highest >= FIRST_BIG_TILE || play.session.is_over() {
            return None;
        }
        let ways = [
            Direction::Left,
            Direction::Right,
            Direction::Down,
            Direction::Up,
        ];
        let merge = |way| Some(Self::Merge(way, merged_by(board, way)?));
        let swipe = || {
            ways.into_iter()
                .find(|way| board.slid(*way).is_some())
                .map(Self::Swipe)
        };
        match game.score() {
            0 if !play.session.has_moves() => swipe(),
            0 => ways.into_iter().find_map(merge).or_else(swipe),
            _ if highest < FIRST_BIG_TILE / 2 => Some(Self::Grow),
            _ => Some(Self::Corner),
        }
    }

    /// The way that a finger on the board is to show.
    pub fn direction(&self) -> Option<Direction> {
        match *self {
            Self::Swipe(way) | Self::Merge(way, _) => Some(way),
            Self::Grow | Self::Corner => None,
        }
    }

    pub fn line(&self, lang: Lang, goal: u64) -> String {
        match *self {
            Self::Swipe(_) => lang.tip_swipe().into(),
            Self::Merge(way, tile) => lang.tip_merge(lang.direction(way), tile, 2 * tile),
            Self::Grow => lang.tip_grow(goal),
            Self::Corner => lang.tip_corner().into(),
        }
    }
}

/// The smallest tile of which there are fewer after the move.
fn merged_by(board: &Board, way: Direction) -> Option<u64> {
    let after = board.slid(way)?;
    let count = |board: &Board, tile: Tile| {
        board
            .cells()
            .iter()
            .filter(|cell| **cell == Some(tile))
            .count()
    };
    let tiles = board.cells().iter().flatten();
    let merged = tiles.filter(|tile| count(&after, **tile) < count(board, **tile));
    merged.map(|tile| tile.value()).min()
}

pub fn feat(lang: Lang, feat: Feat) -> String {
    match feat {
        Feat::Tile(tile) => lang.made_tile(tile),
        Feat::FirstTile(tile) => lang.made_first_tile(tile),
        Feat::BestScore => lang.passed_best().into(),
        Feat::TileAndBestScore(tile) => lang.made_tile_and_best(tile),
        Feat::FirstTileAndBestScore(tile) => lang.made_first_tile_and_best(tile),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::twenty48::board::Slider;
    use crate::testing::{on_first_visit, session};

    #[test]
    fn a_newcomer_is_shown_a_swipe_and_then_a_merge_that_is_there() {
        for seed in 0..50 {
            let mut play = on_first_visit(Play::new(session(&format!("seed={seed}"))));
            assert_eq!(Tip::of(&play), None);
            play.compare_with(&[]);
            assert!(matches!(Tip::of(&play), Some(Tip::Swipe(_))));
            while let Some(tip) = Tip::of(&play).filter(|tip| *tip != Tip::Grow) {
                let moves = play.session.record().unwrap().moves().len();
                play.slide(tip.direction().unwrap());
                assert_eq!(play.session.record().unwrap().moves().len(), moves + 1);
                if let Tip::Merge(_, tile) = tip {
                    assert!(play.session.game().unwrap().score() >= 2 * tile);
                }
            }
            assert_eq!(Tip::of(&play), Some(Tip::Grow));
        }
    }
}
