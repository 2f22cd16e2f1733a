//! The guess being typed.

use maud::{Markup, html};
use sutja_baseball::{Keystroke, Refusal};
use sutja_pages::Lang;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, InputEvent};

use super::{Phase, Screen};
use crate::browser::{by_id, closest, document, listen};
use crate::play::{Host, key_for_game};
use crate::ui::{self, Model};

pub const ID: &str = "guess";

/// A copy of the input's digits and caret, with what there is to say about them.
#[derive(Default)]
pub struct Entry {
    text: String,
    caret: usize,
    was_emptied: bool,
    refusal: Option<Refusal>,
    /// Counts refusals, so that the same one twice is shown and heard twice.
    refusals: usize,
    /// Enter came while an input method was still composing.
    submits_when_composed: bool,
}

impl Entry {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn clear(&mut self) {
        self.set(String::new(), 0);
        self.was_emptied = false;
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.refusal = Some(refusal);
        self.refusals += 1;
    }

    /// Types `digit` at the caret, or for `None` erases what is before it.
    pub fn press(&mut self, digit: Option<u8>) {
        let (mut start, end) = input()
            .and_then(|input| selection(&input))
            .unwrap_or_default();
        if digit.is_none() && start == end {
            start = start.saturating_sub(1);
        }
        let mut text: String = self.text.chars().take(start).collect();
        text.extend(digit.map(|digit| char::from(b'0' + digit)));
        let caret = text.len();
        text.extend(self.text.chars().skip(end));
        self.set(text, caret);
    }

    /// Takes in what was typed or pasted, keeping only its digits.
    pub fn read(&mut self) {
        let Some(input) = input() else {
            return self.clear();
        };
        let typed_caret = selection(&input).map_or(usize::MAX, |(_, end)| end);
        let (mut text, mut caret, mut offset, mut dropped) = (String::new(), 0, 0, false);
        for character in input.value().chars() {
            match Keystroke::from(character) {
                Keystroke::Digit(digit) => text.push(char::from(b'0' + digit)),
                Keystroke::Separator => {}
                Keystroke::Other => dropped = true,
            }
            if offset < typed_caret {
                caret = text.len();
            }
            offset += character.len_utf16();
        }
        self.set(text, caret);
        if dropped {
            self.refuse(Refusal::NotDigits);
        }
    }

    fn set(&mut self, text: String, caret: usize) {
        if let Some(input) = input().filter(|input| input.value() != text) {
            input.set_value(&text);
            let _ = input.set_selection_range(caret as u32, caret as u32);
        }
        self.was_emptied = text.is_empty() && (self.was_emptied || !self.text.is_empty());
        (self.text, self.caret, self.refusal) = (text, caret, None);
    }
}

fn input() -> Option<HtmlInputElement> {
    by_id(ID)
}

fn selection(input: &HtmlInputElement) -> Option<(usize, usize)> {
    let (start, end) = (input.selection_start().ok()??, input.selection_end().ok()??);
    Some((start as usize, end as usize))
}

impl Screen {
    pub(super) fn entry_view(&self, lang: Lang) -> Markup {
        let (entry, length) = (&self.entry, self.rules().length());
        let secret = self
            .game()
            .and_then(|game| game.revealed_secret())
            .map(|secret| secret.to_string());
        let shown = secret.as_ref().unwrap_or(&entry.text);
        let (typed, composed) = (
            self.this.on_event(Self::typed),
            self.this.on(Self::composed),
        );
        html! {
            form #entry .overfull[shown.len() > length] .choosing[self.phase == Phase::Choosing]
                .revealed[secret.is_some()] data-submit=(self.this.on(Self::submit)) {
                @for place in 0..length {
                    span.caret[place == entry.caret.min(length - 1)] aria-hidden="true" {
                        (shown.get(place..=place).unwrap_or_default())
                    }
                }
                @if secret.is_none() {
                    input id=(ID) type="text" inputmode="none" autocomplete="off" spellcheck="false"
                        aria-label=(lang.your_guess()) aria-describedby="message"
                        data-input=(typed) data-compositionend=(composed)
                        data-click=(self.this.on(Self::put_caret_last));
                }
            }
            div #message {
                @if let Some(refusal) = entry.refusal {
                    p.fault.refusal id={ "refusal-" (entry.refusals) } role="alert" {
                        (lang.refusal(refusal, self.rules()))
                    }
                }
                p #advice role="status" { @if entry.refusal.is_none() { (self.advice(lang)) } }
            }
        }
    }

    fn advice(&self, lang: Lang) -> String {
        let length = self.rules().length();
        match self.entry.text.len() {
            _ if !self.takes_guesses() => self.headline(lang).unwrap_or_default(),
            _ if self.phase == Phase::Choosing => lang.choosing().into(),
            _ if self.is_noting => lang.notes_advice().into(),
            0 if self.entry.was_emptied => lang.type_something().into(),
            typed if typed == 0 || typed == length => String::new(),
            _ => lang.type_digits(length),
        }
    }

    /// Changing the text under an input method would break its composition.
    fn typed(&mut self, event: &Event) {
        if !event
            .dyn_ref::<InputEvent>()
            .is_some_and(InputEvent::is_composing)
        {
            self.entry.read();
        }
    }

    fn composed(&mut self) {
        self.entry.read();
        if std::mem::take(&mut self.entry.submits_when_composed) {
            self.submit();
        }
    }

    /// The input's own text is unseen, so a tap cannot mean a place in it.
    fn put_caret_last(&mut self) {
        let end = self.entry.text.len();
        if let Some(input) = input().filter(|_| end <= self.rules().length()) {
            let _ = input.set_selection_range(end as u32, end as u32);
            self.entry.caret = end;
        }
    }
}

pub(super) fn listen_for_keys(screen: Model<Screen>) {
    let page = document();
    listen(&page, "keydown", move |event| press_key(screen, event));
    listen(&page, "keyup", move |_| {
        if let Some((_, caret)) = input().and_then(|input| selection(&input)) {
            screen.update(|screen| screen.entry.caret = caret);
        }
    });
    // Pressing the keypad leaves the focus in the input.
    listen(&page, "mousedown", |event| {
        if closest(&event, "#pad").is_some() && input().is_some_and(|input| input.focus().is_ok()) {
            event.prevent_default();
        }
    });
}

fn press_key(screen: Model<Screen>, event: Event) {
    let on_control = closest(&event, "a, button").is_some();
    let Some(key) = key_for_game(event) else {
        return;
    };
    // During a composition the key is named `Process`, but its position still tells.
    let is_enter = key.key() == "Enter" || key.code().ends_with("Enter");
    let is_digit = key.code().starts_with("Digit") || key.code().starts_with("Numpad");
    if is_enter && !on_control {
        key.prevent_default();
        screen.update(|screen| match screen.phase {
            _ if key.repeat() || !screen.session.is_loaded() => {}
            Phase::Asking => screen.begin(),
            _ if key.is_composing() => screen.entry.submits_when_composed = true,
            _ => screen.submit(),
        });
    } else if !is_enter && (is_digit || key.key() == "Backspace") {
        ui::batch(|| ui::focus(ID));
    }
}
