//! The dialog that chooses the rules of a new game.

use maud::{Markup, html};
use sutja_kit::Setup;
use sutja_pages::Lang;

use super::Screen;
use crate::play::Session;
use crate::shell::controls::{Choice, choices};
use crate::shell::dialog;
use crate::ui::{on, value_of};

impl Screen {
    pub(super) fn open_rules(&mut self) {
        self.rules_to_start = (*self.rules()).into();
        let this = self.this;
        dialog::open(move |lang| {
            dialog::plain("rules", lang.new_game(), this.read().rule_choices(lang))
        });
    }

    fn rule_choices(&self, lang: Lang) -> Markup {
        let lengths = [&[("length", "3")], &[("length", "4")], &[("length", "5")]];
        let digits = [
            self.choice("1–9", &[("digits", "1-9")]),
            self.choice("0–9", &[("digits", "0-9"), ("leading-zero", "yes")]),
            self.choice(
                &format!("0–9, {}", lang.rule_no_leading_zero()),
                &[("digits", "0-9"), ("leading-zero", "no")],
            ),
        ];
        let outs = [
            self.choice(lang.rule_on(), &[("outs", "on")]),
            self.choice(lang.rule_off(), &[("outs", "off")]),
        ];
        let tries = self.rules_to_start.rules().tries();
        let set_tries = self
            .this
            .on_event(|screen, event| screen.choose(&[("tries", &value_of(event))]));
        let start = self
            .this
            .on(|screen| Session::play_new(screen, screen.rules_to_start.clone()));
        html! {
            (choices("length", lang.rule_length(), &lengths.map(|length| self.choice(length[0].1, length))))
            (choices("digits", lang.rule_digits(), &digits))
            div {
                p.label aria-hidden="true" { (lang.rule_tries()) " " b { (tries) } }
                input type="range" min="1" max="30" value=(tries) aria-label=(lang.rule_tries())
                    data-input=(set_tries);
            }
            (choices("outs", lang.rule_outs(), &outs))
            @if let Some(warning) = self.session.warning_for(lang, &self.rules_to_start) {
                p.muted #dialog-lead { (warning) }
            }
            div.buttons #start-or-cancel {
                button.button data-click=(on(dialog::close)) { (lang.cancel()) }
                button.button.primary data-click=(start) { (lang.start_new()) }
            }
        }
    }

    fn choice(&self, label: &str, values: &'static [(&str, &str)]) -> Choice {
        let is_set =
            |(key, value): &(&str, &str)| self.rules_to_start.get(key).as_deref() == Some(value);
        Choice {
            label: label.into(),
            chosen: values.iter().all(is_set),
            choose: self.this.on(|screen| screen.choose(values)),
        }
    }

    fn choose(&mut self, values: &[(&str, &str)]) {
        for (key, value) in values {
            let offered = self.rules_to_start.set(key, value);
            debug_assert!(offered.is_ok(), "the dialog offers only what the rules do");
        }
    }
}
