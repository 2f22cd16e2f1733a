//! The parts of a request, each refused with a problem of its own.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::body::{HttpBody, to_bytes};
use axum::extract::{
    ConnectInfo, FromRequest, FromRequestParts, OptionalFromRequestParts, Path, Request,
};
use axum::http::header;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sutja_kit::text::unescape;
use sutja_together::Code;
use tokio::time::timeout;

use super::Rejection;
use crate::limits::Client;
use crate::{Referee, keys};

const LARGEST_BODY: usize = 4096;
const TIME_FOR_BODY: Duration = Duration::from_secs(10);

pub struct DuelId(pub String);

pub struct RoomId(pub String);

async fn id_in_path(parts: &mut Parts) -> Option<String> {
    let text = <Path<String> as FromRequestParts<()>>::from_request_parts(parts, &()).await;
    keys::read_id(text.ok()?.trim())
}

impl<S: Send + Sync> FromRequestParts<S> for DuelId {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Rejection> {
        Ok(Self(id_in_path(parts).await.ok_or(Code::UnknownDuel)?))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for RoomId {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Rejection> {
        Ok(Self(id_in_path(parts).await.ok_or(Code::UnknownRoom)?))
    }
}

/// `key` in the query: the hash of a token, as a browser's stream can send no header.
pub struct StreamKey(pub Option<String>);

impl StreamKey {
    fn of(parts: &Parts) -> Option<String> {
        let mut pairs = parts.uri.query()?.split('&');
        pairs.find_map(|pair| unescape(pair.strip_prefix("key=")?))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for StreamKey {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(Self::of(parts)))
    }
}

/// A seat's token, from `Authorization: Bearer`.
pub struct Token(pub String);

impl Token {
    fn of(parts: &Parts) -> Result<Option<Self>, Rejection> {
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else {
            return Ok(None);
        };
        let text = value.to_str().map_err(|_| Code::WrongToken)?;
        let (scheme, token) = text.split_once(' ').unwrap_or((text, ""));
        // Another scheme is for a proxy in front, which browsers then send to every path.
        Ok(scheme
            .eq_ignore_ascii_case("bearer")
            .then(|| Self(token.trim().into())))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Token {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Rejection> {
        Ok(Self::of(parts)?.ok_or(Code::MissingToken)?)
    }
}

impl<S: Send + Sync> OptionalFromRequestParts<S> for Token {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<Self>, Rejection> {
        Self::of(parts)
    }
}

impl FromRequestParts<Arc<Referee>> for Client {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        referee: &Arc<Referee>,
    ) -> Result<Self, Infallible> {
        if let Some(holder) = seat_in_room(parts, referee).await {
            return Ok(Self::Seat(holder));
        }
        // Each trusted proxy adds the address that it saw. What stands before those, anyone can write.
        let headers = parts.headers.get_all("x-forwarded-for").into_iter();
        let entries = headers.flat_map(|value| value.as_bytes().split(|byte| *byte == b','));
        let forwarded = referee.trusted_proxies.checked_sub(1);
        let forwarded = forwarded.and_then(|skipped| read_address(entries.rev().nth(skipped)?));
        let peer = parts
            .extensions
            .get::<ConnectInfo<SocketAddr>>()
            .map(|peer| peer.ip());
        Ok(forwarded
            .or(peer)
            .unwrap_or(Ipv4Addr::UNSPECIFIED.into())
            .into())
    }
}

/// A token that the room is not known to have counts against its address.
async fn seat_in_room(parts: &mut Parts, referee: &Referee) -> Option<String> {
    let id = id_in_path(parts).await?;
    let holder = match Token::of(parts) {
        Ok(Some(Token(token))) => keys::holder(&token),
        _ => StreamKey::of(parts)?,
    };
    referee.copies.knows(&id, &holder).then_some(holder)
}

fn read_address(entry: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(entry).ok()?.trim();
    let with_port = || text.parse::<SocketAddr>().ok().map(|address| address.ip());
    text.parse().ok().or_else(with_port)
}

/// A JSON object, whatever the stated media type.
pub struct Body<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Rejection;

    async fn from_request(request: Request, _: &S) -> Result<Self, Rejection> {
        let too_large =
            || Code::BodyTooLarge.because(format!("The limit is {LARGEST_BODY} bytes."));
        let body = request.into_body();
        if body.size_hint().lower() > LARGEST_BODY as u64 {
            return Err(too_large().into());
        }
        let bytes = timeout(TIME_FOR_BODY, to_bytes(body, LARGEST_BODY)).await;
        let bytes = bytes
            .map_err(|_| Code::SlowRequest)?
            .map_err(|_| too_large())?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let json: Value = serde_json::from_slice(bytes).map_err(|error| {
            Code::MalformedJson.because(format!("The body is not JSON: {error}."))
        })?;
        if !json.is_object() {
            return Err(Code::MalformedJson
                .because("The body is not a JSON object.")
                .into());
        }
        let call = serde_json::from_value(json);
        Ok(Self(call.map_err(|error| {
            Code::BadField.because(format!("The body does not fit the call: {error}."))
        })?))
    }
}
