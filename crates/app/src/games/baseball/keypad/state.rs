use std::ops::Range;

use sutja_baseball::{Guess, Keystroke, Refusal};

use crate::games::baseball::notes::state::Noter;
use crate::words::{Lang, Word};

/// An empty slot, while one is picked.
const GAP: char = ' ';

/// A state with an [`Entry`].
pub trait Guesser: Noter + Sized + 'static {
    const SUBMIT: Word = Lang::submit;

    fn entry(&mut self) -> &mut Entry;

    /// Enter or the submit button was pressed.
    fn submit(&mut self);
}

/// The guess being typed, with what there is to say about it.
#[derive(Default)]
pub struct Entry {
    /// While a slot is picked, this has a character for every slot.
    text: String,
    pub(super) caret: usize,
    /// The slot that the next digit goes into, whatever it holds.
    picked: Option<usize>,
    pub(super) was_emptied: bool,
    pub(super) refusal: Option<Refusal>,
    /// Counts refusals, so that the same one twice is shown and heard twice.
    pub refusals: usize,
    /// Enter came while an input method was still composing.
    pub(super) submits_when_composed: bool,
    /// Whether the input may hold other text than this.
    pub(super) has_changed: bool,
    pub wants_focus: bool,
}

impl Entry {
    /// The digits, without any gaps between them.
    pub fn text(&self) -> String {
        self.text.chars().filter(|slot| *slot != GAP).collect()
    }

    pub fn slot(&self, place: usize) -> Option<&str> {
        let slot = self.text.get(place..=place)?;
        (!slot.starts_with(GAP)).then_some(slot)
    }

    pub fn picked(&self) -> Option<usize> {
        self.picked
    }

    /// Where the next digit goes.
    pub fn next_place(&self, length: usize) -> usize {
        self.picked.unwrap_or(self.caret).min(length - 1)
    }

    /// Makes the slot at `place` the next to be typed in, unless there are more digits than slots.
    pub fn pick(&mut self, place: usize, length: usize) {
        if self.text.len() <= length {
            self.text.extend((self.text.len()..length).map(|_| GAP));
            self.picked = Some(place.min(length - 1));
        }
        self.wants_focus = true;
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    pub fn clear(&mut self) {
        self.set(String::new(), 0);
        self.was_emptied = false;
    }

    /// Keeps the text, for an input that may have been drawn anew.
    pub fn show_again(&mut self) {
        self.set(self.text(), self.caret);
    }

    /// Puts `guess` in place of whatever was typed.
    pub fn fill(&mut self, guess: Guess) {
        self.set(guess.to_string(), guess.digits().len());
        self.wants_focus = true;
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.refusal = Some(refusal);
        self.refusals += 1;
    }

    /// Types `digit` in the picked slot or over `selection`. `None` erases that, or the digit before it.
    pub fn press(&mut self, digit: Option<u8>, mut selection: Range<usize>) {
        if let Some(place) = self.picked {
            return self.press_in(place, digit);
        }
        if digit.is_none() && selection.is_empty() {
            selection.start = selection.start.saturating_sub(1);
        }
        let mut text: String = self.text.chars().take(selection.start).collect();
        text.extend(digit.map(|digit| char::from(b'0' + digit)));
        let caret = text.len();
        text.extend(self.text.chars().skip(selection.end));
        self.set(text, caret);
    }

    /// After a digit comes the next gap, else the next slot.
    fn press_in(&mut self, place: usize, digit: Option<u8>) {
        let mut slots: Vec<char> = self.text.chars().collect();
        let mut around = (place..slots.len()).chain(0..place);
        let picked = if let Some(digit) = digit {
            slots[place] = char::from(b'0' + digit);
            let next_slot = (place + 1 < slots.len()).then_some(place + 1);
            around.find(|&other| slots[other] == GAP).or(next_slot)
        } else {
            let mut backwards = (0..=place).rev().chain(around.rev());
            let erased = backwards.find(|&other| slots[other] != GAP).unwrap_or(0);
            slots[erased] = GAP;
            Some(erased)
        };
        let digits = slots.iter().filter(|slot| **slot != GAP).count();
        self.set(slots.into_iter().collect(), digits);
        self.picked = picked;
    }

    /// Takes in what was typed or pasted, keeping only its digits. `typed_caret` counts UTF-16.
    pub fn read(&mut self, typed: &str, typed_caret: usize) {
        let mut text = String::new();
        let mut caret = 0;
        let mut offset = 0;
        let mut has_dropped = false;
        for character in typed.chars() {
            match Keystroke::from(character) {
                Keystroke::Digit(digit) => text.push(char::from(b'0' + digit)),
                Keystroke::Separator => {}
                Keystroke::Other => has_dropped = true,
            }
            if offset < typed_caret {
                caret = text.len();
            }
            offset += character.len_utf16();
        }
        self.set(text, caret);
        if has_dropped {
            self.refuse(Refusal::NotDigits);
        }
    }

    fn set(&mut self, text: String, caret: usize) {
        let was_typed_in = self.was_emptied || !self.text().is_empty();
        self.text = text;
        self.was_emptied = was_typed_in && self.text().is_empty();
        self.caret = caret;
        self.picked = None;
        self.refusal = None;
        self.has_changed = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_digits_stay_and_the_caret_keeps_its_place_among_them() {
        let mut entry = Entry::default();
        entry.read("１, 2-34", 4);
        assert_eq!(
            (entry.text().as_str(), entry.caret, entry.refusal),
            ("1234", 2, None)
        );
        entry.read("1😀2", 3);
        assert_eq!((entry.text().as_str(), entry.caret), ("12", 1));
        assert_eq!(entry.refusal, Some(Refusal::NotDigits));
    }

    #[test]
    fn the_keypad_types_and_erases_at_the_selection() {
        let mut entry = Entry::default();
        entry.read("1234", 4);
        entry.press(Some(9), 1..3);
        assert_eq!(entry.text(), "194");
        entry.press(None, 2..2);
        assert_eq!((entry.text().as_str(), entry.was_emptied), ("14", false));
        entry.press(None, 0..2);
        assert!(entry.was_emptied);
    }

    /// A letter picks a slot, `<` erases, and a digit is typed.
    fn slots_after(keys: &str) -> String {
        let mut entry = Entry::default();
        for key in keys.bytes() {
            let end = entry.text().len();
            match key {
                b'a'..=b'd' => entry.pick((key - b'a').into(), 4),
                b'<' => entry.press(None, end..end),
                _ => entry.press(Some(key - b'0'), end..end),
            }
        }
        (0..5)
            .map(|place| entry.slot(place).unwrap_or("_"))
            .collect()
    }

    #[test]
    fn any_slot_is_picked_and_typing_goes_on_in_the_next_gap() {
        for (keys, slots) in [
            ("1234b9", "1934_"),
            ("1234b98", "1984_"),
            ("58d9", "58_9_"),
            ("58d91", "5819_"),
            ("c5123", "2351_"),
            ("1234b<", "1_34_"),
            ("1234b<<7", "7_34_"),
            ("d9<<1234", "1234_"),
            ("1234d56", "12356"),
            ("12345a6", "12345"),
        ] {
            assert_eq!(slots_after(keys), slots, "{keys}");
        }
    }
}
