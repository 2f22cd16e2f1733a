//! The calls under `/api/v1/rooms`.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use sutja_together::room::{
    Batch, Create, End, GuessCall, Join, Lock, Made, Remove, Replayed, Start, Started, View,
};
use sutja_together::{Scored, Seated, Typed};

use super::extract::{Body, RoomId, Token};
use super::{Answer, Rejection, Shared, events};
use crate::clock::now;
use crate::limits::Client;
use crate::{Referee, keys, rooms};

pub fn routes() -> Router<Arc<Referee>> {
    Router::new()
        .route("/api/v1/rooms", post(create))
        .route("/api/v1/rooms/join", post(join))
        .route("/api/v1/rooms/{id}", get(view))
        .route("/api/v1/rooms/{id}/rounds", post(start))
        .route("/api/v1/rooms/{id}/end", post(end))
        .route("/api/v1/rooms/{id}/lock", post(lock))
        .route("/api/v1/rooms/{id}/remove", post(remove))
        .route("/api/v1/rooms/{id}/results", get(results))
        .route("/api/v1/rooms/{id}/guesses", post(guess))
        .route("/api/v1/rooms/{id}/moves", post(slide))
        .route("/api/v1/rooms/{id}/events", get(events::of_room))
}

async fn create(
    State(referee): Shared,
    client: Client,
    Body(call): Body<Create>,
) -> Result<(StatusCode, Json<Made>), Rejection> {
    referee.limit(|counters| counters.count_room(&client))?;
    let made = rooms::create(&referee, call).await?;
    Ok((StatusCode::CREATED, Json(made)))
}

async fn join(State(referee): Shared, client: Client, Body(call): Body<Join>) -> Answer<Seated> {
    Ok(Json(rooms::join(&referee, &client, call).await?))
}

async fn view(State(referee): Shared, RoomId(id): RoomId, token: Option<Token>) -> Answer<View> {
    let token = token.as_ref().map(|Token(token)| token.as_str());
    Ok(Json(rooms::view(&referee, &id, token).await?))
}

async fn start(
    State(referee): Shared,
    RoomId(id): RoomId,
    Token(token): Token,
    Body(Start { round, secret }): Body<Start>,
) -> Answer<Started> {
    let typed = secret.as_ref().map(Typed::text);
    let drawn = keys::new_seed()?;
    rooms::change_as_host(&referee, &id, &token, |head| {
        head.start(round, typed.as_deref(), &drawn, now())
    })
    .await?;
    Ok(Json(Started { round }))
}

async fn end(
    State(referee): Shared,
    RoomId(id): RoomId,
    Token(token): Token,
    Body(call): Body<End>,
) -> Answer<End> {
    rooms::change_as_host(&referee, &id, &token, |head| head.end(call.round, now())).await?;
    Ok(Json(call))
}

async fn lock(
    State(referee): Shared,
    RoomId(id): RoomId,
    Token(token): Token,
    Body(call): Body<Lock>,
) -> Answer<Lock> {
    rooms::change_as_host(&referee, &id, &token, |head| {
        head.lock(call.locked);
        Ok(())
    })
    .await?;
    Ok(Json(call))
}

async fn remove(
    State(referee): Shared,
    RoomId(id): RoomId,
    Token(token): Token,
    Body(call): Body<Remove>,
) -> Answer<Remove> {
    rooms::change_as_host(&referee, &id, &token, |head| head.remove(call.seat)).await?;
    Ok(Json(call))
}

async fn results(
    State(referee): Shared,
    RoomId(id): RoomId,
    Token(token): Token,
) -> Result<impl IntoResponse, Rejection> {
    let csv = rooms::results(&referee, &id, &token).await?;
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], csv))
}

async fn guess(
    State(referee): Shared,
    RoomId(id): RoomId,
    Token(token): Token,
    Body(call): Body<GuessCall>,
) -> Answer<Scored> {
    let arrived = now();
    let holder = keys::holder(&token);
    let scored = rooms::change(&referee, &id, |room| room.guess(&holder, &call, arrived));
    Ok(Json(scored.await?))
}

async fn slide(
    State(referee): Shared,
    RoomId(id): RoomId,
    Token(token): Token,
    Body(call): Body<Batch>,
) -> Answer<Replayed> {
    let arrived = now();
    let holder = keys::holder(&token);
    let replayed = rooms::change(&referee, &id, |room| room.slide(&holder, &call, arrived));
    Ok(Json(replayed.await?))
}
