use maud::{Markup, html};
use sutja_twenty48::{Board, Origin, Step, Tile};

use super::NOTED_TILE;
use crate::shell::chrome::figure;
use crate::words::{Grouped, Lang};

/// The last move, and a number that differs from move to move.
pub type Motion<'a> = Option<(&'a Step, usize)>;

pub fn with_scores(
    lang: Lang,
    score: u64,
    beside_score: Markup,
    tiles: &Board,
    motion: Motion,
) -> Markup {
    html! {
        div #scores.figures { (figure(lang.score(), &Grouped(score).to_string())) (beside_score) }
        (board(lang, tiles, motion))
    }
}

/// The board, whose cells always hold the true tiles.
///
/// Tiles that `motion` touched get new ids, so their elements are made anew and CSS plays the move
/// from the start. A later move simply replaces them: nothing ever waits for an animation.
pub fn board(lang: Lang, board: &Board, motion: Motion) -> Markup {
    let side = board.size().side();
    html! {
        div #board-area data-side=(side) {
            div #board role="table" aria-label=(lang.board()) {
                @for row in 0..side {
                    div role="row" {
                        @for cell in row * side..(row + 1) * side {
                            div role="cell" {
                                @if let Some(tile) = board.cells()[cell] {
                                    (tile_in_cell(tile, cell, motion))
                                    @if let Some((_, serial)) = motion.filter(|(step, _)| is_new_peak(board, step, cell)) {
                                        i.burst id={ "burst-" (serial) } {}
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Whether `step` made a tile in `cell` that is large, and above all others.
fn is_new_peak(board: &Board, step: &Step, cell: usize) -> bool {
    let value = |tile: &Option<Tile>| tile.map_or(0, |tile| tile.value());
    let made = value(&board.cells()[cell]);
    made >= NOTED_TILE
        && matches!(step.origin(cell), Some(Origin::Merged(..)))
        && board
            .cells()
            .iter()
            .filter(|tile| value(tile) >= made)
            .count()
            == 1
}

pub fn tile_in_cell(tile: Tile, cell: usize, motion: Motion) -> Markup {
    let look = |halvings: u8| {
        let digits = (tile.value() >> halvings).ilog10() + 1;
        format!("tile tile-{} digits-{digits}", tile.exponent() - halvings)
    };
    let origin = motion.and_then(|(step, _)| step.origin(cell));
    let Some(((step, serial), origin)) =
        motion.zip(origin.filter(|origin| *origin != Origin::Slid(0)))
    else {
        return html! { b class=(look(0)) { (tile.value()) } };
    };
    let slide = |distance: u8| format!("{}-{distance}", step.direction().name());
    let animation = match origin {
        Origin::Slid(distance) => slide(distance),
        Origin::Merged(..) => "merged".into(),
        Origin::Appeared => "appeared".into(),
    };
    html! {
        // The two halves slide in and stay, hidden under the tile that they made.
        @if let Origin::Merged(leading, trailing) = origin {
            @for (half, distance) in [("a", leading), ("b", trailing)] {
                i id={ (half) (serial) "-" (cell) } class={ (look(1)) " " (slide(distance)) }
                    aria-hidden="true" data-value=(tile.value() / 2) {}
            }
        }
        b id={ "t" (serial) "-" (cell) } class={ (look(0)) " " (animation) } { (tile.value()) }
    }
}
