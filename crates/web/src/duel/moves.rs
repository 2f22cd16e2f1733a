//! What a seated player does: guessing and resigning.

use sutja_baseball::Refusal;
use sutja_pages::Lang;
use sutja_protocol::{Code, Pitch, Scored, State, Typed, View};
use wasm_bindgen_futures::spawn_local;

use super::Screen;
use super::api::{self, Failure};
use crate::browser::sleep;
use crate::guessing::{Entry, Guesser};
use crate::shell::dialog;
use crate::ui::Model;

const RESEND_AFTER_MILLIS: i32 = 1_500;

impl Guesser for Screen {
    fn entry(&mut self) -> &mut Entry {
        &mut self.entry
    }

    fn submit(&mut self) {
        let (Some(duel), Some(seat), None) = (&self.duel, &self.seat, &self.unanswered) else {
            return;
        };
        let Some(you) = duel.view.you.filter(|_| !self.entry.text().is_empty()) else {
            return;
        };
        let turns = duel.turns(you);
        self.refusal = None;
        match duel.rules.read_guess(self.entry.text()) {
            Err(refusal) => self.entry.refuse(refusal),
            Ok(guess) if turns.iter().any(|turn| turn.guess == guess) => {
                self.entry.refuse(Refusal::AlreadyTried)
            }
            Ok(_) if duel.view.state == State::Waiting => {
                self.refusal = Some(Failure::Refused(Code::NotStarted))
            }
            Ok(_) if !duel.is_your_turn() => self.refusal = Some(Failure::Refused(Code::OutOfTurn)),
            Ok(guess) => {
                let pitch = Pitch {
                    turn: turns.len() as u32 + 1,
                    guess: Typed::Text(guess.to_string()),
                };
                self.unanswered = Some(pitch.clone());
                spawn_local(send(
                    self.this,
                    format!("/{}/guesses", seat.duel),
                    seat.token.clone(),
                    pitch,
                ));
            }
        }
    }

    fn set_marks(&mut self, marks: &str) {
        self.change_seat(|seat| seat.marks = marks.into());
    }
}

/// The server counts a repeated guess once, so one whose answer was lost is simply sent again.
async fn send(screen: Model<Screen>, path: String, token: String, pitch: Pitch) {
    let is_awaited = || {
        screen
            .read()
            .unanswered
            .as_ref()
            .is_some_and(|sent| sent.turn == pitch.turn)
    };
    while is_awaited() {
        match api::post::<Scored>(&path, Some(&token), &pitch).await {
            Ok(_) if is_awaited() => return screen.update(Screen::refresh),
            Ok(_) => return,
            Err(failure) if failure.is_passing() => {
                screen.update(|screen| {
                    screen.outage = Some(failure);
                    screen.line.drop_stream();
                });
                sleep(RESEND_AFTER_MILLIS).await;
            }
            Err(failure) => screen.update(|screen| {
                (screen.unanswered, screen.refusal) = (None, Some(failure));
                screen.refresh();
            }),
        }
    }
}

impl Screen {
    /// A sent guess leaves the input once the duel shows it.
    pub(super) fn settle_guess(&mut self) {
        let (Some(duel), Some(sent)) = (&self.duel, &self.unanswered) else {
            return;
        };
        let used = duel
            .view
            .you
            .and_then(|you| duel.turns(you).get(sent.turn as usize - 1));
        match used.map(|turn| turn.guess.to_string()) {
            Some(guess) if guess != sent.guess.text() => {
                self.refusal = Some(Failure::Refused(Code::TurnUsed))
            }
            Some(guess) if guess == self.entry.text() => self.entry.clear(),
            None if !duel.is_over() => return,
            _ => {}
        }
        self.unanswered = None;
    }

    pub(super) fn ask_to_resign(&mut self) {
        let (Some(duel), Some(seat), this) = (&self.duel, self.seat.clone(), self.this) else {
            return;
        };
        let has_begun = duel.view.state == State::Playing;
        let words = move |lang: Lang| match has_begun {
            true => [lang.resign_question(), lang.resign_warning(), lang.resign()],
            false => [
                lang.call_off_question(),
                lang.call_off_warning(),
                lang.call_off(),
            ],
        };
        dialog::confirm(words, move || {
            let (path, token) = (format!("/{}/resign", seat.duel), seat.token.clone());
            spawn_local(async move {
                let answer = api::post::<View>(&path, Some(&token), &()).await;
                this.update(|screen| match answer {
                    Ok(view) => screen.show(view),
                    Err(failure) => screen.refusal = Some(failure),
                });
            });
        });
    }
}
