//! Waiting for the worker to build an endgame's tables, a moment's work at a time.
#![cfg(target_family = "wasm")]

use std::cell::Cell;

use maud::{Markup, html};
use sutja_twenty48::Board;
use sutja_twenty48_engine::{Advice, Endgame};
use sutja_worker::twenty48::{Advise, PrepareTables};

use crate::platform::ui::{focus, on, redraw};
use crate::platform::workers;
use crate::words::Lang;

thread_local! {
    static PERCENT: Cell<Option<u8>> = const { Cell::new(None) };
    static IS_SKIPPED: Cell<bool> = const { Cell::new(false) };
}

/// Takes the progress away, also when its future is dropped.
struct Showing;

impl Drop for Showing {
    fn drop(&mut self) {
        if PERCENT.take().is_some() {
            redraw();
        }
    }
}

/// Returns whether the player skipped them. What is built by then is kept.
pub async fn prepare(board: Board) -> bool {
    if !Endgame::may_need_table(&board) {
        return false;
    }
    let _showing = Showing;
    IS_SKIPPED.set(false);
    while let Some(percent) = workers::ask(PrepareTables(board)).await {
        if IS_SKIPPED.get() {
            return true;
        }
        PERCENT.set(Some(percent));
        redraw();
    }
    false
}

pub async fn advise(board: Board) -> Advice {
    prepare(board).await;
    workers::ask(Advise(board)).await
}

fn skip() {
    IS_SKIPPED.set(true);
    // In a game, the button that was pressed before this one, which is about to go.
    focus("hint");
}

/// `None` unless a table is being built.
pub fn progress(lang: Lang, can_skip: bool) -> Option<Markup> {
    let percent = PERCENT.get()?;
    Some(html! {
        div.waiting.thinking #table-progress {
            label { (lang.building_table()) progress value=(percent) max="100" {} }
            @if can_skip { button.button data-click=(on(skip)) { (lang.skip_table()) } }
        }
    })
}
