#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_together::duel::{Phase, Side};
use web_sys::KeyboardEvent;

use super::bout::Bout;
use super::state::Pair;
use crate::games::baseball::keypad::view::Message;
use crate::games::baseball::notes::state::{Noter, Notes};
use crate::games::baseball::notes::view::Grid;
use crate::games::baseball::rule_choices::Chooser;
use crate::games::baseball::{guesses, help, keypad, scoreboard, secret_field};
use crate::paths;
use crate::platform::ui::{self, Model, on, value_of};
use crate::shell::screen::Screen;
use crate::shell::session::keeping::chance;
use crate::shell::{controls, dialog, links, result, shortcuts};
use crate::words::Lang;

impl Screen for Pair {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        let Some(bout) = &self.bout else {
            return terms(lang, this, self);
        };
        match (self.viewer, bout.next()) {
            (None, Some(next)) => cover(lang, this, bout, next),
            (Some(side), Some(_)) if bout.duel.phase() == Phase::Waiting => {
                hiding(lang, this, self, bout.name(side))
            }
            _ => board(lang, this, self, bout),
        }
    }

    fn context(&self, lang: Lang) -> Option<String> {
        Some(lang.baseball_rules(&self.bout.as_ref()?.duel.rules))
    }

    fn actions(&self, _: Model<Self>, lang: Lang) -> Markup {
        controls::help_button(lang, on(|| dialog::open_help(help::pair)))
    }

    fn press(&mut self, key: &KeyboardEvent) {
        let Some(phase) = self.bout.as_ref().map(|bout| bout.duel.phase()) else {
            return;
        };
        let is_between = !self.is_viewers_turn() && !matches!(phase, Phase::Over(_));
        if !is_between || !keypad::input::takes_enter(key) {
            secret_field::focus_on_typing(key);
            keypad::input::press(self, key);
        } else if self.viewer.is_none() {
            uncover(self);
        } else if phase != Phase::Waiting {
            self.cover();
        }
    }
}

fn uncover(pair: &mut Pair) {
    pair.uncover();
    ui::focus(secret_field::ID);
}

fn refusal(lang: Lang, pair: &Pair) -> Markup {
    html! {
        @if let Some(code) = pair.refusal { p.fault #refusal role="alert" { (lang.duel_problem(code, &pair.rules_in_play())) } }
    }
}

fn terms(lang: Lang, this: Model<Pair>, pair: &Pair) -> Markup {
    let chooser = Chooser {
        this,
        rules: pair.rules_to_start,
        choose: |pair, rules| pair.rules_to_start = rules,
    };
    html! {
        section.card #terms {
            p.muted { (lang.pair_tagline()) }
            form #create data-submit=(this.on(move |pair| pair.begin(lang, chance()))) {
                div.buttons {
                    @for (player, name) in pair.names.iter().enumerate() {
                        label {
                            span.label { (lang.player_numbered(player + 1)) }
                            input.field type="text" autocomplete="off" placeholder=(lang.players_name()) value=(name)
                                data-input=(this.on_event(move |pair, event| pair.names[player] = value_of(event)));
                        }
                    }
                }
                (chooser.folded(lang))
                (refusal(lang, pair))
                button.button.primary #begin aria-keyshortcuts=(shortcuts::GO_AHEAD) { (lang.begin()) }
            }
        }
    }
}

fn cover(lang: Lang, this: Model<Pair>, bout: &Bout, next: Side) -> Markup {
    let is_hiding = bout.duel.phase() == Phase::Waiting;
    html! {
        section.card.night #cover {
            (scoreboard::fixed_slots(&"?".repeat(bout.duel.rules.length())))
            div role="status" {
                h2 { (lang.pass_to(bout.name(next))) }
                p { @if is_hiding { (lang.no_peeking_at_secret()) } @else { (lang.no_peeking_at_notes()) } }
            }
            button.button.primary #uncover data-click=(this.on(uncover)) { (lang.i_have_it()) }
            @if is_hiding { button.link #change-terms data-click=(this.on(|pair| pair.open(None))) { (lang.change_players()) } }
        }
    }
}

