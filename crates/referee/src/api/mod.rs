//! The routes of `docs/duel-api.md`.

mod events;
mod extract;
mod rejection;
mod views;

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Json, Router};
use serde_json::{Value, json};
use sutja_duel::{Code, Create, GuessCall, Join, Rematch, Scored, Seated, View};

use self::extract::{Body, Id, Token};
use self::rejection::Rejection;
use crate::Referee;
use crate::limits::Client;

type Shared = State<Arc<Referee>>;
type Answer<T> = Result<Json<T>, Rejection>;

/// Serve it with `ConnectInfo<SocketAddr>`, or all callers count as one.
pub fn router(referee: Arc<Referee>) -> Router {
    let refuse = |code: Code| move || async move { Rejection::from(code) };
    Router::new()
        .route("/api/v1/duels", post(create))
        .route("/api/v1/duels/views", post(views::read))
        .route("/api/v1/duels/{id}", get(view))
        .route("/api/v1/duels/{id}/join", post(join))
        .route("/api/v1/duels/{id}/guesses", post(guess))
        .route("/api/v1/duels/{id}/resign", post(resign))
        .route("/api/v1/duels/{id}/rematch", post(rematch))
        .route("/api/v1/duels/{id}/events", get(events::stream))
        .route("/api/{*unknown}", any(refuse(Code::UnknownCall)))
        .route("/healthz", get(health))
        .method_not_allowed_fallback(refuse(Code::WrongMethod))
        .route_layer(middleware::from_fn_with_state(referee.clone(), around))
        .with_state(referee)
}

/// Counts and logs each call. The log gets the route's pattern, as the path holds the duel's id.
async fn around(
    State(referee): Shared,
    client: Client,
    route: MatchedPath,
    request: Request,
    next: Next,
) -> Response {
    let method = request.method().clone();
    let started = Instant::now();
    let counted = referee
        .counters
        .as_ref()
        .map(|counters| counters.count_request(client));
    let mut response = match counted.transpose() {
        Ok(_) => next.run(request).await,
        Err(problem) => Rejection::from(problem).into_response(),
    };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    let status = response.status().as_u16();
    let millis = started.elapsed().as_millis() as u64;
    tracing::debug!(%method, route = route.as_str(), status, millis, "a call was answered");
    response
}

fn count_duel(referee: &Referee, client: Client) -> Result<(), Rejection> {
    let mut counters = referee.counters.iter();
    Ok(counters.try_for_each(|counters| counters.count_duel(client))?)
}

async fn health(State(referee): Shared) -> Answer<Value> {
    referee.store.probe().await?;
    Ok(Json(json!({ "status": "ok" })))
}

async fn create(
    State(referee): Shared,
    client: Client,
    Body(call): Body<Create>,
) -> Result<(StatusCode, Json<Seated>), Rejection> {
    count_duel(&referee, client)?;
    Ok((StatusCode::CREATED, Json(referee.create(call).await?)))
}

async fn view(State(referee): Shared, Id(id): Id, token: Option<Token>) -> Answer<View> {
    let token = token.as_ref().map(|Token(token)| token.as_str());
    Ok(Json(referee.view(&id, token).await?))
}

async fn join(State(referee): Shared, Id(id): Id, Body(call): Body<Join>) -> Answer<Seated> {
    Ok(Json(referee.join(id, call).await?))
}

async fn guess(
    State(referee): Shared,
    Id(id): Id,
    Token(token): Token,
    Body(call): Body<GuessCall>,
) -> Answer<Scored> {
    Ok(Json(referee.guess(&id, &token, call).await?))
}

async fn resign(State(referee): Shared, Id(id): Id, Token(token): Token) -> Answer<View> {
    Ok(Json(referee.resign(&id, &token).await?))
}

async fn rematch(
    State(referee): Shared,
    client: Client,
    Id(id): Id,
    Token(token): Token,
    Body(call): Body<Rematch>,
) -> Answer<Seated> {
    count_duel(&referee, client)?;
    Ok(Json(
        referee.rematch(&id, &token, &call.secret.text()).await?,
    ))
}
