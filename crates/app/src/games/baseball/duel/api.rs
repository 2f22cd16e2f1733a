//! The calls of `docs/duel-api.md`, with their types.
#![cfg(target_family = "wasm")]

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use sutja_duel::{GuessCall, Problem, Typed, View};

use super::failure::Failure;
use super::unsent::Unsent;
use crate::platform::server;

pub async fn read(id: &str, token: Option<&str>) -> Result<View, Failure> {
    understand(server::call(&format!("duels/{id}"), token, None).await)
}

pub async fn deliver(id: &str, token: &str, unsent: Unsent) -> Result<IgnoredAny, Failure> {
    match unsent {
        Unsent::Guess { turn, digits } => {
            let guess = Typed::Text(digits);
            post(
                &format!("/{id}/guesses"),
                Some(token),
                &GuessCall { turn, guess },
            )
            .await
        }
        Unsent::Resignation | Unsent::CallOff => {
            post(&format!("/{id}/resign"), Some(token), &()).await
        }
    }
}

/// `path` is what follows `duels`.
pub async fn post<T: DeserializeOwned>(
    path: &str,
    token: Option<&str>,
    body: &impl Serialize,
) -> Result<T, Failure> {
    let body = serde_json::to_string(body).unwrap_or_default();
    understand(server::call(&format!("duels{path}"), token, Some(&body)).await)
}

fn understand<T: DeserializeOwned>(answer: Option<(u16, String)>) -> Result<T, Failure> {
    match answer.ok_or(Failure::Unreachable)? {
        (200..300, text) => serde_json::from_str(&text).map_err(|_| Failure::Unreachable),
        (_, text) => {
            Err(serde_json::from_str::<Problem>(&text).map_or(Failure::Unreachable, Failure::from))
        }
    }
}
