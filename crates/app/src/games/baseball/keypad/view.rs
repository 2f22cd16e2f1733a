#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_baseball::{Rules, Turn};

use super::input;
use super::state::{Entry, Guesser};
use crate::games::baseball::notes::state::{Mark, Notes, Spot};
use crate::games::baseball::notes::view::uncover_keys;
use crate::games::baseball::scoreboard;
use crate::platform::ui::{Handler, Model};
use crate::shell::icon::Icon;
use crate::words::Lang;

/// What the line under the scoreboard says, unless a guess was refused.
pub enum Message {
    /// The opponent seems to think. Digits may be typed meanwhile.
    Choosing,
    /// How far the typing has come.
    Typing,
    Warning(String),
}

/// The scoreboard while it takes a guess, over the `count` that [`scoreboard::view`] needs.
pub fn typing<G: Guesser>(
    lang: Lang,
    this: Model<G>,
    entry: &Entry,
    rules: &Rules,
    count: Markup,
    message: Message,
) -> Markup {
    let length = rules.length();
    let typed = this.on_event(|guesser, event| input::typed(guesser.entry(), event));
    let put_caret_last = this.on(move |guesser| input::put_caret_last(guesser.entry(), length));
    let pick = |place| {
        this.on(move |guesser| {
            guesser.entry().pick(place, length);
            uncover_keys(guesser);
        })
    };
    let slots = html! {
        div #taking.choosing[matches!(message, Message::Choosing)] { (scoreboard::entry_slots(lang, entry, length, pick)) }
        form #entry.overfull[entry.text().len() > length] data-submit=(this.on(G::submit)) {
            input id=(input::ID) type="text" inputmode="none" autocomplete="off" spellcheck="false"
                aria-label=(lang.your_guess()) aria-describedby="message"
                data-input=(typed) data-compositionend=(this.on(input::composed))
                data-click=(put_caret_last);
        }
    };
    let advice = match (&message, entry.text().len()) {
        _ if entry.refusal().is_some() => String::new(),
        (Message::Choosing, _) => lang.choosing().into(),
        (_, 0) if entry.was_emptied => lang.type_something().into(),
        (_, typed) if typed == 0 || typed == length => String::new(),
        _ => lang.type_digits(length),
    };
    html! {
        (scoreboard::view(slots, count))
        div #message {
            @if let Some(refusal) = entry.refusal() {
                p.fault.refusal id={ "refusal-" (entry.refusals) } role="alert" { (lang.refusal(refusal, rules)) }
            } @else if let Message::Warning(warning) = message {
                p.refusal #warning role="alert" { (warning) }
            }
            p #advice role="status" { (advice) }
        }
    }
}

/// The scoreboard with the secret in its slots, and a line on how the game ended.
pub fn revealed(lang: Lang, secret: &str, rules: &Rules, turns: &[Turn], ending: &str) -> Markup {
    // The lamps are about the digits over them.
    let last = turns.last().filter(|turn| turn.guess.to_string() == secret);
    let count = scoreboard::count_with(lang, rules, turns, last.map(|turn| turn.clue));
    html! {
        (scoreboard::view(scoreboard::fixed_slots(secret), count))
        div #message { p #advice role="status" { (ending) } }
    }
}

/// The keypad, and under it the screen's own `buttons` and Submit.
pub fn keys<G: Guesser>(
    lang: Lang,
    this: Model<G>,
    guesser: &G,
    entry: &Entry,
    buttons: Markup,
) -> Markup {
    let rules = guesser.rules_in_play();
    let press = |digit| this.on(move |guesser| input::tap(guesser.entry(), digit));
    let place = entry.next_place(rules.length());
    let submit = this.on(|guesser| {
        // The button is about to be disabled, and would take the focus with it.
        guesser.entry().wants_focus = true;
        guesser.submit();
    });
    html! {
        (digit_keys(lang, &rules, &guesser.notes(), place, press))
        div.actions #typing {
            (buttons)
            button.button.primary #submit disabled[entry.text().is_empty()] data-click=(submit) {
                (G::SUBMIT(lang))
            }
        }
    }
}

/// Each key shows the notes on its digit at `place`. `press` gets `None` for the key that erases.
pub fn digit_keys(
    lang: Lang,
    rules: &Rules,
    notes: &Notes,
    place: usize,
    press: impl Fn(Option<u8>) -> Handler,
) -> Markup {
    let has_zero = rules.digits().contains(&0);
    let marked = |spot| Some(notes.get(spot)).filter(|mark| *mark != Mark::Possible);
    html! {
        div #keypad.with-zero[has_zero] role="group" aria-label=(lang.keypad()) {
            @for digit in (1..=9).chain(has_zero.then_some(0)) {
                @let (anywhere, here) = (Spot::anywhere(digit), Spot::at(place, digit));
                button class={ "button " (notes.look(place, digit).unwrap_or_default()) }
                    aria-label=[marked(anywhere).map(|mark| lang.marked_spot(anywhere, mark))]
                    title=[marked(here).map(|mark| lang.note_in_grid(here, mark))] data-click=(press(Some(digit))) { (digit) }
            }
            button.button #erase aria-label=(lang.erase()) data-click=(press(None)) { (Icon::ERASE) }
        }
    }
}
