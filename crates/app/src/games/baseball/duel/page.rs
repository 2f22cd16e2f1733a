//! Running the client's errands: calls, the stream of events, and the seat in storage.
#![cfg(target_family = "wasm")]

use std::mem::{replace, take};

use sutja_together::Seated;
use sutja_together::duel::{PRESENCE_SECONDS, Presence};
use wasm_bindgen_futures::spawn_local;

use super::errand::Errand;
use super::failure::Failure;
use super::form::Form;
use super::seat::{HeldSeat, Standing};
use super::state::{Client, WRONG_TOKEN};
use super::unsent::Unsent;
use super::{api, seats, view};
use crate::games::baseball::keypad::input;
use crate::games::baseball::{rule_choices, scoreboard, secret_field};
use crate::paths;
use crate::platform::browser::{self, document, listen, now, sleep, window};
use crate::platform::server;
use crate::platform::server::line::{Line, Listener};
use crate::platform::store::list::{NICKNAME, SEATS};
use crate::platform::task::Job;
use crate::platform::ui::{self, Model};
use crate::shell::notices::{self, Notice};
use crate::shell::{dialog, extras, links, screen, storage};

/// An ordinary guess is answered sooner, and is never shown as waiting.
const HELD_UP_AFTER_MILLIS: i32 = 1_000;

pub fn start() {
    links::reload_for_another_seat();
    let form = Form::new(
        rule_choices::in_address(),
        NICKNAME.get().unwrap_or_default(),
    );
    let this = Model::new(Client::new(
        browser::query().get("id"),
        links::seat_in_address().as_deref(),
        form,
    ));
    let id = this.read().id.clone();
    let line = match id {
        Some(id) if server::exists() => Some(Line::open(&format!("duels/{id}/events"), this)),
        _ => None,
    };
    listen(&window(), "online", move |_| {
        this.update(Client::regain_touch)
    });
    SEATS.follow(move || with_stored_seat(this, |_| ()));
    input::listen_around(this);
    listen(&document(), "visibilitychange", move |_| {
        if document().hidden() {
            spawn_local(say_presence(this, false));
        }
    });
    let mut being_here = Job::idle();
    let mut sending = Job::idle();
    let mut waiting = Job::idle();
    let mut await_extras = extras::load_when_awaited();
    screen::show(this, move |client| {
        for errand in take(&mut client.errands) {
            run(this, client, line, errand);
        }
        client.entry.wants_focus &= !dialog::is_open();
        input::follow(&mut client.entry);
        await_extras(client.wants_result);
        let is_seen_here = client.is_seen_here().filter(|_| !document().hidden());
        being_here.run(is_seen_here, |is_seen| async move {
            if !is_seen {
                say_presence(this, true).await;
            }
            loop {
                sleep(1000 * PRESENCE_SECONDS as i32).await;
                say_presence(this, true).await;
            }
        });
        sending.run(client.to_send(), |unsent| {
            deliver(this, client.seat.clone(), unsent)
        });
        waiting.run(client.unsent().cloned(), |_| {
            client.is_held_up = false;
            async move {
                sleep(HELD_UP_AFTER_MILLIS).await;
                this.update(|client| client.is_held_up = true);
            }
        });
    });
    extras::load_when_idle();
}

/// The result and the sounds.
pub fn attach_extras() {
    screen::extend(|this: Model<Client>| {
        let mut sound = scoreboard::sound::effect();
        move |client| {
            let duel = client.duel.as_ref();
            sound(
                &client.entry,
                duel.and_then(|duel| Some(duel.turns(duel.view.you?))),
            );
            if take(&mut client.wants_result) {
                view::open_result(this, client);
            }
        }
    });
}

async fn say_presence(this: Model<Client>, here: bool) {
    let seat = this.read().confirmed_seat().cloned();
    if let Some(seat) = seat
        && this.read().expects_more()
    {
        let path = format!("duels/{}/presence", seat.duel);
        server::leave_word(&path, &seat.token, &Presence { here }).await;
    }
}

/// Another tab may have taken the seat or changed it, so this comes before all news.
fn with_stored_seat(this: Model<Client>, change: impl FnOnce(&mut Client)) {
    this.update(|client| {
        let stored = client.id.as_deref().and_then(seats::load);
        if stored.is_some() && !client.is_seat_unkept {
            client.seat = stored;
        }
        change(client);
    });
}

