//! Making the browser do what a room's client wants: calls, the stream, the clock and storage.
#![cfg(target_family = "wasm")]

use std::mem::take;

use sutja_archive::Query;
use sutja_together::State;
use sutja_together::room::{Contest, View};

use super::api;
use super::seat::RoomSeat;
use super::state::Client;
use super::table::{Setup, Table, TableView};
use super::view::is_playing_back;
use crate::game::GameUi;
use crate::paths;
use crate::platform::browser::{self, html, now, sleep};
use crate::platform::server::line::{Line, Listener};
use crate::platform::store::list::ROOMS;
use crate::platform::task::Job;
use crate::platform::ui::{self, Model};
use crate::shell::feel::Cue;
use crate::shell::{dialog, links, screen, storage};

/// The last player to finish sees their own result first.
const LAST_LOOK_MILLIS: i32 = 1_500;

/// Shows the room whose `view` was just read with `seat`'s token.
pub fn enter<T: TableView>(seat: Option<RoomSeat>, contest: Contest, setup: Setup<T>, view: View) {
    let client = Client::<T>::new(seat, contest, setup, view, now());
    let key = client.you.as_ref().map(|you| you.key.as_str());
    let events = client.path(&format!("/events{}", Query::default().with("key", key)));
    let this = Model::new(client);
    Line::open(&events, this);
    ROOMS.follow(move || {
        let stored = RoomSeat::load(&this.read().view.code);
        if let Some(stored) = stored {
            this.update(|client| client.follow(stored));
        }
    });
    let mut table = T::listen(this);
    let mut keep = keep_seat();
    let mut mark_phase = mark_phase();
    let mut ticking = Job::idle();
    let mut sending = Job::idle();
    let mut filing = Job::idle();
    let mut ending = Job::idle();
    let mut playing_back = Job::idle();
    screen::show(this, move |client| {
        client.set_clock(now());
        if take(&mut client.wants_reading) {
            api::read(this, client);
        }
        keep(client);
        mark_phase(client);
        table(client);
        let round = client.view.round;
        let running = client
            .view
            .bell
            .clone()
            .filter(|_| client.view.state == State::Playing);
        ticking.run(running, |_| tick(this));
        sending.run(client.has_unsent().then_some(round), |_| api::deliver(this));
        filing.run(client.game_to_file().cloned(), |game| {
            let record = client.own_record(&game);
            async move {
                if let Some(record) = record
                    && storage::file(&record).await
                {
                    this.update(|client| client.filed(game.round));
                }
            }
        });
        ending.run(
            client.have_all_finished().then_some(round),
            |_| async move {
                // Until an event says that it has ended.
                loop {
                    sleep(LAST_LOOK_MILLIS).await;
                    this.update(|client| api::end_round(this, client, round));
                }
            },
        );
        let playback = client
            .playback
            .as_ref()
            .filter(|playback| is_playing_back(playback));
        playing_back.run(playback.map(|playback| playback.shown), |_| async move {
            sleep(T::Game::PLAYBACK_MILLIS).await;
            this.update(|client| {
                if let Some(playback) = &mut client.playback {
                    playback.advance();
                }
            });
        });
    });
}

impl<T: Table> Listener for Model<Client<T>> {
    fn expects_more(&self) -> bool {
        self.read().expects_more()
    }

    fn read_afresh(&self) {
        self.update(|client| client.wants_reading = true);
    }

    fn hear(&self, event: &str) {
        if let Ok(view) = serde_json::from_str(event) {
            self.update(|client| client.hear(view));
        }
    }
}

/// Draws whenever the clock shows another second.
async fn tick<T: Table>(this: Model<Client<T>>) {
    loop {
        let to_next_second = (this.read().millis_left() - 1).rem_euclid(1000) + 1;
        sleep(to_next_second as i32).await;
        ui::redraw();
    }
}

/// Where nothing can be kept, the address is all that holds the seat across a reload.
fn keep_seat<T: Table>() -> impl FnMut(&mut Client<T>) {
    let mut kept = None;
    let mut was_kept = None;
    move |client| {
        let Some(seat) = client
            .seat_to_keep()
            .filter(|seat| kept.as_ref() != Some(seat))
        else {
            return;
        };
        // A private link to another place in the room must not cost the one that is held.
        if RoomSeat::load(&seat.code)
            .is_some_and(|held| held.id == seat.id && held.token != seat.token)
        {
            return;
        }
        let keeping = seat.keep();
        if was_kept.replace(keeping.is_ok()) != Some(keeping.is_ok()) {
            storage::report_saving(keeping);
            let path = if keeping.is_ok() {
                paths::room(&seat.code)
            } else {
                seat.private_path()
            };
            links::replace_path(&path);
            browser::ask_to_persist(true);
        }
        kept = Some(seat);
    }
}

/// Gives the page the layout of what it shows, and marks a round's start and end.
fn mark_phase<T: Table>() -> impl FnMut(&Client<T>) {
    let mut earlier = None;
    move |client| {
        let face = if client.is_at_table() && client.expects_more() {
            client.contest.game()
        } else {
            "stage"
        };
        if html().get_attribute("data-face").as_deref() != Some(face) {
            let _ = html().set_attribute("data-face", face);
        }
        let phase = (client.view.round, client.view.state);
        if earlier
            .replace(phase)
            .is_some_and(|earlier| earlier != phase)
        {
            dialog::close();
            browser::window().scroll_to_with_x_and_y(0.0, 0.0);
            if client.is_final() {
                Cue::WIN
            } else {
                Cue::FEAT
            }
            .play();
        }
    }
}
