use std::iter::once;

use sutja_archive::{Category, Kind, Library, Rating, Statistics, Summary, with_game};

use crate::game::GameUi;
use crate::shell::charts::rounded_ratio;

/// How far back the coach looks by itself. An older game is rated when its review is opened.
const LATEST_GAMES: usize = 50;
/// The games in which a player's habits are looked for.
const RECENT_GAMES: usize = 20;

#[derive(Default)]
pub struct Figures {
    /// `None` until it has been read.
    pub library: Option<Library>,
    pub chosen: Option<Kind>,
    pub batch: Option<Batch>,
    /// The games whose coach has had its batch without being asked.
    pub rated_unasked: Vec<Kind>,
}

/// Games that the coach rates one after another, so that their ratings can be charted.
pub struct Batch {
    pub kind: Kind,
    pub games: Vec<Summary>,
    pub done: usize,
}

impl Figures {
    /// Each game's coach starts by itself, once: first that of the game in view.
    pub fn rate_unasked(&mut self) {
        for kind in once(self.kind()).chain(Kind::ALL.iter().copied()) {
            if self.library.is_some() && self.batch.is_none() && !self.rated_unasked.contains(&kind)
            {
                self.rated_unasked.push(kind);
                let mut games = self.unrated(kind);
                games.retain(|game| with_game!(kind, G => G::rates_unasked(game)));
                self.batch = Batch::of(kind, games);
            }
        }
    }

    /// The chosen game, else the one played last.
    pub fn kind(&self) -> Kind {
        let latest = self
            .library
            .as_ref()
            .and_then(|library| library.summaries.first());
        self.chosen
            .or(latest.map(Summary::kind))
            .unwrap_or(Kind::ALL[0])
    }

    pub fn categories(&self, kind: Kind) -> Vec<(Category, Statistics)> {
        let Some(library) = &self.library else {
            return Vec::new();
        };
        let games = library.games_of(kind);
        let mut all =
            Statistics::by_category(games.map(|game| (game, library.resume_path(game).is_some())));
        let scores_under_way = with_game!(kind, G => G::SCORES_UNDER_WAY);
        all.retain(|(_, statistics)| statistics.played() > 0 || scores_under_way);
        all
    }

    /// The games that progress is read from: those without help if there are any, and the most played.
    pub fn main_category(&self, kind: Kind) -> Option<(Category, Statistics)> {
        let all = self.categories(kind).into_iter().rev();
        all.max_by_key(|(category, all)| (all.played() > 0, !category.aided, all.played()))
    }

    /// The games that the coach can rate, the latest first.
    fn finished(&self, kind: Kind) -> impl Iterator<Item = &Summary> {
        self.library.iter().flat_map(move |library| {
            library.games_of(kind).filter(|game| {
                game.is_counted() && game.rules.has_coach() && library.resume_path(game).is_none()
            })
        })
    }

    pub fn unrated(&self, kind: Kind) -> Vec<Summary> {
        let latest = self.finished(kind).take(LATEST_GAMES);
        latest
            .filter(|game| game.rating.is_none())
            .cloned()
            .collect()
    }

    pub fn recent_ratings(&self, kind: Kind) -> Vec<&Rating> {
        let recent = self.finished(kind).take(RECENT_GAMES);
        recent.filter_map(|game| game.rating.as_ref()).collect()
    }

    pub fn begin_batch(&mut self, kind: Kind) {
        self.batch = Batch::of(kind, self.unrated(kind));
    }
}

/// The mean rating of the latest games, beside that of as many before them.
#[derive(Debug, PartialEq)]
pub struct Trend {
    pub games: usize,
    pub lately: u64,
    pub earlier: Option<u64>,
}

impl Trend {
    pub fn of(Statistics { ratings, .. }: &Statistics) -> Option<Self> {
        let games = (ratings.len() / 2).clamp(1, RECENT_GAMES / 2);
        let mut means = ratings.rchunks_exact(games).filter_map(|games| {
            rounded_ratio(games.iter().map(|(_, rating)| rating).sum(), games.len())
        });
        Some(Self {
            games,
            lately: means.next()?,
            earlier: means.next(),
        })
    }
}

impl Batch {
    fn of(kind: Kind, games: Vec<Summary>) -> Option<Self> {
        (!games.is_empty()).then_some(Self {
            kind,
            games,
            done: 0,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{any_record, library, now};

    fn figures() -> Figures {
        let past_the_goals = "position: 8192,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2;";
        let library = library(&[
            any_record(1, "game: baseball; seed: golden;", "7612"),
            any_record(2, "game: baseball; seed: a; length: 3;", "123"),
            any_record(
                3,
                &format!("game: 2048; drawn: golden; {past_the_goals}"),
                "L",
            ),
            any_record(
                4,
                &format!("game: 2048; drawn: golden; {past_the_goals}"),
                "D",
            ),
            any_record(5, "game: 2048; drawn: golden;", "L"),
            any_record(6, "game: 2048; drawn: golden;", "LD"),
        ]);
        Figures {
            library: Some(library),
            ..Figures::default()
        }
    }

    #[test]
    fn a_coach_starts_unasked_once_on_games_that_are_done_and_need_no_download() {
        let mut figures = figures();
        let mut batch = |kind| {
            figures.chosen = Some(kind);
            figures.rate_unasked();
            let batch = figures.batch.take();
            batch.map(|batch| batch.games.iter().map(|game| game.id).collect())
        };
        assert_eq!(batch(Kind::Twenty48), Some(vec![5.into()]));
        assert_eq!(batch(Kind::Baseball), Some(vec![1.into()]));
        assert_eq!(batch(Kind::Twenty48), None);
        assert_eq!(figures.unrated(Kind::Twenty48).len(), 2);
    }

    #[test]
    fn habits_are_looked_for_in_the_last_twenty_games() {
        let games: Vec<_> = (0..=30)
            .map(|id| any_record(id, "game: 2048; drawn: golden;", "L"))
            .collect();
        let mut library = library(&games);
        for (age, summary) in (0..).zip(&mut library.summaries) {
            summary.rating = Some(Rating::from(age));
        }
        let figures = Figures {
            library: Some(library),
            ..Figures::default()
        };
        let ages = figures
            .recent_ratings(Kind::Twenty48)
            .into_iter()
            .map(|rating| rating.value);
        assert!(ages.eq(1..=20));
    }

    #[test]
    fn it_opens_on_the_last_game_played_and_leaves_out_rules_with_nothing_to_show() {
        let figures = figures();
        assert_eq!(
            (figures.kind(), figures.categories(Kind::Twenty48).len()),
            (Kind::Twenty48, 2)
        );
        assert_eq!(figures.categories(Kind::Baseball).len(), 1);
        assert!(!figures.main_category(Kind::Twenty48).unwrap().0.aided);
    }

    #[test]
    fn a_trend_compares_the_latest_games_with_as_many_before_them() {
        let trend = |ratings: &[u64]| {
            let trend = Trend::of(&Statistics {
                ratings: ratings.iter().map(|rating| (now(), *rating)).collect(),
                ..Statistics::default()
            })?;
            Some((trend.games, trend.earlier, trend.lately))
        };
        assert_eq!(trend(&[]), None);
        assert_eq!(trend(&[70]), Some((1, None, 70)));
        assert_eq!(trend(&[0, 10, 20, 60, 80]), Some((2, Some(15), 70)));
        assert_eq!(trend(&[50; 99]), Some((10, Some(50), 50)));
    }
}
