#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_baseball::{Baseball, Refusal};
use sutja_baseball_engine::Position;
use sutja_kit::Game;
use sutja_reading::read_clue;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlElement, KeyboardEvent};

use super::sheet::{Fault, LONGEST_FIELD, MOST_ROWS, Row};
use super::state::{Calculator, Finding, News};
use crate::games::baseball::notes::state::Notes;
use crate::games::baseball::rule_choices::Chooser;
use crate::games::baseball::steps::{self, Clues};
use crate::games::baseball::{clue_pad, facts, help, keypad, scoreboard};
use crate::platform::browser::{closest, property};
use crate::platform::ui::{self, Model, on, value_of};
use crate::shell::icon::Icon;
use crate::shell::screen::Screen;
use crate::shell::{coach, controls, dialog};
use crate::words::Lang;

/// More than a person would read through.
const MOST_SECRETS_LISTED: usize = 60;

impl Screen for Calculator {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        let news = self.key_of(News::Finding);
        html! {
            section.card #sheet {
                header {
                    button.link #choose-rules data-click=(on(move || open_rules(this))) {
                        span.unseen { (lang.change_rules()) ": " }
                        (lang.secret_rules(&self.sheet.rules)) (Icon::FORWARD)
                    }
                    button.link #clear data-click=(on(move || ask_to_clear(this)))
                        disabled[self.sheet.rows == [Row::default()]] { (lang.clear_all()) }
                }
                ol role="list" aria-label=(lang.guesses()) {
                    @for (index, row) in self.sheet.rows.iter().enumerate() { (self.row(this, lang, index, row)) }
                }
                @if let Some(key) = self.key_of(News::TooManyPasted) {
                    p.fault #too-many role="alert" data-news=(key) { (lang.too_many_pasted(MOST_ROWS)) }
                } @else if self.sheet.rows.len() == MOST_ROWS {
                    p.muted #full { (lang.rows_limit(MOST_ROWS)) }
                }
                (self.pad(this, lang))
            }
            section.card #finding aria-label=(lang.what_is_left()) {
                @match &self.finding {
                    Finding::Open(position) => (self.open(this, lang, position)),
                    Finding::Solved(secret) => p.headline #solved role="status" data-news=[news] {
                        (lang.home_run()) " " (lang.answer_was(*secret))
                    }
                    Finding::Contradicted(contradiction) => {
                        @let row = |turn| self.row_of(turn);
                        @let correct = |turn, clue| {
                            let index = row(turn);
                            let text = lang.short_clue(clue);
                            this.on(move |calculator| calculator.edit(|sheet| sheet.rows[index].clue = text.clone()))
                        };
                        div #contradicted data-news=[news] data-quiet[news.is_none()] {
                            (clue_pad::view::contradiction(lang, contradiction, |turn| row(turn) + 1, correct))
                        }
                    }
                }
            }
        }
    }

    fn actions(&self, _: Model<Self>, lang: Lang) -> Markup {
        controls::help_button(lang, on(|| dialog::open_help(help::calculator)))
    }

    /// Outside the rows' own fields, digits go to the slots, and what follows a guess to its clue.
    fn press(&mut self, key: &KeyboardEvent) {
        let name = key.key();
        let is_enter = name == "Enter" && !key.is_composing();
        let is_text = name.len() == 1 && name.chars().all(char::is_alphanumeric);
        let digit = keypad::input::digit_of(key);
        let is_whole = self.sheet.fault(self.active).is_none();
        match closest(key, "input") {
            Some(field) if is_enter && is_whole => {
                self.enter_row(self.sheet.rows.len() - 1);
                let _ = field.unchecked_into::<HtmlElement>().blur();
            }
            Some(_) if is_enter && self.offers_results() => ui::focus(&clue_id(self.active)),
            Some(_) => {}
            None if is_text && self.offers_results() => ui::focus(&clue_id(self.active)),
            None if digit.is_some() || name == "Backspace" => self.press_key(digit),
            None => {}
        }
    }
}

