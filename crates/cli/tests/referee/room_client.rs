//! The API of rooms as a program would call it.

use serde_json::{Value, json};
use sutja_kit::{Deal, Game};
use sutja_twenty48::{Direction, Twenty48};

use crate::client::{Answer, Client, Events};

#[derive(Clone)]
pub struct Room {
    pub path: String,
    pub code: String,
    pub host: String,
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value}")).into()
}

impl From<Value> for Room {
    fn from(made: Value) -> Self {
        Self {
            path: format!("api/v1/rooms/{}", text(&made["id"])),
            code: text(&made["code"]),
            host: text(&made["token"]),
        }
    }
}

impl Room {
    pub async fn make(client: &Client, terms: Value) -> Self {
        let (status, made) = client.post("api/v1/rooms", None, terms).await;
        assert_eq!(status, 201, "{made}");
        made.into()
    }

    /// Gives the player's token.
    pub async fn join(&self, client: &Client, nickname: &str) -> String {
        let body = json!({ "code": self.code, "nickname": nickname });
        let (status, seated) = client.post("api/v1/rooms/join", None, body).await;
        assert_eq!(status, 200, "{seated}");
        text(&seated["token"])
    }

    pub fn at(&self, call: &str) -> String {
        format!("{}/{call}", self.path)
    }

    /// A call of the host's that must succeed.
    pub async fn direct(&self, client: &Client, call: &str, body: Value) {
        let (status, answer) = client.post(&self.at(call), Some(&self.host), body).await;
        assert_eq!(status, 200, "{answer}");
    }

    pub async fn guess(&self, client: &Client, token: &str, turn: usize, guess: &str) -> Answer {
        let body = json!({ "round": 1, "turn": turn, "guess": guess });
        client.post(&self.at("guesses"), Some(token), body).await
    }

    pub async fn slide(&self, client: &Client, token: &str, from: usize, moves: &str) -> Answer {
        let body = json!({ "round": 1, "from": from, "moves": moves });
        client.post(&self.at("moves"), Some(token), body).await
    }

    /// The stream that the page of `token`'s holder opens.
    pub async fn events_for(&self, client: &Client, token: &str) -> Events {
        let key = text(&client.get(&self.path, Some(token)).await.1["you"]["key"]);
        let key = sutja_kit::text::escape(&key);
        client
            .stream(&self.at(&format!("events?key={key}")), None)
            .await
    }
}

/// Up to `count` legal moves of the deal that a view names, and the score after them.
pub fn legal_moves(view: &Value, count: usize) -> (String, u64) {
    let deal = Deal::Chosen(text(&view["seed"]).parse().unwrap());
    let mut setup = sutja_twenty48::Setup::default();
    sutja_kit::Setup::set(&mut setup, "size", &view["rules"]["size"].to_string()).unwrap();
    let mut game = Twenty48::start(&setup, deal.dice());
    let tried = Direction::ALL.into_iter().cycle().take(4 * count);
    let legal = tried.filter(|direction| game.play(*direction).is_ok());
    let moves = legal
        .take(count)
        .map(|direction| direction.to_string())
        .collect();
    (moves, game.score())
}
