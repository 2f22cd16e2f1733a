use maud::{Markup, html};
use sutja_archive::{AnySetup, Rating, Statistics, Summary};
use sutja_twenty48::Size;
use sutja_twenty48_engine::Pattern;

use super::practice::lessons;
use crate::game::Milestone;
use crate::shell::charts::{self, Bar, DateWriter, UNKNOWN, rounded_ratio};
use crate::shell::chrome::figure;
use crate::shell::result::Figure;
use crate::words::{Grouped, Lang};

pub const MILESTONES: &[Milestone] = &[
    (Lang::milestone_512, |game| reaches(game, 512)),
    (Lang::milestone_2048, |game| reaches(game, 2048)),
    (Lang::milestone_4096, |game| reaches(game, 4096)),
];

/// A larger board makes any tile easy.
fn reaches(game: &Summary, tile: u64) -> bool {
    let usual = Size::default().side();
    game.highest_tile >= tile
        && matches!(&game.rules, AnySetup::Twenty48(setup) if setup.size().side() <= usual)
}

pub fn bests(lang: Lang, all: &Statistics) -> Vec<Figure> {
    vec![
        (lang.best_score(), Grouped(all.highest_result).to_string()),
        (lang.highest_tile_label(), all.highest_tile.to_string()),
    ]
}

pub fn view(lang: Lang, statistics: &Statistics, date: DateWriter) -> Markup {
    let played = statistics.played();
    let scores = statistics.results.iter().map(|(_, score)| *score);
    let mean = rounded_ratio(scores.fold(0, u64::saturating_add), played);
    let mean = mean.map(|mean| Grouped(mean).to_string());
    let tiles = statistics.highest_tiles.iter().rev();
    let tiles: Vec<Bar> = tiles.map(|(tile, games)| Bar::new(tile, *games)).collect();
    html! {
        div.figures {
            (figure(lang.played(), &Grouped::from(played).to_string()))
            (figure(lang.best_score(), &Grouped(statistics.highest_result).to_string()))
            (figure(lang.mean_score(), mean.as_deref().unwrap_or(UNKNOWN)))
        }
        @if played > 0 {
            (charts::trend(lang, lang.scores_over_time(), &statistics.results, None, date))
            (charts::bars(lang.highest_tiles(), &tiles))
        }
    }
}

/// The pattern that cost most in these games, with its advice.
pub fn costliest(lang: Lang, ratings: &[&Rating], link: fn(&str) -> String) -> Markup {
    let mut costs = [0; Pattern::ALL.len()];
    for rating in ratings {
        for (sum, &cost) in costs.iter_mut().zip(&rating.costs) {
            *sum += u64::from(cost);
        }
    }
    html! {
        @if let Some(pattern) = Pattern::costliest(&costs) {
            section.card #costliest {
                small.muted { @if ratings.len() == 1 { (lang.costliest_of_one()) } @else { (lang.costliest_of(ratings.len())) } }
                h2 { (lang.pattern(pattern)) }
                p { (lessons::remedy(lang, pattern, link)) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_costliest_pattern_is_by_the_sum_over_the_games() {
        let rating = |costs: [u16; 3]| Rating {
            value: 50,
            costs: costs.into(),
        };
        let games = [rating([40, 0, 30]), rating([0, 0, 30])];
        let said = costliest(Lang::En, &[&games[0], &games[1]], str::to_owned).into_string();
        assert!(
            said.contains("last 2 games") && said.contains("Anchor row open"),
            "{said}"
        );
        assert!(said.contains("?lesson=full-row"), "{said}");
        let flawless = costliest(Lang::En, &[&rating([0; 3])], str::to_owned);
        assert_eq!(flawless.into_string(), "");
    }
}
