#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_baseball::{Baseball, Guess};
use sutja_kit::Game;
use sutja_reading::read_clue;
use web_sys::{Element, KeyboardEvent};

use super::contest::{Contest, Next};
use super::dialogs::{self, open_new_game};
use super::state::{Computer, Reply};
use crate::games::baseball::keypad::state::Guesser;
use crate::games::baseball::keypad::view::Message;
use crate::games::baseball::notes::state::{Noter, Notes};
use crate::games::baseball::notes::view::Grid;
use crate::games::baseball::{clue_pad, guesses, help, keypad, scoreboard};
use crate::platform::browser::by_id;
use crate::platform::ui::{Model, on, value_of};
use crate::shell::screen::Screen;
use crate::shell::session::keeping::chance;
use crate::shell::{coach, controls, dialog, shortcuts};
use crate::words::Lang;

pub const ANSWER_ID: &str = "answer";

/// What stands above the two sides' guesses, and what below.
struct MoundAndPad {
    mound: Markup,
    pad: Markup,
}

impl Screen for Computer {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        let Some((contest, next)) = &self.game else {
            return html! {
                section.card #terms {
                    p.muted { (lang.computer_tagline()) }
                    (dialogs::terms(lang, this))
                    button.button.primary #begin aria-keyshortcuts=(shortcuts::GO_AHEAD) data-click=(this.on(|computer| computer.begin(chance()))) {
                        (lang.secret_chosen())
                    }
                }
            };
        };
        let game = contest.record.game();
        let corrects = self.reply.corrects;
        let notes = Grid::new(this, self, &self.notepad, !game.turns().is_empty());
        let MoundAndPad { mound, pad } =
            mound_and_pad(lang, this, self, contest, next, notes.button(lang));
        let side = |key, name, turns, notes| guesses::Side {
            key,
            name,
            under_name: html! {},
            turns,
            notes,
        };
        let correctable = |row, clue| correctable(lang, this, next, corrects, row, clue);
        html! {
            div #mound {
                p #turn role="status" { b { (turn(lang, next, corrects)) } }
                (mound)
            }
            div #sides tabindex="0" role="group" aria-label=(lang.guesses()) {
                (side("own", lang.you(), game.turns(), self.notes()).view(lang, |_, clue| clue))
                (side("other", lang.computer(), &contest.answered, Notes::default()).view(lang, correctable))
            }
            @if matches!(next, Next::PlayerGuesses) && corrects.is_none() { (notes.view(lang, None)) }
            div #pad { (pad) }
        }
    }

    fn context(&self, lang: Lang) -> Option<String> {
        let (contest, _) = self.game.as_ref()?;
        let rules = lang.baseball_rules(contest.rules());
        let aids = contest.record.aids();
        let terms = if aids.is_empty() {
            rules
        } else {
            lang.aids(aids)
        };
        Some(format!("{} · {terms}", lang.strength(contest.strength)))
    }

    fn actions(&self, _: Model<Self>, lang: Lang) -> Markup {
        controls::help_button(lang, on(|| dialog::open_help(help::against_computer)))
    }

    fn press(&mut self, key: &KeyboardEvent) {
        // The browser types nothing for a key that came early and is now pressed again.
        if !key.is_trusted() && key.key().len() == 1 && by_id::<Element>(ANSWER_ID).is_some() {
            return self.type_reply(self.reply.text.clone() + &key.key());
        }
        keypad::input::press(self, key);
    }
}

