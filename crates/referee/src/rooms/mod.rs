//! Every change to a room: bring its copy up to date, apply the rules, and write the one part that
//! changes, unless another change to that part came first.

mod copies;
mod screens;

use std::time::Duration;

pub use copies::Copies;
pub use screens::Screens;
use sutja_together::room::{Create, Head, Join, Made, Room, Ruling, View, read_code, sheet};
use sutja_together::{Code, Nickname, Problem, Seated};
use tokio::time::timeout;

use crate::clock::now;
use crate::keys;
use crate::limits::Client;
use crate::referee::Referee;
use crate::store::{self, RoomChange};

/// With nine codes in ten in use, one room in 37,000 finds none in this many draws.
const DRAWS_OF_A_CODE: usize = 100;
const LONGEST_QUEUE: Duration = Duration::from_secs(8);

pub async fn create(referee: &Referee, call: Create) -> Result<Made, Problem> {
    let token = keys::given_or_new(call.token.clone())?;
    let head = Head::new(&call, &keys::holder(&token))?;
    let id = keys::id_made_by("room", &token);
    for _ in 0..DRAWS_OF_A_CODE {
        let code = keys::new_code()?;
        let change = RoomChange {
            id: id.clone(),
            code: Some(code.clone()),
            read: 0,
            part: (&head).into(),
            now: now(),
        };
        if referee.store.write(store::Change::Room(change)).await? {
            tracing::info!(room = keys::for_log(&id), "a room was made");
            return Ok(Made { id, code, token });
        }
        let copy = match copies::read(referee, &id).await {
            Err(problem) if problem.code == Code::UnknownRoom => continue,
            read => read?,
        };
        if !copy.lock().room.head().has_terms_of(&head) {
            return Err(Code::BadField.because("This token has made another room."));
        }
        let code = copy.code.clone();
        return Ok(Made { id, code, token });
    }
    Err(Code::Unavailable.because("No code is free."))
}

pub async fn join(referee: &Referee, client: &Client, call: Join) -> Result<Seated, Problem> {
    let code = read_code(&call.code.text())?;
    let nickname = Nickname::read(&call.nickname.unwrap_or_default())?;
    let token = keys::given_or_new(call.token)?;
    let holder = keys::holder(&token);
    let Some(id) = referee.store.find_room(&code).await? else {
        referee.limit(|counters| counters.count_wrong_code(client))?;
        return Err(Code::UnknownRoom.into());
    };
    // Or the one answer that is not a refusal would give the code away.
    if let Err(refusal) = referee.limit(|counters| counters.may_try_code(client)) {
        let _ = copies::read(referee, &id).await;
        if !referee.copies.knows(&id, &holder) {
            return Err(refusal);
        }
    }
    let joined = now();
    change_head(referee, &id, |head| head.join(&holder, &nickname, joined)).await?;
    Ok(Seated { id, token })
}

/// Fails unless the room is there to be watched.
pub async fn check_open(referee: &Referee, id: &str) -> Result<(), Problem> {
    copies::read(referee, id).await.map(drop)
}

pub async fn view(referee: &Referee, id: &str, token: Option<&str>) -> Result<View, Problem> {
    let now = now();
    let copy = copies::read(referee, id).await?;
    let known = copy.lock();
    let view = View::of(&known.room, id, &copy.code, known.version, now);
    match token {
        Some(token) => view.told_to(&known.room, &keys::holder(token), now),
        None => Ok(view),
    }
}

pub async fn results(referee: &Referee, id: &str, token: &str) -> Result<String, Problem> {
    let now = now();
    let copy = copies::read(referee, id).await?;
    let room = &copy.lock().room;
    check_host(room.head(), token)?;
    Ok(sheet(room, now))
}

/// A change that only the host may make.
pub async fn change_as_host(
    referee: &Referee,
    id: &str,
    token: &str,
    apply: impl Fn(&mut Head) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let checked = |head: &mut Head| check_host(head, token).and_then(|()| apply(head));
    change_head(referee, id, checked).await
}

fn check_host(head: &Head, token: &str) -> Result<(), Problem> {
    let holder = keys::holder(token);
    head.seat_of(&holder)?;
    Ok(head.is_host(&holder).then_some(()).ok_or(Code::NotHost)?)
}

/// These queue up, or a class that joins at once would race for the head, again and again.
async fn change_head(
    referee: &Referee,
    id: &str,
    apply: impl Fn(&mut Head) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let copy = copies::read(referee, id).await?;
    let turn = timeout(LONGEST_QUEUE, copy.head_turn.lock()).await;
    let _turn = turn.map_err(|_| Code::Unavailable)?;
    change(referee, id, |room| room.change_head(&apply)).await
}

/// Each lost race is a change that someone else has made.
pub async fn change<T>(
    referee: &Referee,
    id: &str,
    apply: impl Fn(&Room) -> Ruling<T>,
) -> Result<T, Problem> {
    loop {
        let copy = copies::read(referee, id).await?;
        let (read, (answer, part)) = {
            let known = copy.lock();
            (known.version, apply(&known.room)?)
        };
        let Some(part) = part else {
            return Ok(answer);
        };
        let change = RoomChange {
            id: id.into(),
            code: None,
            read,
            part,
            now: now(),
        };
        if referee.store.write(store::Change::Room(change)).await? {
            return Ok(answer);
        }
    }
}
