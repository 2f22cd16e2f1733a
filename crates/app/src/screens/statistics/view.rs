#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::{AnyRecord, Kind, Statistics, Summary, with_game, with_inner};

use super::state::Figures;
use crate::game::GameUi;
use crate::platform::store::{games, library};
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::screens::browsing::{self, local_date};
use crate::shell::screen::{self, Screen};
use crate::shell::{charts, coach, labels, storage};
use crate::words::Lang;

pub fn start() {
    let this = Model::new(Figures {
        chosen: browsing::kind_in_address(),
        ..Figures::default()
    });
    browsing::follow_library(move |library| this.update(|figures| figures.library = Some(library)));
    let mut rating = Job::idle();
    screen::show(this, move |figures| {
        figures.rate_unasked();
        let games = figures.round.as_ref().map(|round| round.games.clone());
        rating.run(games, |games| rate_all(this, games));
    });
}

async fn rate_all(this: Model<Figures>, games: Vec<Summary>) {
    for game in games {
        rate(game).await;
        this.update(|figures| figures.round.iter_mut().for_each(|round| round.done += 1));
    }
    let library = storage::read_library().await;
    this.update(|figures| {
        figures.library = Some(library);
        figures.round = None;
    });
}

/// A rating is only a cache, so a game that cannot have one now is passed over.
async fn rate(game: Summary) -> Option<()> {
    let text = library::read_text(&game.id.to_string()).await.ok()??;
    let record: AnyRecord = text.parse().ok()?;
    let rating = with_inner!(AnyRecord, &record, record: G => G::rate(record).await)?;
    games::keep_rating(game, rating).await.ok()
}

impl Screen for Figures {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        if self.library.is_none() {
            return html! {};
        }
        let kind = self.kind();
        let categories = self.categories();
        html! {
            (browsing::kind_tabs(lang, false, Some(kind), move |kind| this.update(|figures| figures.chosen = kind)))
            @if categories.is_empty() { (browsing::nothing_yet(lang)) }
            (rating_progress(lang, this, self, kind))
            (with_game!(kind, G => G::costliest_fault(lang, &self.recent_ratings(kind))))
            @for (category, statistics) in &categories {
                section.card id={ "rules" (category.rules.query()) "-" (category.aided) } {
                    h2 {
                        (labels::rules(lang, &category.rules))
                        @if category.aided { " " span.tag { (lang.aided()) } }
                    }
                    (with_inner!(AnySetup, &category.rules, setup: G => G::statistics(lang, setup, statistics, local_date)))
                    (ratings(lang, kind, statistics))
                }
            }
            @if !categories.is_empty() { p.muted #counting { (lang.counting_rules()) } }
        }
    }
}

fn rating_progress(lang: Lang, this: Model<Figures>, figures: &Figures, kind: Kind) -> Markup {
    let unrated = figures.unrated(kind).len();
    html! {
        @match figures.round.as_ref().filter(|round| round.kind == kind) {
            Some(_) if coach::is_held_up(kind.name()) => (coach::waiting(lang, kind.name())),
            Some(round) => (coach::progress(lang.rating_games(), round.done, round.games.len())),
            None if unrated > 0 => button.button #rate data-click=(this.on(move |figures| figures.begin_round(kind))) {
                (lang.rate_games(unrated.into()))
            }
            None => {}
        }
    }
}

fn ratings(lang: Lang, kind: Kind, Statistics { ratings, .. }: &Statistics) -> Markup {
    let total = ratings.iter().map(|(_, rating)| rating).sum();
    let mean = charts::rounded_ratio(total, ratings.len());
    let title = mean.map(|mean| with_game!(kind, G => G::ratings_title(lang, mean)));
    charts::trend(
        lang,
        &title.unwrap_or_default(),
        ratings,
        Some(100),
        local_date,
    )
}
