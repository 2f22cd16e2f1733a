use maud::{Markup, html};
use sutja_archive::{AnySetup, Statistics, Summary};
use sutja_baseball::Rules;
use sutja_kit::Outcome;

use crate::game::Milestone;
use crate::shell::charts::{self, Bar, UNKNOWN, rounded_ratio};
use crate::shell::chrome::figure;
use crate::shell::result::Figure;
use crate::words::{Grouped, Lang};

const UNSOLVED_TIER: &str = "✕";
const TIERS_SHOWN: u64 = 9;

pub const MILESTONES: &[Milestone] = &[
    (Lang::milestone_home_run, |game| {
        game.outcome == Outcome::Won
    }),
    (Lang::milestone_quick, |game| {
        is_won_with(game, Rules::default().length()) && game.result <= 4
    }),
    (Lang::milestone_longest, |game| {
        is_won_with(game, (*Rules::LENGTHS.end()).into())
    }),
];

fn is_won_with(game: &Summary, fewest_digits: usize) -> bool {
    game.outcome == Outcome::Won
        && matches!(&game.rules, AnySetup::Baseball(setup) if setup.rules().length() >= fewest_digits)
}

pub fn tier(game: &Summary) -> String {
    match game.outcome {
        Outcome::Won => game.result.to_string(),
        Outcome::Lost | Outcome::Undecided => UNSOLVED_TIER.into(),
    }
}

pub fn tiers_around(game: &Summary) -> Vec<String> {
    let won_in = (game.outcome == Outcome::Won).then_some(game.result);
    let last = won_in.unwrap_or(0).max(TIERS_SHOWN);
    let guesses = (last + 1 - TIERS_SHOWN..=last).map(|guesses| guesses.to_string());
    guesses.chain([UNSOLVED_TIER.into()]).collect()
}

pub fn bests(lang: Lang, all: &Statistics) -> Vec<Figure> {
    let written = |best: Option<&u64>| best.map_or(UNKNOWN.into(), u64::to_string);
    let skill = all.ratings.iter().map(|(_, skill)| skill).max();
    vec![
        (lang.fewest_guesses(), written(all.wins.keys().next())),
        (lang.best_skill(), written(skill)),
    ]
}

pub fn view(lang: Lang, rules: &Rules, statistics: &Statistics) -> Markup {
    let Statistics {
        wins, abandoned, ..
    } = statistics;
    let played = statistics.played();
    let won = statistics.won();
    let guesses: u64 = wins
        .iter()
        .map(|(tries, games)| tries * *games as u64)
        .sum();
    let mean =
        rounded_ratio(10 * guesses, won).map(|tenths| format!("{}.{}", tenths / 10, tenths % 10));
    let percent = rounded_ratio(100 * won as u64, played).map(|rate| format!("{rate}%"));
    // Past the tenth guess, rows go only as far as a game did.
    let slowest = wins.keys().last().copied().unwrap_or(0);
    let rows = 1..=slowest.max(rules.tries().min(10) as u64);
    let mut bars: Vec<Bar> = rows
        .map(|tries| Bar::new(tries, wins.get(&tries).copied().unwrap_or(0)))
        .collect();
    bars.push(Bar::new(lang.unsolved(), played - won - abandoned).of_losses());
    bars.push(Bar::new(lang.abandoned(), *abandoned).of_losses());
    html! {
        div.figures {
            (figure(lang.played(), &Grouped::from(played).to_string()))
            (figure(lang.win_rate(), percent.as_deref().unwrap_or(UNKNOWN)))
            (figure(lang.mean_guesses(), mean.as_deref().unwrap_or(UNKNOWN)))
        }
        (charts::bars(lang.guess_distribution(), &bars))
    }
}
