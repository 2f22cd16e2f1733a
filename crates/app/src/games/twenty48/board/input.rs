//! Keys, swipes and mouse drags on a 2048 board.
#![cfg(target_family = "wasm")]

use std::cell::{Cell, RefCell};

use sutja_twenty48::Direction;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::Slider;
use crate::platform::browser::{closest, document, html, listen, window};
use crate::platform::ui::Model;
use crate::shell::keys;

/// In CSS pixels: far enough that a tap is no swipe, near enough to feel immediate.
const SWIPE_DISTANCE: i32 = 20;
const SCREEN_EDGE: i32 = 32;

/// The pointer that went down on the board and has not yet made its move.
#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    x: i32,
    y: i32,
}

type Slide = Box<dyn Fn(Direction)>;

thread_local! {
    static PRESS: Cell<Option<Press>> = const { Cell::new(None) };
    static HAS_SWIPED: Cell<bool> = const { Cell::new(false) };
    static SLIDE: RefCell<Option<Slide>> = const { RefCell::new(None) };
}

/// Swipes go to `screen`, and no longer to any before it.
pub fn listen_for_swipes(screen: Model<impl Slider>) {
    let slide = move |direction| screen.update(|screen| screen.slide(direction));
    if SLIDE.replace(Some(Box::new(slide))).is_some() {
        return;
    }
    let page = document();
    listen(&page, "pointerdown", |event| {
        let pointer: &PointerEvent = event.unchecked_ref();
        HAS_SWIPED.set(false);
        // A second finger makes it a pinch.
        let swipes = pointer.is_primary() && pointer.button() == 0 && is_on_board(&event);
        PRESS.set(swipes.then(|| Press {
            pointer: pointer.pointer_id(),
            x: pointer.client_x(),
            y: pointer.client_y(),
        }));
    });
    listen(&page, "pointermove", |event| drag(event.unchecked_ref()));
    listen(&page, "pointerup", |event| {
        drag(event.unchecked_ref());
        PRESS.set(None);
    });
    listen(&page, "pointercancel", |_| PRESS.set(None));
    // A drag that ends in the cell where it began is a click too. A key's click has no detail.
    listen(&window(), "click", |event| {
        if HAS_SWIPED.take()
            && is_on_board(&event)
            && event.unchecked_ref::<PointerEvent>().detail() > 0
        {
            event.stop_propagation();
        }
    });
    // Chromium would end a quick swipe in an unseen fling, and spend the next tap on stopping it.
    listen(&page, "touchmove", |event| {
        if HAS_SWIPED.get() {
            event.prevent_default();
        }
    });
    // `touch-action` stops scrolling, but only this stops Safari's swipe back from the edge.
    listen(&page, "touchstart", |event| {
        let inner = SCREEN_EDGE..html().client_width() - SCREEN_EDGE;
        let is_at_edge = PRESS.get().is_some_and(|press| !inner.contains(&press.x));
        if is_at_edge && closest(&event, "button").is_none() {
            event.prevent_default();
        }
    });
}

fn is_on_board(event: &Event) -> bool {
    closest(event, "#board-area, #cells").is_some()
}

pub fn press(slider: &mut impl Slider, key: &KeyboardEvent) {
    if closest(key, "input, textarea").is_some() {
        return;
    }
    let direction = match keys::name(key).as_str() {
        "ArrowLeft" | "KeyA" | "KeyH" => Some(Direction::Left),
        "ArrowRight" | "KeyD" | "KeyL" => Some(Direction::Right),
        "ArrowUp" | "KeyW" | "KeyK" => Some(Direction::Up),
        "ArrowDown" | "KeyS" | "KeyJ" => Some(Direction::Down),
        // Held down, it would unwind a whole game.
        "Backspace" if !key.repeat() => None,
        _ => return,
    };
    key.prevent_default();
    match direction {
        Some(direction) => slider.slide(direction),
        None => slider.undo(),
    }
}

/// Moves as soon as the pointer has gone far enough, once for each press.
fn drag(pointer: &PointerEvent) {
    let Some(press) = PRESS
        .get()
        .filter(|press| press.pointer == pointer.pointer_id())
    else {
        return;
    };
    let across = pointer.client_x() - press.x;
    let down = pointer.client_y() - press.y;
    if across.abs().max(down.abs()) < SWIPE_DISTANCE {
        return;
    }
    PRESS.set(None);
    HAS_SWIPED.set(true);
    let direction = match (across.abs() > down.abs(), across > 0, down > 0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    SLIDE.with_borrow(|slide| slide.iter().for_each(|slide| slide(direction)));
}
