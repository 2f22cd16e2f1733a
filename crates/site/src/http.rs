use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use sutja_app::paths;

use crate::Site;
use crate::file::File;

pub fn router(site: Site) -> Router {
    Router::new()
        .fallback(get(answer))
        .with_state(Arc::new(site))
}

async fn answer(State(site): State<Arc<Site>>, uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().strip_prefix('/').unwrap_or(uri.path());
    if let Some(file) = site.get(path) {
        return send(StatusCode::OK, file, &request);
    }
    if site.get(&format!("{path}/")).is_some() {
        // Relative, so that it also holds behind a proxy that adds a sub-path.
        let query = uri
            .query()
            .map(|query| format!("?{query}"))
            .unwrap_or_default();
        let folder = path.rsplit('/').next().unwrap_or(path);
        return Redirect::permanent(&format!("{folder}/{query}")).into_response();
    }
    match site.get(paths::NOT_FOUND) {
        Some(page) => send(StatusCode::NOT_FOUND, page, &request),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

fn send(status: StatusCode, file: &File, request: &HeaderMap) -> Response {
    let lifetime = if file.is_immutable {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let tag = format!("\"{}\"", file.hash);
    let mut response = Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, file.media_type)
        .header(header::CACHE_CONTROL, lifetime)
        // Weak, because all encodings of a file share it.
        .header(header::ETAG, format!("W/{tag}"))
        .header(header::VARY, "Accept-Encoding")
        .header(
            header::CONTENT_SECURITY_POLICY,
            format!("{}; frame-ancestors 'none'", file.security_policy),
        )
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::REFERRER_POLICY, "same-origin");
    if let Some(link) = &file.preload {
        response = response.header(header::LINK, format!("<{link}>; rel=preload; as=fetch"));
    }
    let mut forms = file.compressed().iter();
    let compressed = forms.find(|(encoding, _)| accepts(request, encoding.name));
    let bytes = compressed.map_or(&file.plain, |(_, bytes)| bytes);
    let is_cached =
        listed(request, header::IF_NONE_MATCH).any(|held| held == "*" || held.ends_with(&tag));
    let body = if status == StatusCode::OK && is_cached {
        // The router would state a length of 0, and only that of the 200 is allowed (RFC 9110, 8.6).
        response = response
            .status(StatusCode::NOT_MODIFIED)
            .header(header::CONTENT_LENGTH, bytes.len());
        Body::empty()
    } else {
        if let Some((encoding, _)) = compressed {
            response = response.header(header::CONTENT_ENCODING, encoding.name);
        }
        bytes.clone().into()
    };
    response
        .body(body)
        .unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    listed(request, header::ACCEPT_ENCODING).any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight = weight
            .split_once('=')
            .and_then(|(_, value)| value.trim().parse::<f32>().ok());
        name.trim().eq_ignore_ascii_case(encoding) && weight != Some(0.0)
    })
}

/// The items of a comma-separated header.
fn listed(request: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    let values = request
        .get_all(name)
        .into_iter()
        .filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}
