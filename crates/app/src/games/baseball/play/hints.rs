//! Hints, each of which gives away more than the one before.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_baseball::Baseball;
use sutja_kit::Game;

use super::hinting::Shown;
use super::state::Play;
use super::view::{HINTS, Hints};
use crate::games::baseball::steps::{self, Clues};
use crate::games::baseball::{facts, guesses};
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::platform::workers;
use crate::shell::coach;
use crate::words::Lang;

pub fn effect(this: Model<Play>) -> impl FnMut(&mut Play) {
    HINTS.set(Some(Hints { panel, list }));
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

fn panel(lang: Lang, this: Model<Play>, play: &Play, game: &Baseball) -> Markup {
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

/// The guesses, with the rows that the step in view uses, and the digits settled so far.
fn list(lang: Lang, play: &Play, game: &Baseball) -> Markup {
    let Some((_, Shown::Step(step))) = play.hinting.shown() else {
        return guesses::list(lang, game.turns());
    };
    let known = play.hinting.known().spelled_out();
    let digits = |holds| {
        let facts = known
            .facts()
            .filter(|fact| fact.place.is_none() && fact.holds == holds);
        facts.map(|fact| fact.digit).collect()
    };
    let rows = game.turns().len();
    let marking = guesses::Marking {
        cited_rows: (0..rows).filter(|&row| step.uses_row(row)).collect(),
        // It must differ from the key of the newest guess.
        news: Some(rows + play.hinting.presses),
        digits_in: digits(true),
        digits_out: digits(false),
    };
    guesses::marked_list(lang, game.turns(), &marking)
}
