//! Playing 2048.

mod caption;
mod coaching;
mod dialogs;
mod extras;
pub mod page;
mod state;
mod view;
mod words;

use maud::html;
use sutja_twenty48::{Board, Size};

use super::board;
use crate::shell::chrome::figure;
use crate::shell::frame::{Frame, Site};
use crate::words::Lang;

/// An empty board of each size.
pub fn frames(lang: Lang, _: Site) -> Vec<Frame> {
    let mut sizes = Size::ALL;
    sizes.sort_by_key(|size| *size != Size::default());
    let frame = |size: Size| Frame {
        query: Some(format!("size={}", size.side())),
        main: board::view::with_scores(
            lang,
            0,
            html! { div #to-beat { (figure(lang.best(), "0")) } },
            &Board::empty(size),
            None,
        ),
    };
    sizes.map(frame).into()
}
