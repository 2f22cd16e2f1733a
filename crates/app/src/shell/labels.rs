//! Short descriptions of stored games, and of the wait for the next daily one.

use sutja_archive::{AnySetup, Kind, Summary, with_game, with_inner};
use sutja_kit::{Day, Moment};

use crate::game::GameUi;
use crate::words::Lang;

impl Lang {
    pub fn game_name(self, kind: Kind) -> &'static str {
        with_game!(kind, G => G::name(self))
    }
}

pub fn rules(lang: Lang, rules: &AnySetup) -> String {
    with_inner!(AnySetup, rules, setup: G => G::rules_label(lang, setup))
}

/// Only those that a player knows the game by.
pub fn short_rules(lang: Lang, rules: &AnySetup) -> String {
    with_inner!(AnySetup, rules, setup: G => G::short_rules_label(lang, setup))
}

/// How a game came out, or how far it has come.
pub fn result(lang: Lang, summary: &Summary) -> String {
    with_inner!(AnySetup, &summary.rules, setup: G => G::short_result(lang, summary, setup))
}

/// The rules, and whatever sets the game apart from an ordinary one.
pub fn traits(lang: Lang, summary: &Summary) -> Vec<String> {
    let mut traits = vec![match summary.day {
        Some(day) if summary.rules.is_default() => lang.puzzle_of_day(day),
        _ => rules(lang, &summary.rules),
    }];
    traits.extend(help_had(lang, summary));
    traits
}

/// Why a game is counted apart, if it is.
pub fn help_had(lang: Lang, summary: &Summary) -> Option<String> {
    let mut help: Vec<&str> = summary.aids.iter().map(|aid| lang.aid(aid)).collect();
    help.extend(summary.has_set_position.then(|| lang.set_position()));
    summary.is_aided().then(|| help.join(" · "))
}

/// The game's name and its traits, for the line under a page's heading.
pub fn context(lang: Lang, summary: &Summary) -> String {
    let name = lang.game_name(summary.kind());
    format!("{name} · {}", traits(lang, summary).join(" · "))
}

/// The time until midnight in Seoul.
pub fn countdown(now: Moment) -> String {
    let millis = Day::in_seoul(now).plus(1).start().unix_millis() - now.unix_millis();
    let seconds = (millis.max(0) as u32).div_ceil(1000);
    format!(
        "{:02}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}

#[test]
fn the_countdown_is_to_midnight_in_seoul() {
    assert_eq!(countdown(crate::testing::now()), "12:00:00");
}
