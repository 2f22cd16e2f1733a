//! The routes of `docs/api.md`.

mod duels;
mod events;
mod extract;
mod rejection;
mod rooms;

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json, Router};
use serde_json::{Value, json};
use sutja_together::Code;

use self::rejection::Rejection;
use crate::Referee;
use crate::limits::Client;

type Shared = State<Arc<Referee>>;
type Answer<T> = Result<Json<T>, Rejection>;

/// Serve it with `ConnectInfo<SocketAddr>`, or all callers count as one.
pub fn router(referee: Arc<Referee>) -> Router {
    let refuse = |code: Code| move || async move { Rejection::from(code) };
    duels::routes()
        .merge(rooms::routes())
        .route("/api/{*unknown}", any(refuse(Code::UnknownCall)))
        .route("/healthz", get(health))
        .method_not_allowed_fallback(refuse(Code::WrongMethod))
        .route_layer(middleware::from_fn_with_state(referee.clone(), around))
        .with_state(referee)
}

/// Counts and logs each call. The log gets the route's pattern, as the path holds a duel's or room's id.
async fn around(
    State(referee): Shared,
    client: Client,
    route: MatchedPath,
    request: Request,
    next: Next,
) -> Response {
    let method = request.method().clone();
    let started = Instant::now();
    let mut response = match referee.limit(|counters| counters.count_request(&client)) {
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

async fn health(State(referee): Shared) -> Answer<Value> {
    referee.store.probe().await?;
    Ok(Json(json!({ "status": "ok" })))
}
