//! Choosing a new contest, and the result of one.
#![cfg(target_family = "wasm")]

use std::rc::Rc;

use maud::{Markup, html};
use sutja_baseball::Baseball;
use sutja_kit::Verdict;

use super::contest::{Contest, Next, STRENGTHS};
use super::state::Computer;
use super::stored::tally;
use super::tally::Tally;
use crate::games::baseball::rule_choices::Chooser;
use crate::paths;
use crate::platform::ui::{Model, on};
use crate::shell::controls::{Choice, choices};
use crate::shell::result::{self, Ended};
use crate::shell::session::keeping::chance;
use crate::shell::{dialog, links};
use crate::words::Lang;

/// The strength and the rules of the next contest.
pub fn terms(lang: Lang, this: Model<Computer>) -> Markup {
    let computer = this.read();
    let strengths = STRENGTHS.map(|(strength, _)| Choice {
        label: lang.strength(strength).into(),
        chosen: strength == computer.strength_to_start,
        choose: this.on(move |computer| computer.strength_to_start = strength),
    });
    let chooser = Chooser {
        this,
        rules: computer.rules_to_start,
        choose: |computer, rules| computer.rules_to_start = rules,
    };
    html! {
        (choices("strength", lang.computer_strength(), &strengths))
        (chooser.folded(lang))
        p #think-of-one { b { (lang.think_of_a_secret(computer.rules_to_start.length())) } }
    }
}

pub fn open_new_game(this: Model<Computer>) {
    dialog::open(move |lang| {
        let start = dialog::closing(this, |computer| computer.begin(chance()));
        let body = html! {
            (terms(lang, this))
            @if this.read().is_under_way() { p.muted #dialog-lead { (lang.drops_contest()) } }
            (dialog::cancel_or(lang, lang.start_new(), start, this.read().is_under_way()))
        };
        dialog::plain("rules", lang.new_game(), body)
    });
}

pub fn open_result(this: Model<Computer>, computer: &Computer) {
    let Some((contest, Next::Over(verdict))) = &computer.game else {
        return;
    };
    let ended = Ended::new(contest.finished(*verdict));
    dialog::open(move |lang| match &this.read().game {
        Some((contest, Next::Over(verdict))) => result(lang, this, contest, *verdict, &ended),
        _ => html! {},
    });
}

fn result(
    lang: Lang,
    this: Model<Computer>,
    contest: &Contest,
    verdict: Verdict,
    ended: &Rc<Ended<Baseball>>,
) -> Markup {
    let game = contest.record.game();
    let Tally([wins, draws, losses]) = tally(contest.strength_name());
    let last = contest.answered.len().checked_sub(1);
    let correct_last = dialog::closing(this, move |computer| computer.correct(last));
    let body = html! {
        div #dialog-lead {
            p.headline { (lang.answer_was(game.secret())) }
            p.muted { (lang.you()) ": " (lang.side_ending(game.rules(), game.turns())) }
            p.muted { (lang.computer()) ": " (lang.side_ending(game.rules(), &contest.answered)) }
        }
        (ended.figures(lang, Vec::new()))
        div #standing { p { (lang.tally(lang.strength(contest.strength), wins, draws, losses)) } }
        button.button.primary data-click=(on(move || open_new_game(this))) { (lang.play_again()) }
        div.buttons {
            (ended.share_button(lang, false))
            a.button href=(links::link_to_record(paths::REVIEW, &ended.record)) { (lang.review()) }
        }
        button.link data-click=(correct_last) { (lang.correct_last_answer()) }
    };
    result::card(lang.contest_verdict(verdict), verdict == Verdict::Won, body)
}
