use maud::{Markup, html};
use sutja_together::duel::IDLE_DAYS;

use super::guesses::chip;
use crate::shell::shortcuts;
use crate::words::Lang;

pub fn solo(lang: Lang, has_hints: bool) -> Markup {
    let mut keys = vec![("F2", lang.new_game())];
    keys.extend(has_hints.then(|| ("F4", lang.hint())));
    html! {
        p { (lang.baseball_goal()) }
        (legend(lang))
        p { (lang.baseball_example()) }
        p { (lang.baseball_ending()) }
        (controls(lang, &keys))
    }
}

pub fn against_computer(lang: Lang) -> Markup {
    html! {
        p { (lang.computer_turns()) }
        (legend(lang))
        p { (lang.equal_turns()) }
        p { (lang.computer_corrections()) }
        (controls(lang, &[("1S2B", lang.key_clue()), ("F2", lang.new_game())]))
    }
}

pub fn duel(lang: Lang) -> Markup {
    html! {
        p { (lang.duel_turns()) }
        (legend(lang))
        p { (lang.equal_turns()) }
        p { (lang.duel_keeps(IDLE_DAYS)) }
        (controls(lang, &[]))
    }
}

pub fn pair(lang: Lang) -> Markup {
    html! {
        p { (lang.pair_tagline()) " " (lang.pair_keeps()) }
        (legend(lang))
        p { (lang.equal_turns()) }
        (controls(lang, &[]))
    }
}

pub fn room(lang: Lang) -> Markup {
    html! {
        (legend(lang))
        p { (lang.baseball_example()) }
        (controls(lang, &[]))
    }
}

pub fn practice(lang: Lang) -> Markup {
    html! {
        (legend(lang))
        p { (lang.baseball_example()) }
        (controls(lang, &[("F4", lang.hint()), ("F2", lang.next_task())]))
    }
}

pub fn calculator(lang: Lang) -> Markup {
    let keys = [
        ("1S2B", lang.key_clue()),
        ("Enter", lang.key_next_row()),
        ("F1", lang.help()),
    ];
    html! {
        p { (lang.calculator_tagline()) " " (lang.calculator_pasting()) }
        (legend(lang))
        (shortcuts::list(lang, &keys))
    }
}

/// `own_keys` are those that only this screen has.
fn controls(lang: Lang, own_keys: &[(&str, &str)]) -> Markup {
    let common = [
        ("Enter", lang.submit()),
        ("← →", lang.key_slots()),
        ("↓", lang.key_notes()),
        ("Space 0–9", lang.key_mark()),
        ("Backspace", lang.key_take_back()),
    ];
    let keys = [&common, own_keys, &[("F1", lang.help())]].concat();
    let looks = [
        ("is-not-in", lang.look_not_in()),
        ("is-in", lang.look_in()),
        ("is-in is-not-here", lang.look_elsewhere()),
        ("is-here", lang.look_here()),
    ];
    html! {
        p { (lang.slots_and_notes()) }
        dl.legend { @for (look, meaning) in looks { dt.digits { span class=(look) { "7" } } dd { (meaning) } } }
        (shortcuts::list(lang, &keys))
    }
}

fn legend(lang: Lang) -> Markup {
    html! {
        dl.legend {
            dt { span.chips { (chip("strike", "S")) } (lang.strike()) } dd { (lang.strike_means()) }
            dt { span.chips { (chip("ball", "B")) } (lang.ball()) } dd { (lang.ball_means()) }
            dt { span.chips { (chip("out", "O")) } (lang.out()) } dd { (lang.out_means()) }
        }
    }
}
