use maud::{Markup, html};
use sutja_twenty48::{Board, Origin, Step, Tile};

use super::figure;
use crate::Lang;

/// The scores and the board, as on the game's page and in its first frame.
pub fn play_area(lang: Lang, score: &str, beside_score: Markup, board: Markup) -> Markup {
    html! {
        div #scores.figures { (figure(lang.score(), score)) (beside_score) }
        (board)
    }
}

/// The board, whose cells always hold the true tiles.
///
/// `motion` is the last move and a number that differs from move to move. Tiles that the move
/// touched get new ids, so their elements are made anew and CSS plays the move from the start.
/// A later move simply replaces them: nothing ever waits for an animation.
pub fn board(lang: Lang, board: &Board, motion: Option<(&Step, usize)>) -> Markup {
    let side = board.size().side();
    let serial = motion.map_or(0, |(_, serial)| serial);
    html! {
        div #board-area {
            div #board role="table" aria-label=(lang.board()) data-side=(side)
                data-toward=[motion.map(|(step, _)| step.direction().name())] {
                @for row in 0..side {
                    div role="row" {
                        @for cell in row * side..(row + 1) * side {
                            div role="cell" {
                                @if let Some(tile) = board.cells()[cell] {
                                    @let origin = motion.and_then(|(step, _)| step.origin(cell));
                                    (tile_in_cell(tile, origin, serial, cell))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn tile_in_cell(tile: Tile, origin: Option<Origin>, serial: usize, cell: usize) -> Markup {
    let (motion, distance) = match origin {
        None | Some(Origin::Slid(0)) => (None, None),
        Some(Origin::Slid(distance)) => (Some("slid"), Some(distance)),
        Some(Origin::Merged(..)) => (Some("merged"), None),
        Some(Origin::Appeared) => (Some("appeared"), None),
    };
    let digits = |value: u64| value.ilog10() + 1;
    let half = tile.value() / 2;
    html! {
        @if let Some(Origin::Merged(leading, trailing)) = origin {
            @for (part, distance) in [("a", leading), ("b", trailing)] {
                i id={ (part) (serial) "-" (cell) } class={ "tile tile-" (tile.exponent() - 1) }
                    aria-hidden="true" data-value=(half) data-digits=(digits(half))
                    data-motion="half" data-distance=(distance) {}
            }
        }
        b id=[motion.map(|_| format!("t{serial}-{cell}"))] class={ "tile tile-" (tile.exponent()) }
            data-digits=(digits(tile.value())) data-motion=[motion] data-distance=[distance] {
            (tile.value())
        }
    }
}
