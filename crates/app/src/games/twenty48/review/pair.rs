//! Two small boards side by side, with the tiles that matter marked.

use maud::{Markup, html};
use sutja_twenty48::{Board, Direction};
use sutja_twenty48_engine::{Judgement, Move};

use crate::games::twenty48::board::view::tile_in_cell;
use crate::games::twenty48::coach::comparison::arrow;
use crate::words::Lang;

/// The move beside a better or a tempting one. If there is neither, the board before it and after.
pub fn view(lang: Lang, (before, played, after): &Move, judged: &Judgement) -> Markup {
    let slid = |direction| before.slid(direction).unwrap_or(*before);
    let marks = |direction| {
        let drawback = judged
            .advice
            .of(direction)
            .and_then(|prospect| prospect.drawback);
        drawback.map_or([0; 2], |drawback| drawback.marks)
    };
    let caption =
        |label: &str, direction: Direction| html! { (label) ": " b { (arrow(lang, direction)) } };
    let mine = caption(lang.move_played(), *played);
    let new_tile = (0..16).find(|&cell| slid(*played).cells()[cell] != after.cells()[cell]);
    html! {
        div #pair {
            @if judged.is_marked_down() {
                @let [worse, better] = marks(*played);
                (small(lang, "worse", mine, &slid(*played), worse))
                (small(lang, "better", caption(lang.move_better(), judged.best()), &slid(judged.best()), better))
            } @else if let Some(trap) = judged.trap {
                @let [worse, better] = marks(trap);
                (small(lang, "better", mine, &slid(*played), better))
                (small(lang, "worse", caption(lang.move_tempting(), trap), &slid(trap), worse))
            } @else {
                (small(lang, "plain", html! { (lang.board_before()) }, before, 0))
                (small(lang, "plain", mine, after, new_tile.filter(|_| judged.is_unlucky).map_or(0, |cell| 1 << cell)))
            }
        }
    }
}

fn small(lang: Lang, class: &str, caption: Markup, board: &Board, marks: u16) -> Markup {
    html! {
        div class=(class) {
            p { (caption) }
            div role="table" aria-label=(lang.board()) {
                @for (row, tiles) in board.cells().chunks(4).enumerate() {
                    div role="row" {
                        @for (column, tile) in tiles.iter().enumerate() {
                            @let is_marked = marks >> (4 * row + column) & 1 == 1;
                            div.marked[is_marked] role="cell" title=[is_marked.then(|| lang.marked_cell())] {
                                @if let Some(tile) = tile { (tile_in_cell(*tile, 0, None)) }
                            }
                        }
                    }
                }
            }
        }
    }
}
