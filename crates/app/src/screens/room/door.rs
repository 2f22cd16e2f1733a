//! `room/`: finds the reader's place in a room, or asks for its code.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_together::room::{Contest, Join, View, read_code};
use sutja_together::{Code, Nickname, Seated, Typed};
use wasm_bindgen_futures::spawn_local;

use crate::games::{baseball, twenty48};
use crate::paths::{self, read_key};
use crate::platform::browser::{self, sleep};
use crate::platform::server;
use crate::platform::store::list::NICKNAME;
use crate::platform::ui::{self, Model, value_of};
use crate::shell::links::{self, link};
use crate::shell::room::failure::Failure;
use crate::shell::room::page;
use crate::shell::room::seat::RoomSeat;
use crate::shell::screen::{self, Screen};
use crate::words::Lang;

const TRY_AGAIN_MILLIS: i32 = 2_000;

struct Door {
    code: String,
    nickname: String,
    /// Drawn once, so that a join whose answer was lost takes no second seat.
    token: String,
    failure: Option<Failure>,
    is_busy: bool,
}

pub fn start() {
    let query = browser::query();
    let code = query.get("code").unwrap_or_default();
    let this = Model::new(Door {
        // A chat app may have left punctuation after it.
        code: code
            .trim_end_matches(|last: char| !last.is_alphanumeric())
            .into(),
        nickname: NICKNAME.get().unwrap_or_default(),
        token: server::new_token(),
        failure: None,
        is_busy: false,
    });
    links::reload_for_another_seat();
    let token = links::seat_in_address();
    let held = read_code(&this.read().code)
        .ok()
        .and_then(|code| RoomSeat::load(&code));
    let place = match query.get("id").map(read_key) {
        Some(id) => Some((
            id.clone(),
            token.map(|token| linked_seat(&id, &read_key(&token))),
        )),
        None => held
            .filter(|seat| !seat.id.is_empty())
            .map(|seat| (seat.id.clone(), Some(seat))),
    };
    if let Some((id, seat)) = place
        && server::exists()
    {
        this.update(|door| door.is_busy = true);
        spawn_local(enter(this, id, seat));
    }
    ui::focus(if code.is_empty() {
        "typed-code"
    } else {
        "send"
    });
    screen::show(this, |_| {});
}

fn linked_seat(id: &str, token: &str) -> RoomSeat {
    let held = RoomSeat::all()
        .into_iter()
        .find(|held| held.id == id && held.token == token);
    held.unwrap_or_else(|| RoomSeat::new("", id, token))
}

/// Keeps trying while the server is out of reach.
async fn enter(this: Model<Door>, id: String, seat: Option<RoomSeat>) {
    let token = seat.as_ref().map(|seat| seat.token.as_str());
    let failure = loop {
        match server::get::<View>(&format!("rooms/{id}"), token)
            .await
            .map_err(Failure::from)
        {
            Ok(view) => match Contest::read(&view.game, &view.rules) {
                Ok(contest) => return show_room(seat, contest, view),
                Err(problem) => break Failure::Refused(problem.code),
            },
            Err(failure) if failure.is_passing() => {
                this.update(|door| door.failure = Some(failure))
            }
            Err(failure) => break failure,
        }
        sleep(TRY_AGAIN_MILLIS).await;
    };
    // Its code may be another room's by now.
    if let (
        Some(seat),
        Failure::Refused(Code::UnknownRoom | Code::ExpiredRoom | Code::WrongToken),
    ) = (seat, failure)
    {
        seat.forget();
    }
    this.update(|door| door.fail(failure));
}

fn show_room(seat: Option<RoomSeat>, contest: Contest, view: View) {
    let seat = seat.map(|seat| RoomSeat {
        code: view.code.clone(),
        ..seat
    });
    match contest {
        Contest::Baseball(rules) => {
            page::enter::<baseball::room::Guessing>(seat, contest, rules.into(), view)
        }
        Contest::Twenty48(size) => {
            page::enter::<twenty48::room::Sliding>(seat, contest, size.into(), view)
        }
    }
}

impl Door {
    fn fail(&mut self, failure: Failure) {
        self.failure = Some(failure);
        self.is_busy = false;
    }

    fn join(&mut self, this: Model<Self>) {
        if self.is_busy {
            return;
        }
        let nickname = Nickname::read(&self.nickname).map_err(|problem| problem.code);
        let (code, nickname) = match (read_code(&self.code), nickname) {
            (Ok(code), Ok(nickname)) => (code, nickname),
            (Err(code), _) | (_, Err(code)) => return self.fail(Failure::Refused(code)),
        };
        self.failure = None;
        self.is_busy = true;
        // It only fills in the next form.
        let _ = NICKNAME.set(Some(nickname.as_str()));
        let mut seat =
            RoomSeat::load(&code).unwrap_or_else(|| RoomSeat::new(&code, "", &self.token));
        spawn_local(async move {
            if seat.id.is_empty() {
                // First, so that a reload before the answer takes no second seat.
                let _ = seat.keep();
                let call = Join {
                    code: Typed::Text(code),
                    nickname: Some(nickname.as_str().into()),
                    token: Some(seat.token.clone()),
                };
                match server::post::<Seated>("rooms/join", None, &call)
                    .await
                    .map_err(Failure::from)
                {
                    Ok(Seated { id, .. }) => seat.id = id,
                    Err(failure) => {
                        if !failure.is_passing() {
                            seat.forget();
                        }
                        return this.update(|door| door.fail(failure));
                    }
                }
            }
            enter(this, seat.id.clone(), Some(seat)).await;
        });
    }
}

impl Screen for Door {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        if !server::exists() {
            return needs_server(lang);
        }
        let edit = |field: fn(&mut Self) -> &mut String| {
            this.on_event(move |door, event| {
                *field(door) = value_of(event);
                door.failure = None;
            })
        };
        html! {
            section.card #terms {
                form #join data-submit=(this.on(move |door| door.join(this))) {
                    label {
                        span.label { (lang.room_code()) }
                        input.field #typed-code type="text" inputmode="numeric" autocomplete="off" placeholder="000 000"
                            value=(self.code) data-input=(edit(|door| &mut door.code));
                    }
                    label {
                        span.label { (lang.nickname()) }
                        input.field type="text" autocomplete="nickname" placeholder=(lang.nickname_or_drawn())
                            value=(self.nickname) data-input=(edit(|door| &mut door.nickname));
                    }
                    @if let Some(failure) = self.failure { p.fault #refusal role="alert" { (lang.room_failure(failure, None)) } }
                    button.button.primary #send aria-busy=(self.is_busy) { (lang.join_room()) }
                }
                a.link href=(link(paths::NEW_ROOM)) { (lang.new_room()) }
            }
        }
    }

    fn is_ready(&self) -> bool {
        !self.is_busy || self.failure.is_some()
    }
}

pub(super) fn needs_server(lang: Lang) -> Markup {
    html! {
        section.card #terms {
            h2 { (lang.needs_server()) }
            p.muted { (lang.together_needs_server()) }
            a.button.primary href=(link(paths::PAIR)) { (lang.pair()) }
        }
    }
}
