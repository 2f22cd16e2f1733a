//! Between an [`Entry`] and the real input, which lies unseen on the scoreboard.
#![cfg(target_family = "wasm")]

use std::mem::take;
use std::ops::Range;

use sutja_baseball::Keystroke;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, InputEvent, KeyboardEvent};

use super::state::{Entry, Guesser};
use crate::games::baseball::notes;
use crate::platform::browser::{by_id, closest, document, listen};
use crate::platform::ui::{self, Model};

pub const ID: &str = "guess";

fn input() -> Option<HtmlInputElement> {
    by_id(ID)
}

fn selection() -> Option<Range<usize>> {
    let input = input()?;
    Some(input.selection_start().ok()?? as usize..input.selection_end().ok()?? as usize)
}

/// The effect that makes the input follow the entry.
pub fn follow(entry: &mut Entry) {
    if take(&mut entry.wants_focus) {
        ui::focus(ID);
    }
    if take(&mut entry.has_changed) {
        let text = entry.text();
        let caret = entry.caret as u32;
        ui::after_drawing(move || {
            if let Some(input) = input().filter(|input| input.value() != text) {
                input.set_value(&text);
                let _ = input.set_selection_range(caret, caret);
            }
        });
    }
}

/// A key of the keypad; `None` erases.
pub fn tap(entry: &mut Entry, digit: Option<u8>) {
    entry.press(digit, selection().unwrap_or_default());
}

/// Changing the text under an input method would break its composition.
pub fn typed(entry: &mut Entry, event: &Event) {
    if !event.dyn_ref().is_some_and(InputEvent::is_composing) {
        read(entry);
    }
}

pub fn composed(guesser: &mut impl Guesser) {
    read(guesser.entry());
    if take(&mut guesser.entry().submits_when_composed) {
        guesser.submit();
    }
}

fn read(entry: &mut Entry) {
    if let Some(input) = input() {
        let caret = selection().map_or(usize::MAX, |selection| selection.end);
        entry.read(&input.value(), caret);
    }
}

/// The input's own text is unseen, so a tap cannot mean a place in it.
pub fn put_caret_last(entry: &mut Entry, length: usize) {
    let end = entry.text().len();
    if let Some(input) = input()
        && end <= length
        && entry.picked().is_none()
    {
        let _ = input.set_selection_range(end as u32, end as u32);
        entry.caret = end;
    }
}

pub fn listen_around(this: Model<impl Guesser>) {
    listen(&document(), "keyup", move |_| {
        if let Some(selection) = selection() {
            this.update(|guesser| guesser.entry().caret = selection.end);
        }
    });
    // Pressing a key, a slot or a note leaves the focus in the input.
    listen(&document(), "mousedown", |event| {
        let is_around = closest(&event, "#pad, #slots, #notes").is_some();
        if is_around && input().is_some_and(|input| input.focus().is_ok()) {
            event.prevent_default();
        }
    });
}

/// Takes the key from the browser, if it is a first Enter that no other control is waiting for.
pub fn takes_enter(key: &KeyboardEvent) -> bool {
    if !is_enter(key) || closest(key, "a, button, summary, input:not(#guess)").is_some() {
        return false;
    }
    key.prevent_default();
    !key.repeat()
}

/// During a composition the key is named `Process`, but its position still tells.
fn is_enter(key: &KeyboardEvent) -> bool {
    key.key() == "Enter" || key.code().ends_with("Enter")
}

pub fn digit_of(key: &KeyboardEvent) -> Option<u8> {
    match key.key().parse::<char>().map(Keystroke::from) {
        Ok(Keystroke::Digit(digit)) => Some(digit),
        _ => None,
    }
}

pub fn is_typing(key: &KeyboardEvent) -> bool {
    digit_of(key).is_some() || key.key() == "Backspace" || key.code().starts_with("Digit")
}

pub fn press(guesser: &mut impl Guesser, key: &KeyboardEvent) {
    let name = key.key();
    let digit = digit_of(key);
    if closest(key, "#notes td").is_some() {
        if !notes::view::press(guesser, key, digit) && name == "Escape" {
            guesser.notepad().is_open = None;
            guesser.entry().wants_focus = true;
        }
    } else if takes_enter(key) {
        if key.is_composing() {
            guesser.entry().submits_when_composed = true;
        } else {
            guesser.submit();
        }
    } else if is_typing(key) {
        let entry = guesser.entry();
        entry.wants_focus = true;
        // The browser knows no slots, and types nothing for an early key that is now pressed again.
        let is_ours = entry.picked().is_some() || !key.is_trusted();
        if is_ours && input().is_some() && (digit.is_some() || name == "Backspace") {
            key.prevent_default();
            tap(entry, digit);
        }
    } else if closest(key, "#guess").is_some() && !key.shift_key() && !key.is_composing() {
        press_arrow(guesser, key);
    }
}

/// Left and Right go from slot to slot where there is no room to insert a digit.
fn press_arrow(guesser: &mut impl Guesser, key: &KeyboardEvent) {
    let length = guesser.rules_in_play().length();
    let entry = guesser.entry();
    let place = entry.picked().unwrap_or(entry.caret);
    let has_no_room = entry.picked().is_some() || entry.text().len() == length;
    match key.key().as_str() {
        "ArrowLeft" if has_no_room => entry.pick(place.saturating_sub(1), length),
        "ArrowRight" if has_no_room => entry.pick(place + 1, length),
        "ArrowDown" => notes::view::move_cursor(guesser, 0, 0),
        _ => return,
    }
    key.prevent_default();
}
