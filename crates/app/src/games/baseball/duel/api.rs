//! The calls of `docs/api.md`, with their types.
#![cfg(target_family = "wasm")]

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use sutja_together::Typed;
use sutja_together::duel::{GuessCall, View};

use super::failure::Failure;
use super::unsent::Unsent;
use crate::platform::server;

pub async fn read(id: &str, token: Option<&str>) -> Result<View, Failure> {
    Ok(server::get(&format!("duels/{id}"), token).await?)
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
    Ok(server::post(&format!("duels{path}"), token, body).await?)
}
