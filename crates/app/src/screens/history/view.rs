#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::{Kind, Library, Opponent, Rival, Summary, with_game, with_inner};
use sutja_kit::{Outcome, Verdict};
use wasm_bindgen_futures::spawn_local;

use super::state::History;
use crate::game::GameUi;
use crate::paths;
use crate::platform::store::library;
use crate::platform::ui::{Model, on};
use crate::platform::{browser, handover};
use crate::shell::icon::Icon;
use crate::shell::links::{link, link_to_game};
use crate::shell::screen::{self, Screen};
use crate::shell::{browsing, dialog, labels, place, storage};
use crate::words::Lang;

pub fn start() {
    let mut history = History::new(browsing::kind_in_address());
    history.shown = place::remembered().unwrap_or(history.shown);
    let this = Model::new(history);
    browsing::follow_library(move |library| this.update(|history| history.library = Some(library)));
    screen::show(this, |_| {});
}

impl Screen for History {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        html! {
            (browsing::record_pages(lang, paths::HISTORY))
            (browsing::kind_tabs(lang, true, self.kind, move |kind| this.update(|history| history.choose(kind))))
            @if let Some(library) = &self.library { (list(lang, this, self, library)) }
        }
    }

    fn place(&self) -> Option<usize> {
        self.library.as_ref().map(|_| self.shown)
    }
}

fn list(lang: Lang, this: Model<History>, history: &History, library: &Library) -> Markup {
    let count = history.games().count();
    if count == 0 && library.damaged.is_empty() {
        return nothing_yet(lang, history.kind);
    }
    html! {
        div.summary #summary {
            p.muted { (lang.game_count(count.into())) }
            @if history.kind.is_none() {
                button.link data-click=(on(move || ask_to_delete(this, None))) { (lang.delete_all()) }
            }
        }
        ul.games #games role="list" aria-label=(lang.history()) {
            @for (index, id) in library.damaged.iter().enumerate() {
                li id={ "damaged-" (index) } { (damaged_row(lang, id.clone())) (delete_button(lang, this, id.clone())) }
            }
            @for summary in history.games().take(history.shown) {
                li id={ "game-" (summary.id) } { (row(lang, library, summary)) (delete_button(lang, this, summary.id.to_string())) }
            }
        }
        @if count > history.shown {
            button.button #show-more data-click=(this.on(History::show_more)) { (lang.show_more()) }
        }
    }
}

fn nothing_yet(lang: Lang, chosen: Option<Kind>) -> Markup {
    html! {
        div.card.centred #nothing {
            p.muted { (lang.no_games()) }
            @for &kind in Kind::ALL.iter().filter(|kind| chosen.is_none_or(|chosen| chosen == **kind)) {
                a.button.primary href=(link(&with_game!(kind, G => paths::game::<G>()))) { (lang.play_game(lang.game_name(kind))) }
            }
        }
    }
}

fn row(lang: Lang, library: &Library, summary: &Summary) -> Markup {
    let (_, hour, minute) = browser::local_time(summary.started);
    let date = browsing::local_date(lang, summary.started);
    let mut details = vec![format!("{date} {hour:02}:{minute:02}")];
    details.extend(labels::traits(lang, summary));
    if let Some(Rival {
        opponent: Opponent::Room { .. },
        ..
    }) = summary.rival
    {
        details.push(labels::result(lang, summary));
    }
    details.extend(with_game!(summary.kind(), G => G::detail(lang, summary)));
    details.extend(summary.is_branch.then(|| lang.branch().into()));
    let is_won = match &summary.rival {
        Some(rival) => rival.verdict == Verdict::Won,
        None => summary.outcome == Outcome::Won,
    };
    html! {
        a.entry href=(link_to_game(paths::REPLAY, summary.id)) {
            b { (lang.game_name(summary.kind())) } " "
            span.won[is_won] {
                @if library.resume_path(summary).is_some() {
                    (lang.under_way()) " · "
                } @else if !summary.is_over && !summary.is_branch {
                    (lang.abandoned()) " · "
                }
                @match &summary.rival {
                    Some(rival) => (lang.result_against(rival)),
                    None => (with_inner!(AnySetup, &summary.rules, setup: G => G::full_result(lang, summary, setup))),
                }
            }
            " " small { (details.join(" · ")) }
        }
        @if summary.rules.has_coach() && !summary.would_review_be_a_hint() {
            a.link href=(link_to_game(paths::REVIEW, summary.id)) { (lang.review()) }
        }
    }
}

fn damaged_row(lang: Lang, id: String) -> Markup {
    html! {
        p.entry { b.fault { (lang.damaged_game()) } " " small { (lang.damaged_game_means()) } }
        button.link data-click=(on(move || spawn_local(export(id.clone())))) { (lang.save_file()) }
    }
}

fn delete_button(lang: Lang, this: Model<History>, id: String) -> Markup {
    let ask = on(move || ask_to_delete(this, Some(id.clone())));
    html! { button.icon-button aria-label=(lang.delete()) data-click=(ask) { (Icon::BIN) } }
}

async fn export(id: String) {
    if let Some(text) = storage::or_notice(library::read_text(&id).await) {
        handover::download("sutja-damaged.txt", &text.unwrap_or_default());
    }
}

/// Asks about deleting the game `id`, or all games for `None`.
fn ask_to_delete(this: Model<History>, id: Option<String>) {
    let words = match &id {
        Some(id) => [
            Lang::delete_question,
            this.read().warning_for(id),
            Lang::delete,
        ],
        None => [
            Lang::delete_all_question,
            Lang::delete_all_warning,
            Lang::delete,
        ],
    };
    dialog::confirm(words, move || spawn_local(delete(this, id.clone())));
}

async fn delete(this: Model<History>, id: Option<String>) {
    // A journal that is finished later would bring its game back.
    let _ = storage::recover().await;
    storage::or_notice(match id {
        Some(id) => library::delete(&id).await,
        None => library::delete_all().await,
    });
    let library = storage::read_library().await;
    this.update(|history| history.library = Some(library));
}
