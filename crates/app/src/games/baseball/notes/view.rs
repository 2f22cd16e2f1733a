#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use web_sys::KeyboardEvent;

use super::state::{Mark, Notepad, Noter, Spot};
use crate::platform::browser::matches_media;
use crate::platform::ui::{self, Model};
use crate::shell::icon::Icon;
use crate::words::Lang;

const BESIDE_THE_GAME: &str = "(min-aspect-ratio:5/4) and (min-width:50em) and (min-height:34em)";
const IN_PLACE_OF_THE_KEYS: &str = "(max-height:42em) and (max-aspect-ratio:5/4)";
const ABOVE_THE_KEYS: &str = "(min-height:46em)";

/// The grid, and the button that folds it away.
pub struct Grid<'a, N: 'static> {
    this: Model<N>,
    noter: &'a N,
    notepad: &'a Notepad,
    pub is_open: bool,
}

impl<'a, N: Noter> Grid<'a, N> {
    /// Unless `is_due`, it opens by itself only beside the game: before the first clue, say, it
    /// would look like a second keypad.
    pub fn new(this: Model<N>, noter: &'a N, notepad: &'a Notepad, is_due: bool) -> Self {
        let fits = || matches_media(BESIDE_THE_GAME) || is_due && matches_media(ABOVE_THE_KEYS);
        Self {
            this,
            noter,
            notepad,
            is_open: notepad.is_open.unwrap_or_else(fits),
        }
    }

    pub fn button(&self, lang: Lang) -> Markup {
        let is_open = self.is_open;
        let toggle = self
            .this
            .on(move |noter| noter.notepad().is_open = Some(!is_open));
        html! { button.button #fold-notes aria-expanded=(is_open) data-click=(toggle) { (lang.notes()) } }
    }

    /// `option` stands under the grid, in place of a line on its use.
    pub fn view(&self, lang: Lang, option: Option<Markup>) -> Markup {
        if !self.is_open {
            return html! {};
        }
        let rules = self.noter.rules_in_play();
        let notes = self.noter.notes();
        let cursor = self.notepad.cursor.moved(0, 0, &rules);
        let cell = |spot: Spot| {
            let mark = notes.get(spot);
            html! {
                td {
                    button id=(cell_id(spot)) .out[mark == Mark::Out] .certain[mark == Mark::Certain]
                        tabindex=(if spot == cursor { 0 } else { -1 }) aria-label=(lang.note_in_grid(spot, mark))
                        data-click=(self.this.on(move |noter| noter.mark(spot))) {
                        @if mark == Mark::Out && spot.place.is_some() { "×" } @else { (spot.digit) }
                    }
                }
            }
        };
        html! {
            section #notes {
                table role="grid" aria-label=(lang.notes()) {
                    @for place in (0..=rules.length()).map(|row| row.checked_sub(1)) {
                        tr {
                            th scope="row" { (place.map_or(lang.is_it_in(), |place| lang.short_place(place))) }
                            @for digit in rules.digits() { (cell(Spot { place, digit })) }
                        }
                    }
                }
                footer {
                    @match option { Some(option) => (option), None => p { (lang.notes_advice()) } }
                    // Disabling it would lose the keyboard's place.
                    button.icon-button #take-back aria-label=(lang.take_back_mark())
                        aria-disabled=(!self.notepad.can_take_back(self.noter.marks()))
                        data-click=(self.this.on(N::take_back_mark)) { (Icon::UNDO) }
                }
            }
        }
    }
}

/// For a player who is about to type.
pub fn uncover_keys(noter: &mut impl Noter) {
    if matches_media(IN_PLACE_OF_THE_KEYS) {
        noter.notepad().is_open = None;
    }
}

fn cell_id(spot: Spot) -> String {
    format!("note-{}-{}", spot.row(), spot.digit)
}

/// Takes the keyboard into the grid, and then so many cells down and across.
pub fn move_cursor(noter: &mut impl Noter, down: isize, across: i8) {
    let rules = noter.rules_in_play();
    let notepad = noter.notepad();
    notepad.is_open = Some(true);
    notepad.cursor = notepad.cursor.moved(down, across, &rules);
    ui::focus(&cell_id(notepad.cursor));
}

/// A key pressed in the grid; `digit` is the one that it types. Returns whether the grid took it.
pub fn press(noter: &mut impl Noter, key: &KeyboardEvent, digit: Option<u8>) -> bool {
    let (down, across) = match (key.key().as_str(), digit) {
        (_, Some(digit)) => {
            if noter.rules_in_play().digits().contains(&digit) {
                let place = noter.notepad().cursor.place;
                noter.mark(Spot { place, digit });
            }
            (0, 0)
        }
        ("Backspace", _) => {
            noter.take_back_mark();
            (0, 0)
        }
        ("ArrowUp", _) => (-1, 0),
        ("ArrowDown", _) => (1, 0),
        ("ArrowLeft", _) => (0, -1),
        ("ArrowRight", _) => (0, 1),
        _ => return false,
    };
    key.prevent_default();
    move_cursor(noter, down, across);
    true
}
