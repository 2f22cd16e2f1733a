//! The calls that a room's page makes, apart from its stream.
#![cfg(target_family = "wasm")]

use serde::Serialize;
use serde::de::IgnoredAny;
use sutja_together::room::{End, Join, Start};
use sutja_together::{Nickname, Typed};
use wasm_bindgen_futures::spawn_local;

use super::failure::Failure;
use super::state::Client;
use super::table::Table;
use crate::platform::browser::{now, sleep};
use crate::platform::store::list::NICKNAME;
use crate::platform::ui::Model;
use crate::platform::{handover, server};
use crate::shell::dialog;

const TRY_AGAIN_MILLIS: i32 = 1_000;

pub fn read<T: Table>(this: Model<Client<T>>, client: &Client<T>) {
    let path = client.path("");
    let token = client.token();
    spawn_local(async move {
        let answer = server::get(&path, token.as_deref()).await;
        this.update(|client| client.read(answer.map_err(Failure::from), now()));
    });
}

/// Sends the player's moves for as long as some are unsent. The server counts a repeated call once.
pub async fn deliver<T: Table>(this: Model<Client<T>>) {
    loop {
        let pause = this.read().pause_before_sending();
        if pause > 0 {
            sleep(pause).await;
        }
        let Some(unsent) = this.read().unsent() else {
            return;
        };
        let path = this.read().path(T::CALL);
        let token = this.read().token();
        let answer = server::post(&path, token.as_deref(), &T::call(&unsent)).await;
        let has_failed = answer.is_err();
        this.update(|client| client.delivered(&unsent, answer.map_err(Failure::from)));
        if has_failed {
            sleep(TRY_AGAIN_MILLIS).await;
        }
    }
}

/// Makes a call for the reader, and then reads the room or says why it was refused.
fn ask<T: Table>(
    this: Model<Client<T>>,
    client: &mut Client<T>,
    path: String,
    body: impl Serialize + 'static,
    on_success: fn(&mut Client<T>),
) {
    client.refusal = None;
    let token = client.token();
    spawn_local(async move {
        let answer = server::post::<IgnoredAny>(&path, token.as_deref(), &body).await;
        this.update(|client| {
            match answer {
                Ok(_) => on_success(client),
                Err(code) => client.refusal = Some(code.into()),
            }
            client.wants_reading = true;
        });
    });
}

/// One of the host's calls.
pub fn as_host<T: Table>(
    this: Model<Client<T>>,
    client: &mut Client<T>,
    call: &str,
    body: impl Serialize + 'static,
) {
    ask(this, client, client.path(call), body, |_| {});
}

pub fn start_round<T: Table>(this: Model<Client<T>>, client: &mut Client<T>) {
    let secret = Some(client.secret.clone()).filter(|secret| !secret.trim().is_empty());
    let start = Start {
        round: client.view.round + 1,
        secret: secret.map(Typed::Text),
    };
    as_host(this, client, "/rounds", start);
}

pub fn end_round<T: Table>(this: Model<Client<T>>, client: &mut Client<T>, round: u32) {
    as_host(this, client, "/end", End { round });
}

/// Seats the host, or renames a player.
pub fn join<T: Table>(this: Model<Client<T>>, client: &mut Client<T>, nickname: &str) {
    if let Err(problem) = Nickname::read(nickname) {
        client.refusal = Some(Failure::Refused(problem.code));
        return;
    }
    // It only fills in the next form.
    let _ = NICKNAME.set(Some(nickname));
    let join = Join {
        code: Typed::Text(client.view.code.clone()),
        nickname: Some(nickname.into()),
        token: client.token(),
    };
    ask(this, client, "rooms/join".into(), join, |_| dialog::close());
}

pub fn download_results<T: Table>(this: Model<Client<T>>, client: &Client<T>) {
    let path = client.path("/results");
    let token = client.token();
    let file_name = format!("sutja-room-{}.csv", client.view.code);
    spawn_local(async move {
        match server::call(&path, token.as_deref(), None).await {
            // Reading it as text has dropped the mark that Excel needs.
            Ok(csv) => handover::download(&file_name, &["\u{feff}", &csv].concat()),
            Err(code) => this.update(|client| client.refusal = Some(code.into())),
        }
    });
}
