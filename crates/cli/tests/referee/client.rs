//! The API as a program would call it.

use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder, Response};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

pub const SECRETS: [&str; 2] = ["1234", "9876"];
/// Only there so that a broken server fails a test instead of hanging it.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    pub root: String,
}

/// A status, and a body that is null unless it was JSON. Status 0 is no answer.
pub type Answer = (u16, Value);

#[derive(Clone)]
pub struct Duel {
    pub path: String,
    pub tokens: [String; 2],
}

impl Client {
    pub fn new(root: &str) -> Self {
        Self::with_headers(root, HeaderMap::new())
    }

    /// As a proxy would forward it.
    pub fn behind_proxy(root: &str, address: &str) -> Self {
        let forwarded = ("x-forwarded-for".parse().unwrap(), address.parse().unwrap());
        Self::with_headers(root, HeaderMap::from_iter([forwarded]))
    }

    fn with_headers(root: &str, headers: HeaderMap) -> Self {
        let http = reqwest::Client::builder()
            .no_proxy()
            .default_headers(headers);
        Self {
            http: http.build().unwrap(),
            root: root.into(),
        }
    }

    pub fn request(&self, method: Method, path: &str, token: Option<&str>) -> RequestBuilder {
        let request = self.http.request(method, format!("{}{path}", self.root));
        token.into_iter().fold(request, RequestBuilder::bearer_auth)
    }

    pub async fn get(&self, path: &str, token: Option<&str>) -> Answer {
        send(self.request(Method::GET, path, token)).await
    }

    pub async fn post(&self, path: &str, token: Option<&str>, body: Value) -> Answer {
        send(
            self.request(Method::POST, path, token)
                .body(body.to_string()),
        )
        .await
    }

    pub async fn health(&self) -> u16 {
        self.get("healthz", None).await.0
    }

    /// The status of a call that makes a duel.
    pub async fn try_to_create(&self) -> u16 {
        self.post("api/v1/duels", None, json!({ "secret": SECRETS[0] }))
            .await
            .0
    }

    /// A duel whose second seat is free.
    pub async fn create(&self, rules: Value) -> Duel {
        let (status, made) = self
            .post(
                "api/v1/duels",
                None,
                json!({ "secret": SECRETS[0], "rules": rules }),
            )
            .await;
        assert_eq!(status, 201, "{made}");
        Duel {
            path: format!("api/v1/duels/{}", made["id"].as_str().unwrap()),
            tokens: [made["token"].as_str().unwrap().into(), String::new()],
        }
    }

    pub async fn join(&self, mut duel: Duel) -> Duel {
        let (status, seated) = self
            .post(&duel.at("join"), None, json!({ "secret": SECRETS[1] }))
            .await;
        assert_eq!(status, 200, "{seated}");
        duel.tokens[1] = seated["token"].as_str().unwrap().into();
        duel
    }

    /// A duel in which all the guesses of [`miss`] can be played.
    pub async fn long_duel(&self) -> Duel {
        self.join(self.create(json!({ "tries": 30, "outs": "off" })).await)
            .await
    }

    pub async fn guess(&self, duel: &Duel, seat: usize, turn: usize, guess: &str) -> Answer {
        self.post(
            &duel.at("guesses"),
            Some(&duel.tokens[seat]),
            json!({ "turn": turn, "guess": guess }),
        )
        .await
    }

    pub async fn events(&self, duel: &Duel, last_id: Option<u64>) -> Events {
        self.stream(&duel.at("events"), last_id).await
    }

    pub async fn stream(&self, path: &str, last_id: Option<u64>) -> Events {
        let request = self.request(Method::GET, path, None);
        let request = last_id
            .into_iter()
            .fold(request, |request, id| request.header("Last-Event-ID", id));
        let response = request.send().await.unwrap().error_for_status().unwrap();
        Events {
            response,
            unread: Vec::new(),
        }
    }
}

pub async fn send(request: RequestBuilder) -> Answer {
    let answer = async {
        let response = request.timeout(PATIENCE).send().await.ok()?;
        let status = response.status().as_u16();
        let body = response.bytes().await.ok()?;
        Some((status, serde_json::from_slice(&body).unwrap_or_default()))
    };
    answer.await.unwrap_or_default()
}

#[track_caller]
pub fn assert_refused((status, problem): Answer, expected: u16, code: &str) {
    assert_eq!(
        (status, &problem["code"], &problem["status"]),
        (expected, &json!(code), &json!(expected))
    );
}

pub async fn eventually(holds: impl AsyncFn() -> bool) {
    let waiting = async {
        while !holds().await {
            sleep(Duration::from_millis(5)).await;
        }
    };
    timeout(PATIENCE, waiting).await.unwrap();
}

impl Duel {
    pub fn at(&self, call: &str) -> String {
        format!("{}/{call}", self.path)
    }
}

/// For each turn from 1 to 30, another guess that hits neither secret.
pub fn miss(turn: usize) -> String {
    let others = ["2", "3", "4", "7", "8", "9"];
    let third = (turn - 1) / 5;
    let step = 1 + (turn - 1) % 5;
    format!("51{}{}", others[third], others[(third + step) % 6])
}

/// How many guesses a view shows, of both seats.
pub fn guesses_in(view: &Value) -> usize {
    [0, 1]
        .map(|seat| view["seats"][seat]["guesses"].as_array().unwrap().len())
        .iter()
        .sum()
}

pub struct Events {
    response: Response,
    unread: Vec<u8>,
}

impl Events {
    /// The next view, or `None` once the stream has ended.
    pub async fn next(&mut self) -> Option<Value> {
        let (id, text) = timeout(PATIENCE, self.next_text()).await.unwrap()?;
        let view: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(view["version"], id);
        Some(view)
    }

    pub async fn until(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        loop {
            let view = self.next().await.unwrap();
            if holds(&view) {
                return view;
            }
        }
    }

    /// With its id.
    pub async fn next_text(&mut self) -> Option<(u32, String)> {
        loop {
            let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") else {
                self.unread.extend(self.response.chunk().await.ok()??);
                continue;
            };
            let event = String::from_utf8(self.unread.drain(..end + 2).collect()).unwrap();
            let field = |name: &str| event.lines().find_map(|line| line.strip_prefix(name));
            if let (Some(id), Some(data)) = (field("id: "), field("data: ")) {
                return Some((id.parse().unwrap(), data.into()));
            }
        }
    }

    pub async fn until_guesses(&mut self, count: usize) -> Option<Value> {
        loop {
            let view = self.next().await?;
            if guesses_in(&view) >= count {
                return Some(view);
            }
        }
    }
}
