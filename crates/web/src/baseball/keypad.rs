//! The on-screen keypad, and the player's marks on its digits.

use maud::{Markup, html};
use sutja_pages::Lang;
use sutja_pages::parts::Icon;

use super::Screen;

/// The note that holds a character for each digit, from 0.
const MARKS: &str = "marks";

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
enum Mark {
    None = b'-',
    Out = b'x',
    In = b'o',
}

impl Screen {
    pub(super) fn keypad(&self, lang: Lang) -> Markup {
        let has_zero = self.rules().digits().contains(&0);
        let erase = html! {
            button.button #erase aria-label=(lang.erase()) data-click=(self.this.on(|screen| screen.entry.press(None))) {
                (Icon::ERASE)
            }
        };
        let toggle_notes = self.this.on(|screen| screen.is_noting = !screen.is_noting);
        html! {
            div #keypad.noting[self.is_noting] role="group" aria-label=(lang.keypad()) {
                @for digit in 1..=9 { (self.key(lang, digit)) }
                @if has_zero { (self.key(lang, 0)) } @else { (erase) }
            }
            div.actions #typing {
                button.button data-click=(self.this.on(Self::open_rules)) { (lang.new_game()) }
                button.button aria-pressed=(self.is_noting) data-click=(toggle_notes) { (lang.notes()) }
                button.button.primary #submit disabled[self.entry.text().is_empty()]
                    data-click=(self.this.on(Self::submit_from_keypad)) { (lang.submit()) }
                @if has_zero { (erase) }
            }
        }
    }

    fn key(&self, lang: Lang, digit: u8) -> Markup {
        let mark = self.mark(digit);
        let label = match mark {
            Mark::None => None,
            Mark::Out => Some(lang.marked_out(digit)),
            Mark::In => Some(lang.marked_in(digit)),
        };
        let press = self.this.on(move |screen| match screen.is_noting {
            true => screen.cycle_mark(digit),
            false => screen.entry.press(Some(digit)),
        });
        html! {
            button.button.marked-out[mark == Mark::Out].marked-in[mark == Mark::In]
                aria-label=[label] data-click=(press) { (digit) }
        }
    }

    /// The button is about to be disabled, and would take the focus with it.
    fn submit_from_keypad(&mut self) {
        crate::ui::focus(super::entry::ID);
        self.submit();
    }

    fn mark(&self, digit: u8) -> Mark {
        let noted = self
            .session
            .note(MARKS)
            .and_then(|marks| marks.as_bytes().get(usize::from(digit)).copied());
        let known = [Mark::Out, Mark::In]
            .into_iter()
            .find(|mark| Some(*mark as u8) == noted);
        known.unwrap_or(Mark::None)
    }

    fn cycle_mark(&mut self, pressed: u8) {
        let next = |digit| match self.mark(digit) {
            mark if digit != pressed => mark,
            Mark::None => Mark::Out,
            Mark::Out => Mark::In,
            Mark::In => Mark::None,
        };
        let marks: String = (0..=9).map(|digit| char::from(next(digit) as u8)).collect();
        self.session.set_note(MARKS, &marks);
    }
}
