//! Between a [`Session`] and the store.
#![cfg(target_family = "wasm")]

use std::cell::{Cell, RefCell};
use std::mem::{replace, take};

use sutja_archive::{Address, DealChoice, Listed, Query, SlotEntry, Summary};
use sutja_kit::Record;
use wasm_bindgen_futures::spawn_local;

use super::state::{Chance, Held, Loading, Player, Session};
use crate::platform::browser;
use crate::platform::store::games::{self, SlotContent};
use crate::platform::store::list::LAST_RULES;
use crate::platform::store::saver::{self, Saver};
use crate::platform::store::tabs;
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::shell::notices::{self, Notice};
use crate::shell::{dialog, links, storage};

const RETRY_AFTER_MILLIS: i32 = 2_000;

pub fn chance() -> Chance {
    Chance {
        id: browser::random().into(),
        seed: browser::random().into(),
        now: browser::now(),
    }
}

/// The session that the page's address names, with a notice for each part that it passes over.
pub fn open<G: Listed>() -> Session<G> {
    let query = browser::query();
    let (address, ignored) = Address::read(&query, browser::today());
    let session = Session::<G>::new(address, &query);
    if let DealChoice::Day(day) = session.address().choice {
        ignored
            .into_iter()
            .map(Notice::NotForDaily)
            .for_each(notices::show);
        // `day=today` must stay the same day when the page is reloaded after midnight.
        browser::replace_query(&query.clone().with("day", Some(&day.to_string())));
    } else {
        notices::show_bad_rules::<G>(ignored);
    }
    if query.get("beat").is_some() && session.result_to_beat().is_none() {
        notices::show_bad_query("beat", None);
    }
    session
}

/// The effect that loads the player's session, saves its changes and follows other tabs.
pub fn keep<P: Player>(player: Model<P>) -> impl FnMut(&mut P) {
    let keeping: &Keeping<P> = Box::leak(Box::new(Keeping {
        player,
        saver: RefCell::new(Saver::without_claim()),
        is_writing: Cell::new(false),
        is_following: Cell::new(false),
        is_behind: Cell::new(false),
    }));
    tabs::follow(move || keeping.follow());
    let mut loading = Job::idle();
    let mut has_asked_to_persist = false;
    let mut remembered_for = None;
    move |player| {
        let session = player.session();
        loading.run(session.loading.map(|_| session.version), |_| {
            if session.loading == Some(Loading::ForNewGame) {
                links::replace_query(session.address().query());
                remember_rules(session);
            }
            keeping.saver.borrow_mut().give_up_claim();
            keeping.load(session.address().clone())
        });
        if let Some((record, first_changed, notes)) = session.take_unsaved(chance) {
            notices::hide(&Notice::ResumedGame);
            keeping.save(record, first_changed, notes);
            // A link that was only opened is no choice of rules.
            if !record.moves().is_empty()
                && remembered_for.replace(record.id()) != Some(record.id())
            {
                remember_rules(session);
            }
        }
        if take(&mut session.has_moved) && !has_asked_to_persist {
            has_asked_to_persist = browser::ask_to_persist(session.is_under_way());
        }
        if take(&mut session.was_resumed) {
            notices::show(Notice::ResumedGame);
        }
        if take(&mut session.was_full) {
            notices::show(Notice::GameFull);
        }
    }
}

/// For home's link to the game. If they cannot be kept, it leads to the usual rules.
fn remember_rules<G: Listed>(session: &Session<G>) {
    if let Some(rules) = session.rules_to_remember().map(|rules| rules.to_string()) {
        let _ = LAST_RULES.set_at(G::NAME, (!rules.is_empty()).then_some(&rules));
    }
}

struct Keeping<P: 'static> {
    player: Model<P>,
    saver: RefCell<Saver>,
    is_writing: Cell<bool>,
    /// Announcements can come faster than a long game loads, so reads do not overlap.
    is_following: Cell<bool>,
    is_behind: Cell<bool>,
}

