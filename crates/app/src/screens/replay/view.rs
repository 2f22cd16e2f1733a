#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::with_inner;
use sutja_kit::GameId;
use sutja_kit::text::number;
use wasm_bindgen_futures::spawn_local;
use web_sys::KeyboardEvent;

use super::state::Replay;
use crate::game::GameUi;
use crate::paths;
use crate::platform::browser::closest;
use crate::platform::handover;
use crate::platform::store::library;
use crate::platform::ui::{Model, value_of};
use crate::shell::chrome::figure;
use crate::shell::icon::Icon;
use crate::shell::screen::Screen;
use crate::shell::{dialog, keys, labels, links, sharing, storage};
use crate::words::{Grouped, Lang};

impl Screen for Replay {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        let [position, moves] = [self.position, self.game.summary.moves].map(Grouped::from);
        let counter = figure(lang.moves(), &format!("{position} / {moves}"));
        html! {
            (with_inner!(AnyRecord, &self.game.record, record: G => G::replay_board(lang, record, self.position, self.has_stepped, counter)))
            div #playback { (transport(lang, this, self)) (uses(lang, this, self)) }
        }
    }

    fn context(&self, lang: Lang) -> Option<String> {
        Some(labels::context(lang, &self.game.summary))
    }

    fn actions(&self, this: Model<Self>, lang: Lang) -> Markup {
        let share = this.on(|replay| sharing::view::open_any(&replay.game.record));
        sharing::view::button(lang, share)
    }

    fn place(&self) -> Option<usize> {
        Some(self.position)
    }

    fn press(&mut self, key: &KeyboardEvent) {
        if let Some(seek) = keys::seek(key) {
            self.seek(seek.from(self.position));
        } else if key.key() == " " && closest(key, "button").is_none() {
            key.prevent_default();
            self.toggle();
        }
    }
}

fn transport(lang: Lang, this: Model<Replay>, replay: &Replay) -> Markup {
    let position = replay.position;
    let moves = replay.game.summary.moves;
    let seek = |label: &str, icon: Icon, position: usize| {
        let handler = this.on(move |replay| replay.seek(position));
        html! { button.button aria-label=(label) data-click=(handler) { (icon) } }
    };
    let scrub = this.on_event(|replay, event| {
        replay.seek(number(&value_of(event)).unwrap_or(replay.position));
    });
    let (label, icon) = if replay.is_playing {
        (lang.pause(), Icon::PAUSE)
    } else {
        (lang.play_back(), Icon::PLAY)
    };
    html! {
        input type="range" min="0" max=(moves) value=(position) aria-label=(lang.position_in_game())
            data-input=(scrub);
        div.buttons {
            (seek(lang.to_start(), Icon::FIRST, 0))
            (seek(lang.step_back(), Icon::BACK, position.saturating_sub(1)))
            button.button.primary aria-label=(label) data-click=(this.on(Replay::toggle)) { (icon) }
            (seek(lang.step_forward(), Icon::FORWARD, position + 1))
            (seek(lang.to_end(), Icon::LAST, moves))
            button.button data-click=(this.on(Replay::change_speed)) {
                span.unseen { (lang.playback_speed()) " " } (replay.speed()) "×"
            }
        }
    }
}

/// What else can be done with the game.
fn uses(lang: Lang, this: Model<Replay>, replay: &Replay) -> Markup {
    let save = this.on(|Replay { game, .. }| {
        let name = format!(
            "sutja-{}-{}.txt",
            game.summary.kind().name(),
            game.summary.id
        );
        handover::download(&name, &game.record.to_string());
    });
    let go_on =
        this.on(|Replay { game, .. }| spawn_local(resume(game.record.slot(), game.summary.id)));
    html! {
        div.buttons {
            @if let Some(path) = replay.path_to_try() {
                a.button href=(links::link(&path)) { (lang.try_this_game()) }
            } @else if !replay.game.summary.is_over {
                button.button #go-on data-click=(go_on) { (lang.resume()) }
            }
            @if replay.game.why_no_review().is_none() {
                a.button #review href=(replay.game.link_on(paths::REVIEW)) { (lang.review()) }
            }
            button.button data-click=(save) { (lang.save_file()) }
        }
    }
}

/// Goes on with an unfinished game of the player's own, asking first if that abandons another.
async fn resume(slot: String, id: GameId) {
    let library = storage::read_library().await;
    let under_way = || {
        library
            .summaries
            .iter()
            .filter_map(|game| Some((game.id, library.resume_path(game)?)))
    };
    if let Some((_, path)) = under_way().find(|(game, _)| *game == id) {
        return links::go_to(path);
    }
    if under_way().all(|(_, path)| path != slot) {
        return put_back(slot, id).await;
    }
    let words = [Lang::switch_question, Lang::switch_warning, Lang::resume];
    dialog::confirm(words, move || spawn_local(put_back(slot.clone(), id)));
}

async fn put_back(slot: String, id: GameId) {
    if storage::or_notice(library::put_back(&slot, id).await).is_some() {
        links::go_to(&slot);
    }
}
