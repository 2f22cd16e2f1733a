//! The controls that choose the rules.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::Address;
use sutja_baseball::{Baseball, Rules, Setup};
use sutja_kit::Setup as _;

use crate::platform::browser;
use crate::platform::ui::{Model, value_of};
use crate::shell::controls::{Choice, choices};
use crate::shell::notices;
use crate::words::Lang;

/// The rules that the page's address asks for, with a notice for each that it passes over.
pub fn in_address() -> Rules {
    let (setup, ignored) = Address::<Baseball>::read_setup(&browser::query());
    notices::show_bad_rules::<Baseball>(ignored);
    *setup.rules()
}

/// Shows `rules`, and hands changed ones to `choose`.
pub struct Chooser<S: 'static> {
    pub this: Model<S>,
    pub rules: Rules,
    pub choose: fn(&mut S, Rules),
}

impl<S> Chooser<S> {
    /// All of them behind one line, for a form in which the usual ones mostly do.
    pub fn folded(&self, lang: Lang) -> Markup {
        html! {
            details #folded-rules {
                summary { (lang.change_rules()) " · " (lang.baseball_rules(&self.rules)) }
                div { (self.secrets(lang)) (self.limits(lang)) }
            }
        }
    }

    /// The length and the digits, which decide what can be a secret.
    pub fn secrets(&self, lang: Lang) -> Markup {
        let lengths = Rules::LENGTHS.map(|length| length.to_string());
        let lengths: Vec<Choice> = lengths
            .map(|length| self.choice(&length, &[("length", &length)]))
            .collect();
        let digits = [
            self.choice("1–9", &[("digits", "1-9")]),
            self.choice("0–9", &[("digits", "0-9"), ("leading-zero", "yes")]),
            self.choice(
                &format!("0–9, {}", lang.rule_no_leading_zero()),
                &[("digits", "0-9"), ("leading-zero", "no")],
            ),
        ];
        html! {
            (choices("length", lang.rule_length(), &lengths))
            (choices("digits", lang.rule_digits(), &digits))
        }
    }

    /// The tries and the outs, which decide when a game is lost.
    pub fn limits(&self, lang: Lang) -> Markup {
        let outs = [
            self.choice(lang.switched_on(), &[("outs", "on")]),
            self.choice(lang.switched_off(), &[("outs", "off")]),
        ];
        let Self {
            this,
            rules,
            choose,
        } = *self;
        let set_tries = this.on_event(move |state, event| {
            choose(state, changed(rules, &[("tries", &value_of(event))]));
        });
        html! {
            div {
                p.label aria-hidden="true" { (lang.rule_tries()) " " b { (rules.tries()) } }
                input type="range" min=(Rules::TRIES.start()) max=(Rules::TRIES.end()) value=(rules.tries())
                    aria-label=(lang.rule_tries()) data-input=(set_tries);
            }
            (choices("outs", lang.rule_outs(), &outs))
        }
    }

    fn choice(&self, label: &str, values: &[(&str, &str)]) -> Choice {
        let offered = changed(self.rules, values);
        let choose = self.choose;
        Choice {
            label: label.into(),
            chosen: offered == self.rules,
            choose: self.this.on(move |state| choose(state, offered)),
        }
    }
}

fn changed(rules: Rules, values: &[(&str, &str)]) -> Rules {
    let mut setup = Setup::from(rules);
    for (key, value) in values {
        let offered = setup.set(key, value);
        debug_assert!(offered.is_ok(), "the controls offer only what the rules do");
    }
    *setup.rules()
}