impl Listener for Model<Client> {
    fn expects_more(&self) -> bool {
        self.read().expects_more()
    }

    fn read_afresh(&self) {
        with_stored_seat(*self, |client| client.errands.push(Errand::Read));
    }

    fn hear(&self, event: &str) {
        if let Ok(view) = serde_json::from_str(event) {
            with_stored_seat(*self, |client| client.hear(view, now()));
        }
    }
}

fn run(this: Model<Client>, client: &mut Client, line: Option<&Line>, errand: Errand) {
    let id = client.id.clone().unwrap_or_default();
    let token = client.seat.as_ref().map(|seat| seat.token.clone());
    match errand {
        Errand::Read if client.id.is_none() => {}
        Errand::Read => spawn_local(read(this, id, client.tokens(), client.changes_heard)),
        Errand::Create(call) => {
            await_seat(this, Standing::Inviting, async move {
                api::post("", None, &call).await
            });
        }
        Errand::Join(call) => await_seat(this, Standing::TheirTurn, async move {
            api::post(&format!("/{id}/join"), None, &call).await
        }),
        Errand::Rematch(call) => await_seat(this, Standing::TheirTurn, async move {
            api::post(&format!("/{id}/rematch"), token.as_deref(), &call).await
        }),
        // It only fills in the next form.
        Errand::KeepNickname(nickname) => drop(NICKNAME.set(Some(&nickname))),
        Errand::KeepSeat => keep_seat(client),
        Errand::Secure { is_under_way } => drop(browser::ask_to_persist(is_under_way)),
        Errand::TakeUpRematch(seat) => seats::take_up(&seat),
        Errand::GoTo(seat) => {
            // If it cannot be kept, the link carries its token.
            let _ = seats::keep(&seat);
            // In the form's place, so that going back does not offer to send it again.
            let _ = window().location().replace(&view::link_to_seat(&seat));
        }
        Errand::File(record) => spawn_local(async move {
            if let Some(record) = record
                && !storage::file(&record).await
            {
                return;
            }
            with_stored_seat(this, |client| client.filed(now()));
        }),
        Errand::DropStream => line.into_iter().for_each(Line::drop_stream),
        Errand::FocusSecret => ui::focus(secret_field::ID),
        Errand::CloseDialog => dialog::close(),
    }
}

/// Where nothing can be kept, the address is all that holds the seat across a reload.
fn keep_seat(client: &mut Client) {
    let Some(seat) = &client.seat else {
        return;
    };
    let is_unkept = seats::keep(seat).is_err();
    let fragment = if is_unkept {
        paths::seat(&seat.token)
    } else {
        String::new()
    };
    if !replace(&mut client.is_seat_unkept, is_unkept) && is_unkept {
        notices::show(Notice::NotSaving);
    }
    links::replace_path(&(paths::duel(&seat.duel) + &fragment));
}

fn await_seat(
    this: Model<Client>,
    standing: Standing,
    call: impl Future<Output = Result<Seated, Failure>> + 'static,
) {
    spawn_local(async move {
        let answer = call.await;
        with_stored_seat(this, |client| client.seated(answer, standing, now()));
    });
}

/// With the first of `tokens` that holds a seat, else as a spectator.
async fn read(this: Model<Client>, id: String, tokens: Vec<String>, changes_before: u32) {
    for token in tokens
        .iter()
        .map(|token| Some(token.as_str()))
        .chain([None])
    {
        match api::read(&id, token).await {
            Err(WRONG_TOKEN) if token.is_some() => {}
            Ok(view) => {
                return with_stored_seat(this, |client| {
                    client.read(view, token, changes_before, now())
                });
            }
            Err(failure) => return this.update(|client| client.lose_touch(failure, now())),
        }
    }
}

/// The server counts a repeated call once, so one whose answer was lost is simply sent again.
async fn deliver(this: Model<Client>, seat: Option<HeldSeat>, unsent: Unsent) {
    let Some(seat) = seat else {
        return;
    };
    match api::deliver(&seat.duel, &seat.token, unsent).await {
        Ok(_) => this.read_afresh(),
        Err(failure) => this.update(|client| client.not_delivered(failure, now())),
    }
}