impl Calculator {
    /// The active row on the scoreboard, over the keys for its digits or for its result.
    fn pad(&self, this: Model<Self>, lang: Lang) -> Markup {
        let rules = &self.sheet.rules;
        let length = rules.length();
        let typed = &self.sheet.rows[self.active].clue;
        let pick = |place| this.on(move |calculator| calculator.entry.pick(place, length));
        let press = |digit| this.on(move |calculator| calculator.press_key(digit));
        let choose = |text: String| this.on(move |calculator| calculator.give_result(&text));
        let count = html! {
            (scoreboard::clue_lamps(length, read_clue(typed, length).ok(), self.active))
            p #tries { (lang.guess_in_row(self.active + 1)) }
        };
        html! {
            (scoreboard::view(scoreboard::entry_slots(lang, &self.entry, length, pick), count))
            div #either-pad.offers-results[self.offers_results()] {
                (keypad::view::digit_keys(lang, rules, &Notes::default(), 0, press))
                (clue_pad::view::buttons(lang, length, typed, choose))
            }
        }
    }

    fn row(&self, this: Model<Self>, lang: Lang, index: usize, row: &Row) -> Markup {
        let number = index + 1;
        let typed = |field: fn(&mut Row) -> &mut String| {
            this.on_event(move |calculator, event| {
                calculator.type_in(index, |row| *field(row) = value_of(event));
            })
        };
        let pasted = this.on_event(move |calculator, event| {
            if let Some(rows) =
                arriving_text(event).and_then(|text| calculator.sheet.rows_in(&text))
            {
                event.prevent_default();
                calculator.paste(index, rows);
            }
        });
        let entered = this.on(move |calculator| calculator.enter_row(index));
        let left = this.on(Self::finish_typing);
        let remove = this.on(move |calculator| calculator.remove(index));
        let is_half_typed = self.is_typing && index == self.active;
        let fault = self
            .sheet
            .fault(index)
            .filter(|fault| *fault == Fault::NoResult || !is_half_typed);
        let news = self.key_of(News::FaultIn(index));
        html! {
            li id={ "row-" (number) } .active[index == self.active] .doubted[self.is_suspect(index)]
                data-paste=(pasted) data-beforeinput=(pasted) {
                small aria-hidden="true" { (number) }
                input.field.guess type="text" inputmode="numeric" autocomplete="off" maxlength=(LONGEST_FIELD)
                    value=(row.guess) placeholder=(lang.guess_placeholder()) aria-label=(lang.guess_in_row(number))
                    data-input=(typed(|row| &mut row.guess)) data-focusin=(entered) data-change=(left);
                input.field id=(clue_id(index)) type="text" autocomplete="off" autocapitalize="off" spellcheck="false" maxlength=(LONGEST_FIELD)
                    value=(row.clue) placeholder=(lang.result_placeholder()) aria-label=(lang.result_in_row(number))
                    data-input=(typed(|row| &mut row.clue)) data-focusin=(entered) data-change=(left);
                button.icon-button aria-label=(lang.remove_row(number)) disabled[*row == Row::default()]
                    data-click=(remove) { (Icon::CLOSE) }
                @match fault {
                    None => {}
                    Some(Fault::NoResult) => p.awaited role="status" data-news=[news] { (lang.result_awaited()) }
                    Some(Fault::Guess(refusal)) => p.fault role="alert" { (self.refusal(lang, refusal)) }
                    Some(Fault::Result(error)) => p.fault role="alert" {
                        (lang.clue_error(error, self.sheet.rules.length()))
                    }
                }
            }
        }
    }

    /// The game is played elsewhere, so it may be the rules that are wrong.
    fn refusal(&self, lang: Lang, refusal: Refusal) -> Markup {
        let rules = &self.sheet.rules;
        html! {
            (lang.refusal(refusal, rules))
            @match refusal {
                Refusal::WrongLength => { " " (lang.length_is_set_at(&lang.secret_rules(rules))) }
                Refusal::DigitLeftOut | Refusal::LeadingZero => { " " (lang.digits_are_set_at(&lang.secret_rules(rules))) }
                _ => {}
            }
        }
    }

    fn open(&self, this: Model<Self>, lang: Lang, position: &Position) -> Markup {
        let adopt = |guess| this.on(move |calculator| calculator.adopt(guess));
        let secrets = position.secrets();
        html! {
            div #facts aria-live="polite" data-news=[self.key_of(News::Finding)] {
                p.headline #secrets-left { (lang.secrets_left(secrets.len())) }
                (facts::digits(lang, &position.facts()))
                @match &self.advice {
                    Some(advice) => (facts::best_guess(lang, &advice.hint, adopt(advice.hint.best))),
                    None => (coach::waiting(lang, Baseball::NAME)),
                }
            }
            @if let Some(advice) = &self.advice {
                (steps::folded(lang, &advice.steps, Clues { pool: position.pool(), turns: position.turns() }))
            }
            @if self.sheet.turns().next().is_some() {
                ul #secrets role="list" aria-label=(lang.possible_secrets()) {
                    @for secret in secrets.iter().take(MOST_SECRETS_LISTED) { li { (secret) } }
                    @if let more @ 1.. = secrets.len().saturating_sub(MOST_SECRETS_LISTED) {
                        li.muted { (lang.and_more(more.into())) }
                    }
                }
            }
        }
    }
}

fn clue_id(row: usize) -> String {
    format!("clue-{row}")
}

/// What is about to enter a field, which would drop its line breaks. A phone's keyboard pastes
/// by typing it all at once.
fn arriving_text(event: &Event) -> Option<String> {
    match event.dyn_ref::<ClipboardEvent>() {
        Some(paste) => paste.clipboard_data()?.get_data("text/plain").ok(),
        None => property(event, "data")
            .as_string()
            .filter(|_| event.cancelable()),
    }
}

fn open_rules(this: Model<Calculator>) {
    dialog::open(move |lang| {
        let chooser = Chooser {
            this,
            rules: this.read().sheet.rules,
            choose: |calculator, rules| calculator.edit(|sheet| sheet.rules = rules),
        };
        let body = html! {
            (chooser.secrets(lang))
            button.button.primary data-click=(on(dialog::close)) { (lang.done()) }
        };
        dialog::plain("rules", lang.change_rules(), body)
    });
}

fn ask_to_clear(this: Model<Calculator>) {
    let words = [Lang::clear_question, Lang::clear_warning, Lang::clear_all];
    dialog::confirm(words, move || {
        this.update(|calculator| calculator.edit(|sheet| sheet.rows.clear()));
    });
}
