//! Players in duels and rooms who move as fast as they can, and send again whatever gets no answer.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::client::{Client, Duel, eventually, miss};
use crate::room_client::{Room, legal_moves};

const DUELS: usize = 12;
const ROOMS: [&str; 4] = ["baseball", "2048", "baseball", "2048"];
const PLAYERS_IN_A_ROOM: usize = 3;

/// A path and the token to read it with.
type Reader = (String, Option<String>);

pub struct Load {
    /// The server of the moment.
    pub client: RefCell<Client>,
    /// For each 2xx: who reads it, a place in their view, and what must be there.
    acknowledged: RefCell<Vec<(Reader, String, Value)>>,
    tokens_drawn: Cell<usize>,
    is_over: Cell<bool>,
}

impl Load {
    pub fn new(client: &Client) -> Self {
        Self {
            client: RefCell::new(client.clone()),
            acknowledged: RefCell::default(),
            tokens_drawn: Cell::new(0),
            is_over: Cell::new(false),
        }
    }

    pub async fn during(&self, havoc: impl Future<Output = ()>) {
        let havoc = async {
            havoc.await;
            self.is_over.set(true);
        };
        tokio::join!(
            havoc,
            join_all((0..DUELS).map(|_| self.play_duels())),
            join_all(ROOMS.map(|game| self.play_rooms(game)))
        );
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
            let (path, token) = &answers[0].0;
            let (_, view) = client.get(path, token.as_deref()).await;
            for (_, place, expected) in answers {
                assert_eq!(view.pointer(place), Some(expected), "{place} of {view}");
            }
        }
    }

    fn count(&self) -> usize {
        self.acknowledged.borrow().len()
    }

    fn note(&self, duel: &Duel, place: &str, value: Value) {
        self.note_for((duel.path.clone(), None), place, value);
    }

    fn note_for(&self, reader: Reader, place: &str, value: Value) {
        let answer = (reader, place.into(), value);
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

    fn new_token(&self) -> String {
        format!(
            "{:064}",
            self.tokens_drawn.replace(self.tokens_drawn.get() + 1)
        )
    }

    async fn play_rooms(&self, game: &str) {
        while !self.is_over.get() {
            let terms = json!({ "game": game, "seconds": 3600, "token": self.new_token() });
            let room = Room::from(self.insist("api/v1/rooms", None, terms).await);
            let start = json!({ "round": 1, "secret": (game == "baseball").then_some("9875") });
            self.insist(&room.at("rounds"), Some(&room.host), start)
                .await;
            join_all((0..PLAYERS_IN_A_ROOM).map(|_| self.play_in(&room))).await;
            self.note_for((room.path, None), "/seated", json!(PLAYERS_IN_A_ROOM));
        }
    }

    async fn play_in(&self, room: &Room) {
        let token = self.new_token();
        self.insist(
            "api/v1/rooms/join",
            None,
            json!({ "code": room.code, "token": token }),
        )
        .await;
        let view = loop {
            let client = self.client.borrow().clone();
            match client.get(&room.path, None).await {
                (200, view) => break view,
                _ => sleep(Duration::from_millis(20)).await,
            }
        };
        let reader = (room.path.clone(), Some(token.clone()));
        let moves = if view["seed"].is_null() {
            for turn in 1..=10 {
                let guess = json!({ "round": 1, "turn": turn, "guess": miss(turn) });
                let scored = self.insist(&room.at("guesses"), Some(&token), guess).await;
                self.note_for(
                    reader.clone(),
                    &format!("/you/guesses/{}", turn - 1),
                    scored,
                );
            }
            Vec::from_iter((1..=10).map(miss)).join(",")
        } else {
            let (moves, _) = legal_moves(&view, 15);
            for from in (0..15).step_by(3) {
                let batch = json!({ "round": 1, "from": from, "moves": moves[from..from + 3] });
                let replayed = self.insist(&room.at("moves"), Some(&token), batch).await;
                assert_eq!(replayed["moves"], from + 3);
            }
            moves
        };
        self.note_for(reader, "/you/moves", json!(moves));
    }

    async fn play_duels(&self) {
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
