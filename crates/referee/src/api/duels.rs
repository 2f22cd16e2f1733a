//! The calls under `/api/v1/duels`.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use sutja_together::duel::{
    Create, GuessCall, Join, Presence, Reading, Readings, Rematch, Seats, View,
};
use sutja_together::{Code, Scored, Seated};

use super::extract::{Body, DuelId, Token};
use super::{Answer, Rejection, Shared, events};
use crate::limits::Client;
use crate::{Referee, duels, keys};

pub fn routes() -> Router<Arc<Referee>> {
    Router::new()
        .route("/api/v1/duels", post(create))
        .route("/api/v1/duels/views", post(views))
        .route("/api/v1/duels/{id}", get(view))
        .route("/api/v1/duels/{id}/join", post(join))
        .route("/api/v1/duels/{id}/guesses", post(guess))
        .route("/api/v1/duels/{id}/resign", post(resign))
        .route("/api/v1/duels/{id}/rematch", post(rematch))
        .route("/api/v1/duels/{id}/presence", post(presence))
        .route("/api/v1/duels/{id}/events", get(events::of_duel))
}

async fn create(
    State(referee): Shared,
    client: Client,
    Body(call): Body<Create>,
) -> Result<(StatusCode, Json<Seated>), Rejection> {
    referee.limit(|counters| counters.count_duel(&client))?;
    Ok((
        StatusCode::CREATED,
        Json(duels::create(&referee, call).await?),
    ))
}

async fn view(State(referee): Shared, DuelId(id): DuelId, token: Option<Token>) -> Answer<View> {
    let token = token.as_ref().map(|Token(token)| token.as_str());
    Ok(Json(duels::view(&referee, &id, token).await?))
}

async fn join(
    State(referee): Shared,
    DuelId(id): DuelId,
    Body(call): Body<Join>,
) -> Answer<Seated> {
    Ok(Json(duels::join(&referee, id, call).await?))
}

async fn guess(
    State(referee): Shared,
    DuelId(id): DuelId,
    Token(token): Token,
    Body(call): Body<GuessCall>,
) -> Answer<Scored> {
    Ok(Json(duels::guess(&referee, &id, &token, call).await?))
}

async fn resign(State(referee): Shared, DuelId(id): DuelId, Token(token): Token) -> Answer<View> {
    Ok(Json(duels::resign(&referee, &id, &token).await?))
}

async fn rematch(
    State(referee): Shared,
    client: Client,
    DuelId(id): DuelId,
    Token(token): Token,
    Body(call): Body<Rematch>,
) -> Answer<Seated> {
    referee.limit(|counters| counters.count_duel(&client))?;
    Ok(Json(
        duels::rematch(&referee, &id, &token, &call.secret.text()).await?,
    ))
}

async fn presence(
    State(referee): Shared,
    DuelId(id): DuelId,
    Token(token): Token,
    Body(call): Body<Presence>,
) -> Answer<Presence> {
    duels::note_presence(&referee, &id, &token, call.here).await?;
    Ok(Json(call))
}

/// Several seats' views in one call, for a page that lists duels.
async fn views(State(referee): Shared, Body(call): Body<Seats>) -> Answer<Readings> {
    if call.seats.len() > Seats::MOST {
        let limit = format!("A call asks about at most {} seats.", Seats::MOST);
        return Err(Code::BadField.because(limit).into());
    }
    let mut readings = Vec::new();
    for seat in call.seats {
        let view = match keys::read_id(seat.id.trim()) {
            Some(id) => duels::view(&referee, &id, Some(seat.token.trim())).await,
            None => Err(Code::UnknownDuel.into()),
        };
        readings.push(match view {
            Ok(view) => Reading::View(Box::new(view)),
            // Each further seat would wait for the database in turn.
            Err(problem) if problem.code == Code::Unavailable => return Err(problem.into()),
            Err(problem) => Reading::Problem(problem),
        });
    }
    Ok(Json(Readings { duels: readings }))
}
