//! Watching a stored game, a replay link or a pasted record.

mod player;
mod view;

use sutja_archive::{AnyRecord, link};
use sutja_kit::GameId;
use sutja_pages::{Lang, Page};
use wasm_bindgen_futures::spawn_local;

use self::player::Player;
use super::text_source::Fault;
use crate::browser::{self, document, listen, window};
use crate::shell::notices::{self, Notice};
use crate::shell::{self, dialog, link};
use crate::store::{self, library};
use crate::ui::Model;

pub fn start() {
    let screen = Model::new(|this| Replay {
        this,
        showing: Showing::Loading,
    });
    shell::show(Page::Replay, screen);
    screen.update(Replay::open_address);
    listen(&window(), "hashchange", move |_| {
        screen.update(Replay::open_address)
    });
    listen(&document(), "keydown", move |event| {
        player::press_key(screen, event)
    });
}

struct Replay {
    this: Model<Self>,
    showing: Showing,
}

enum Showing {
    Loading,
    /// The form that opens a record, under what went wrong if anything did.
    Form(Option<Problem>),
    Game(Box<Player>),
}

enum Problem {
    NotStored,
    Refused(Fault),
}

impl Replay {
    fn open_address(&mut self) {
        let fragment = window().location().hash().unwrap_or_default();
        if let Some(fragment) = fragment.strip_prefix('#') {
            self.show(link::read(fragment).map_err(Fault::Input), false);
        } else if let Some(id) = browser::query().get("game") {
            spawn_local(open_stored(self.this, id.to_ascii_lowercase()));
        } else {
            self.showing = Showing::Form(None);
        }
    }

    fn show(&mut self, record: Result<AnyRecord, Fault>, is_own: bool) {
        self.showing = match record {
            Ok(record) => Showing::Game(Box::new(Player::new(record, is_own))),
            Err(fault) => Showing::Form(Some(Problem::Refused(fault))),
        };
    }

    fn player(&mut self) -> Option<&mut Player> {
        match &mut self.showing {
            Showing::Game(player) => Some(player),
            _ => None,
        }
    }
}

async fn open_stored(screen: Model<Replay>, id: String) {
    let text = library::read_text(&id).await.unwrap_or_else(|_| {
        notices::show(Notice::StorageFailed);
        None
    });
    let Some(text) = text else {
        return screen.update(|screen| screen.showing = Showing::Form(Some(Problem::NotStored)));
    };
    let record = text
        .parse::<AnyRecord>()
        .map_err(|error| Fault::Input(error.into()));
    if record.is_err() {
        let _ = store::mark_damaged(&id).await;
        notices::show(Notice::SaveDamaged);
    }
    screen.update(|screen| screen.show(record, true));
}

/// Goes on with an unfinished game of the player's own, asking first if that abandons another.
async fn resume(slot: String, id: GameId) {
    if !library::is_taken(&slot, id).await.unwrap_or(false) {
        return reseat(slot, id).await;
    }
    let words = |lang: Lang| [lang.switch_question(), lang.switch_warning(), lang.resume()];
    dialog::confirm(words, move || spawn_local(reseat(slot.clone(), id)));
}

async fn reseat(slot: String, id: GameId) {
    match library::reseat(&slot, id).await {
        Ok(()) => browser::go_to(&link(&slot)),
        Err(_) => notices::show(Notice::StorageFailed),
    }
}
