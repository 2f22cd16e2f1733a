//! Players who guess as fast as they can, and send again whatever gets no answer.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::client::{Client, Duel, eventually, miss};

const PLAYERS: usize = 16;

pub struct Load {
    /// The server of the moment.
    pub client: RefCell<Client>,
    /// For each 2xx: the duel's path, a place in its view, and what must be there.
    acknowledged: RefCell<Vec<(String, String, Value)>>,
    is_over: Cell<bool>,
}

impl Load {
    pub fn new(client: &Client) -> Self {
        Self {
            client: RefCell::new(client.clone()),
            acknowledged: RefCell::default(),
            is_over: Cell::new(false),
        }
    }

    pub async fn during(&self, havoc: impl Future<Output = ()>) {
        let havoc = async {
            havoc.await;
            self.is_over.set(true);
        };
        tokio::join!(havoc, join_all((0..PLAYERS).map(|_| self.play())));
    }

    pub async fn progress(&self, answers: usize) {
        let goal = self.count() + answers;
        eventually(async || self.count() >= goal).await;
    }

    pub async fn assert_all_is_kept(&self, client: &Client) {
        let mut acknowledged = self.acknowledged.take();
        println!("{} answers of 2xx", acknowledged.len());
        acknowledged.sort_by(|a, b| a.0.cmp(&b.0));
        for answers in acknowledged.chunk_by(|a, b| a.0 == b.0) {
            let (_, view) = client.get(&answers[0].0, None).await;
            for (_, place, expected) in answers {
                assert_eq!(view.pointer(place), Some(expected), "{place} of {view}");
            }
        }
    }

    fn count(&self) -> usize {
        self.acknowledged.borrow().len()
    }

    fn note(&self, duel: &Duel, place: &str, value: Value) {
        let answer = (duel.path.clone(), place.into(), value);
        self.acknowledged.borrow_mut().push(answer);
    }

    async fn insist(&self, path: &str, token: Option<&str>, body: Value) -> Value {
        loop {
            let client = self.client.borrow().clone();
            match client.post(path, token, body.clone()).await {
                (200 | 201, answer) => return answer,
                (0 | 503, _) => sleep(Duration::from_millis(20)).await,
                refusal => panic!("{refusal:?}"),
            }
        }
    }

    async fn play(&self) {
        while !self.is_over.get() {
            let terms = json!({ "secret": "1234", "rules": { "tries": 30, "outs": "off" } });
            let made = self.insist("api/v1/duels", None, terms).await;
            let duel = Duel {
                path: format!("api/v1/duels/{}", made["id"].as_str().unwrap()),
                tokens: [made["token"].as_str().unwrap().into(), "a".repeat(64)],
            };
            self.note(&duel, "/seats/0/ready", json!(true));
            let seat = json!({ "secret": "9876", "token": duel.tokens[1] });
            self.insist(&duel.at("join"), None, seat).await;
            self.note(&duel, "/seats/1/ready", json!(true));
            let turns = (1..=30).flat_map(|turn| [(turn, 0), (turn, 1)]);
            for (turn, seat) in turns.take_while(|_| !self.is_over.get()) {
                let pitch = json!({ "turn": turn, "guess": miss(turn) });
                let scored = self
                    .insist(&duel.at("guesses"), Some(&duel.tokens[seat]), pitch)
                    .await;
                self.note(
                    &duel,
                    &format!("/seats/{seat}/guesses/{}", turn - 1),
                    scored,
                );
            }
        }
    }
}