fn mound_and_pad(
    lang: Lang,
    this: Model<Computer>,
    computer: &Computer,
    contest: &Contest,
    next: &Next,
    notes_button: Markup,
) -> MoundAndPad {
    let Computer { entry, reply, .. } = computer;
    let rules = contest.rules();
    let turns = contest.record.game().turns();
    match (next, reply.corrects) {
        (_, Some(row)) => answering(lang, this, reply, contest, contest.answered[row].guess),
        (Next::PlayerAnswers(guess), _) => answering(lang, this, reply, contest, *guess),
        (Next::PlayerGuesses, _) => {
            let buttons = html! { (new_game_button(lang, this)) (notes_button) };
            let count = scoreboard::count(lang, rules, turns);
            MoundAndPad {
                mound: keypad::view::typing(lang, this, entry, rules, count, Message::Typing),
                pad: keypad::view::keys(lang, this, computer, entry, buttons),
            }
        }
        (Next::ComputerThinks, _) => MoundAndPad {
            mound: html! { (scoreboard::last_guess(lang, rules, turns)) div #message {} },
            pad: coach::waiting(lang, Baseball::NAME),
        },
        (Next::Contradicted(contradiction), _) => {
            let correct = |row, clue| this.on(move |computer| computer.answer(row, clue));
            let suspects =
                clue_pad::view::contradiction(lang, contradiction, |row| row + 1, correct);
            MoundAndPad {
                mound: html! {},
                pad: html! { (suspects) (new_game_button(lang, this)) },
            }
        }
        (Next::Over(_), _) => {
            let secret = contest.record.game().secret();
            let ending = lang.answer_was(secret);
            MoundAndPad {
                mound: keypad::view::revealed(lang, &secret.to_string(), rules, turns, &ending),
                pad: html! {
                    div.buttons #ended {
                        button.button data-click=(this.on(|computer| computer.wants_result = true)) { (lang.see_result()) }
                        button.button.primary aria-keyshortcuts=(shortcuts::NEW_GAME) data-click=(on(move || open_new_game(this))) { (lang.new_game()) }
                    }
                },
            }
        }
    }
}

fn turn(lang: Lang, next: &Next, corrects: Option<usize>) -> String {
    match (next, corrects) {
        (_, Some(row)) => lang.correcting(row + 1),
        (Next::PlayerGuesses, _) => lang.your_turn().into(),
        (Next::ComputerThinks, _) => lang.computers_turn().into(),
        (Next::PlayerAnswers(guess), _) => lang.computer_guesses(*guess),
        (Next::Contradicted(_), _) => lang.check_answers().into(),
        (Next::Over(verdict), _) => lang.contest_verdict(*verdict).into(),
    }
}

fn new_game_button(lang: Lang, this: Model<Computer>) -> Markup {
    html! { button.button #new-game type="button" aria-keyshortcuts=(shortcuts::NEW_GAME) data-click=(on(move || open_new_game(this))) { (lang.new_game()) } }
}

fn answering(
    lang: Lang,
    this: Model<Computer>,
    reply: &Reply,
    contest: &Contest,
    guess: Guess,
) -> MoundAndPad {
    let length = contest.rules().length();
    let count = html! {
        (scoreboard::clue_lamps(length, read_clue(&reply.text, length).ok(), 0))
        (scoreboard::tries(lang, contest.rules(), 1 + reply.corrects.unwrap_or(contest.answered.len())))
    };
    let mound = html! {
        (scoreboard::view(scoreboard::fixed_slots(&guess.to_string()), count))
        div #message {
            @match reply.error {
                Some(error) => p.fault.refusal #refusal role="alert" { (lang.clue_error(error, length)) },
                None if contest.has_player_hit() => p { (lang.computers_last_turn()) },
                None => p { (lang.give_result()) },
            }
        }
    };
    let choose = |text: String| this.on(move |computer| computer.type_reply(text.clone()));
    let pad = html! {
        (clue_pad::view::buttons(lang, length, &reply.text, choose))
        form.actions #reply data-submit=(this.on(Computer::submit)) {
            @if reply.corrects.is_some() {
                button.button #cancel type="button" data-click=(this.on(|computer| computer.correct(None))) { (lang.cancel()) }
            } @else {
                (new_game_button(lang, this))
            }
            // The buttons serve on a phone, so its keyboard stays down.
            input.field id=(ANSWER_ID) type="text" inputmode="none" autocomplete="off" spellcheck="false" maxlength="40"
                value=(reply.text) placeholder=(lang.result_placeholder()) aria-label=(lang.your_answer())
                data-input=(this.on_event(|computer, event| computer.type_reply(value_of(event))));
            button.button.primary #send disabled[reply.text.is_empty()] { (lang.send_answer()) }
        }
    };
    MoundAndPad { mound, pad }
}

/// A tap on an answer opens it again.
fn correctable(
    lang: Lang,
    this: Model<Computer>,
    next: &Next,
    corrects: Option<usize>,
    row: usize,
    clue: Markup,
) -> Markup {
    let is_doubted = match next {
        Next::Contradicted(found) => found.suspects.iter().any(|suspect| suspect.row == row),
        _ => corrects == Some(row),
    };
    html! {
        button.doubted[is_doubted] data-click=(this.on(move |computer| computer.correct(Some(row)))) {
            (clue) span.unseen { " " (lang.correct_answer()) }
        }
    }
}
