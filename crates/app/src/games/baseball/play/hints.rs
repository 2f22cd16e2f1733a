//! Hints, each of which gives away more than the one before.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_baseball::Baseball;
use sutja_kit::Game;

use super::hinting::Shown;
use super::state::Play;
use crate::games::baseball::notes::state::{Mark, Notes, Spot};
use crate::games::baseball::steps::{self, Clues};
use crate::games::baseball::{facts, guesses};
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::platform::workers;
use crate::shell::coach;
use crate::words::Lang;

pub fn effect(this: Model<Play>) -> impl FnMut(&mut Play) {
    let mut asking = Job::idle();
    let mut retrying = Job::idle();
    move |play| {
        let press = play.hinting.awaits_advice().then_some(play.hinting.presses);
        retrying.run(press, |_| async { workers::retry(Baseball::NAME) });
        asking.run(play.question(), |question| async move {
            let advice = workers::ask(question).await;
            this.update(|play| play.hear(advice));
        });
    }
}

pub fn panel(lang: Lang, this: Model<Play>, play: &Play, game: &Baseball) -> Markup {
    let Some((advice, shown)) = play.hinting.shown() else {
        return coach::waiting(lang, Baseball::NAME);
    };
    let hint = advice.hint;
    let clues = Clues {
        pool: game.rules().into(),
        turns: game.turns(),
    };
    let more = |text| html! { p #more-hints aria-hidden="true" { (text) } };
    html! {
        header {
            p #secrets-left { (lang.secrets_left(hint.candidates as usize)) }
            @if let Shown::Step(_) = shown {
                button.link data-click=(this.on(|play| play.hinting.skips_to_guess = true)) { (lang.skip_steps()) }
            }
        }
        @match shown {
            Shown::Step(step) => {
                (steps::view(lang, &lang.step_number(play.hinting.presses, advice.steps.len()), step, clues))
                @if play.hinting.presses == 1 { (more(lang.hint_again_for_more())) }
            }
            Shown::Facts => { (facts::digits(lang, &advice.facts)) (more(lang.hint_again_for_guess())) }
            Shown::BestGuess => {
                (facts::digits(lang, &advice.facts))
                (facts::best_guess(lang, &hint, this.on(move |play| play.entry.fill(hint.best))))
                p #win-chance { (lang.chance_to_win(hint.chance)) }
            }
        }
    }
}

/// The rows that the step in view uses, and the digits settled so far.
pub fn marking(play: &Play, game: &Baseball) -> Option<guesses::Marking> {
    let (_, Shown::Step(step)) = play.hinting.shown()? else {
        return None;
    };
    let mut notes = Notes::read("", game.rules().length());
    let known = play.hinting.known().spelled_out();
    for fact in known.facts().filter(|fact| fact.place.is_none()) {
        let mark = if fact.holds { Mark::Certain } else { Mark::Out };
        notes.set(Spot::anywhere(fact.digit), mark);
    }
    let rows = game.turns().len();
    Some(guesses::Marking {
        notes,
        cited_rows: (0..rows).filter(|&row| step.uses_row(row)).collect(),
        // It must differ from the key of the newest guess.
        news: Some(rows + play.hinting.presses),
    })
}