fn hiding(lang: Lang, this: Model<Pair>, pair: &Pair, name: &str) -> Markup {
    let choose = |pair: &mut Pair, secret| {
        pair.secret = secret;
        pair.refusal = None;
    };
    html! {
        section.card #terms {
            h2 { (lang.secret_of(name)) }
            p.muted { (lang.choose_your_secret()) }
            form #hide data-submit=(this.on(Pair::hide_secret)) {
                (secret_field::view(lang, this, pair.rules_in_play(), &pair.secret, choose))
                (refusal(lang, pair))
                button.button.primary { (lang.hide_and_pass()) }
            }
        }
    }
}

fn board(lang: Lang, this: Model<Pair>, pair: &Pair, bout: &Bout) -> Markup {
    let Some(shown) = bout.shown_to(None) else {
        return html! {};
    };
    let rules = &bout.duel.rules;
    let viewer = pair.viewer.filter(|_| !shown.is_over());
    let turns = shown.turns(pair.viewer.unwrap_or(Side::Second));
    let notes = Grid::new(this, pair, &pair.notepad, !turns.is_empty());
    let resign = on(move || {
        let words = [Lang::resign_question, Lang::resign_warning, Lang::resign];
        dialog::confirm(words, move || this.update(Pair::resign));
    });
    html! {
        div #mound {
            div #standing-of-duel {
                (shown.series(lang, bout.sides()))
                p #turn.yours[pair.is_viewers_turn()] role="status" {
                    b {
                        @match bout.next() {
                            Some(side) if shown.view.is_last_try_to_draw() => (lang.last_try_of(bout.name(side))),
                            Some(side) => (lang.turn_of(bout.name(side))),
                            None => (shown.headline(lang)),
                        }
                    }
                }
            }
            @if pair.is_viewers_turn() {
                (keypad::view::typing(lang, this, &pair.entry, rules, scoreboard::count(lang, rules, turns), Message::Typing))
            } @else {
                (scoreboard::last_guess(lang, rules, turns)) div #message {}
            }
        }
        div #sides tabindex="0" role="group" aria-label=(lang.guesses()) {
            @for (key, side) in ["own", "other"].into_iter().zip(bout.sides()) {
                @let guesses = guesses::Side {
                    key,
                    name: bout.name(side),
                    under_name: html! { p.secret { (shown.secret_to_find(lang, side.other())) } },
                    turns: shown.turns(side),
                    notes: if viewer == Some(side) { pair.notes() } else { Notes::default() },
                };
                (guesses.view(lang, |_, clue| clue))
            }
        }
        @if viewer.is_some() { (notes.view(lang, None)) }
        div #pad {
            @if pair.is_viewers_turn() {
                @let buttons = html! { button.button #resign data-click=(resign) { (lang.resign()) } (notes.button(lang)) };
                (keypad::view::keys(lang, this, pair, &pair.entry, buttons))
            } @else if viewer.is_some() {
                div.actions #passing {
                    (notes.button(lang))
                    button.button.primary data-click=(this.on(Pair::cover)) { (lang.pass_on()) }
                }
            } @else {
                div.buttons #ended {
                    button.button data-click=(this.on(|pair| pair.wants_result = true)) { (lang.see_result()) }
                    button.button.primary aria-keyshortcuts=(shortcuts::NEW_GAME) data-click=(this.on(|pair| pair.rematch(chance()))) { (lang.rematch()) }
                }
            }
        }
    }
}

pub fn open_result(this: Model<Pair>, pair: &Pair) {
    let Some(bout) = pair.bout.clone() else {
        return;
    };
    dialog::open(move |lang| {
        let Some(shown) = bout.shown_to(None) else {
            return html! {};
        };
        let body = html! {
            (shown.outcomes(lang, bout.sides()))
            button.button.primary aria-keyshortcuts=(shortcuts::NEW_GAME) data-click=(dialog::closing(this, |pair| pair.rematch(chance()))) { (lang.rematch()) }
            div.buttons {
                button.button data-click=(dialog::closing(this, |pair| pair.open(None))) { (lang.change_players()) }
                @if let Some(record) = bout.record() {
                    a.button href=(links::link_to_record(paths::REVIEW, &record)) { (lang.review()) }
                }
            }
        };
        let has_winner = matches!(bout.duel.phase(), Phase::Over(Some(_)));
        result::card(&shown.headline(lang), has_winner, body)
    });
}