impl<P: Player> Keeping<P> {
    async fn load(&'static self, address: Address<P::Game>) {
        let slot = address.slot();
        let is_recovered = storage::recover().await.is_ok();
        let content = games::read_slot(&slot, None).await;
        let is_seen = content.is_ok() && was_played(&address).await;
        if !is_recovered {
            self.saver.borrow_mut().inherit_journals();
            self.start_writing(false);
        }
        if content.is_err() {
            notices::show(Notice::NotSaving);
        }
        // An unread slot counts as empty. If it is not, no save will overwrite it.
        let content = content.ok().flatten().unwrap_or_default();
        self.player.update(|player| {
            player.session().is_seen |= is_seen;
            player.loaded(self.adopt(slot, content), chance())
        });
    }

    fn save(&'static self, record: &Record<P::Game>, first_changed: usize, notes: &Query) {
        let notes = notes.to_string();
        self.saver.borrow_mut().queue(record, first_changed, notes);
        self.start_writing(record.moves().is_empty());
    }

    fn start_writing(&'static self, is_unplayed: bool) {
        if !self.is_writing.replace(true) {
            spawn_local(self.write(is_unplayed));
        }
    }

    async fn write(&'static self, is_unplayed: bool) {
        // A new game's first frame comes first. A move must take its place in line at once.
        if is_unplayed {
            browser::after_paint().await;
        }
        let mut has_failed = false;
        while saver::write_pending(&self.saver).await.is_err() {
            // A notice that was dismissed does not come back with every try.
            if !replace(&mut has_failed, true) {
                notices::show(Notice::NotSaving);
            }
            browser::sleep(RETRY_AFTER_MILLIS).await;
        }
        self.is_writing.set(false);
        notices::hide(&Notice::NotSaving);
        if self.saver.borrow().owes_a_look() {
            self.follow();
        }
    }

    /// Shows what another tab saved, if one did.
    fn follow(&'static self) {
        self.is_behind.set(true);
        if self.is_following.replace(true) {
            return;
        }
        spawn_local(async move {
            while self.is_behind.take() {
                self.look_again().await;
            }
            self.is_following.set(false);
        });
    }

    async fn look_again(&self) {
        let Some(known) = self.saver.borrow_mut().settled_text() else {
            return;
        };
        let (slot, version) = self.player.update(|player| {
            let session = player.session();
            (session.address().slot(), session.version)
        });
        if let Ok(Some(content)) = games::read_slot(&slot, Some(&known)).await {
            self.player.update(|player| {
                if player.session().version == version {
                    dialog::close();
                    player.loaded(self.adopt(slot, content), chance());
                }
            });
        }
    }

    fn adopt(&self, slot: String, mut content: SlotContent) -> Held<P::Game> {
        self.saver.borrow_mut().claim(slot, &mut content);
        let held = SlotEntry::read(&content.text).and_then(|entry| {
            let belongs = |record: &Record<P::Game>| record.id() == entry.game;
            let record = content.game.text().parse().ok().filter(belongs);
            if record.is_none() {
                let id = entry.game.to_string();
                spawn_local(async move {
                    let _ = games::mark_damaged(&id).await;
                });
            }
            Some((record?, Query::read(&entry.notes)))
        });
        if held.is_none() && !content.text.is_empty() {
            notices::show(Notice::SaveDamaged);
        }
        held
    }
}

/// Whether any stored game has shown what the address's seed deals.
async fn was_played<G: Listed>(address: &Address<G>) -> bool {
    let DealChoice::Seed(seed) = &address.choice else {
        return false;
    };
    let deal = Some(Summary::deal_of::<G>(seed, &address.setup));
    let games = games::read_summaries().await.unwrap_or_default();
    games
        .iter()
        .any(|game| game.deal == deal && game.is_played())
}
