#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::{AnyRecord, Kind, Summary, with_game, with_inner};

use super::progress;
use super::state::Figures;
use crate::game::GameUi;
use crate::paths;
use crate::platform::store::{games, library};
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::shell::browsing::{self, local_date};
use crate::shell::screen::{self, Screen};
use crate::shell::{coach, extras, links, storage};
use crate::words::Lang;

pub fn start() {
    let this = Model::new(Figures {
        chosen: browsing::kind_in_address(),
        ..Figures::default()
    });
    browsing::follow_library(move |library| this.update(|figures| figures.library = Some(library)));
    let mut await_extras = extras::load_when_awaited();
    screen::show(this, move |figures| {
        figures.rate_unasked();
        await_extras(figures.batch.is_some());
    });
}

/// Has the coaches rate the games of a batch.
pub fn attach_extras() {
    screen::extend(|this: Model<Figures>| {
        let mut rating = Job::idle();
        move |figures| {
            let games = figures.batch.as_ref().map(|batch| batch.games.clone());
            rating.run(games, |games| rate_all(this, games));
        }
    });
}

async fn rate_all(this: Model<Figures>, games: Vec<Summary>) {
    for game in games {
        rate(game).await;
        this.update(|figures| figures.batch.iter_mut().for_each(|batch| batch.done += 1));
    }
    let library = storage::read_library().await;
    this.update(|figures| {
        figures.library = Some(library);
        figures.batch = None;
    });
}

/// A rating is only a cache, so a game that cannot have one now is passed over.
async fn rate(game: Summary) -> Option<()> {
    let text = library::read_text(&game.id.to_string()).await.ok()??;
    let record: AnyRecord = text.parse().ok()?;
    let rating = with_inner!(AnyRecord, &record, record: G => G::appraise(record).await)?.rating;
    games::keep_rating(game, rating).await.ok()
}

impl Screen for Figures {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        html! {
            (browsing::record_pages(lang, paths::STATISTICS))
            @if let Some(library) = &self.library {
                @for &kind in Kind::ALL { (progress::game_card(lang, self, library, kind)) }
                (rating_progress(lang, this, self))
                @for &kind in Kind::ALL { (with_game!(kind, G => G::costliest_fault(lang, &self.recent_ratings(kind), links::link))) }
                (progress::milestones(lang, library))
                @if !library.summaries.is_empty() { (by_rules(lang, this, self)) }
            }
        }
    }
}

fn by_rules(lang: Lang, this: Model<Figures>, figures: &Figures) -> Markup {
    let kind = figures.kind();
    let categories = figures.categories(kind);
    let main = figures.main_category(kind).map(|(category, _)| category);
    html! {
        h2.over-rows #by-rules { (lang.figures_by_rules()) }
        div #which { (browsing::kind_tabs(lang, false, Some(kind), move |kind| this.update(|figures| figures.chosen = kind))) }
        @if categories.is_empty() { p.card.muted.centred #nothing { (lang.no_games()) } }
        @for (category, statistics) in &categories {
            section.card id={ "rules" (category.rules.query()) "-" (category.aided) } {
                (progress::heading(lang, lang.game_name(kind), category))
                (with_inner!(AnySetup, &category.rules, setup: G => G::statistics(lang, setup, statistics, local_date)))
                @if main.as_ref() != Some(category) { (progress::ratings(lang, kind, statistics)) }
            }
        }
        @if !categories.is_empty() { p.muted #counting { (lang.counting_rules()) } }
    }
}

fn rating_progress(lang: Lang, this: Model<Figures>, figures: &Figures) -> Markup {
    html! {
        @match &figures.batch {
            Some(batch) if coach::is_held_up(batch.kind.name()) => (coach::waiting(lang, batch.kind.name())),
            Some(batch) => (coach::progress(lang.rating_games(), batch.done, batch.games.len())),
            None => @for &kind in Kind::ALL {
                @if let unrated @ 1.. = figures.unrated(kind).len() {
                    button.button id={ "rate-" (kind.name()) } data-click=(this.on(move |figures| figures.begin_batch(kind))) {
                        (lang.game_name(kind)) ": " (lang.rate_games(unrated.into()))
                    }
                }
            }
        }
    }
}
