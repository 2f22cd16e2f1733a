#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_baseball::Ending;

use super::state::{Play, Popup};
use crate::games::baseball::help;
use crate::games::baseball::rule_choices::Chooser;
use crate::platform::ui::Model;
use crate::shell::dialog;
use crate::shell::result::{self, Report};
use crate::shell::session::keeping::chance;
use crate::shell::session::state::Player;
use crate::words::Lang;

pub fn effect(this: Model<Play>) -> impl FnMut(&mut Play) {
    move |play| match play.to_open.take() {
        Some(Popup::Help) => {
            let has_hints = !play.session.is_daily();
            dialog::open_help(move |lang| help::solo(lang, has_hints));
        }
        Some(Popup::Rules) => dialog::open(move |lang| new_game(lang, this)),
        Some(Popup::Result) => result::open(this, &play.session, report),
        None => {}
    }
}

fn new_game(lang: Lang, this: Model<Play>) -> Markup {
    let play = this.read();
    let chooser = Chooser {
        this,
        rules: play.rules_to_start,
        choose: |play, rules| play.rules_to_start = rules,
    };
    let start = dialog::closing(this, |play| {
        play.entry.clear();
        play.play_new(play.rules_to_start.into(), chance());
    });
    let body = html! {
        (chooser.secrets(lang))
        (chooser.limits(lang))
        @if let Some(warning) = play.session.warning_for(lang, &play.rules_to_start.into()) {
            p.muted #dialog-lead { (warning) }
        }
        (dialog::cancel_or(lang, lang.start_new(), start, play.session.is_under_way()))
    };
    dialog::plain("rules", lang.new_game(), body)
}

fn report(lang: Lang, this: Model<Play>, play: &Play) -> Option<Report> {
    let again = dialog::closing(this, |play| play.play_new((*play.rules()).into(), chance()));
    let ending = play.session.game()?.ending()?;
    let title = match ending {
        Ending::HomeRun => lang.home_run(),
        Ending::ThreeOuts => lang.three_outs(),
        Ending::NoTriesLeft => lang.no_tries_left(),
    };
    Some(Report {
        title: title.into(),
        is_celebrated: ending == Ending::HomeRun,
        emblem: html! {},
        headline: play.headline(lang)?,
        details: Vec::new(),
        figures: Vec::new(),
        actions: Vec::from_iter((!play.session.is_daily()).then_some((lang.play_again(), again))),
    })
}
