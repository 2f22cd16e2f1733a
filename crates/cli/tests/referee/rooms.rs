use std::collections::BTreeSet;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use reqwest::Method;
use serde_json::{Value, json};

use crate::client::{Client, assert_refused, eventually, miss};
use crate::rig::Database;
use crate::room_client::{Room, legal_moves, text};
use crate::sql::{query, run};

on_both_databases!(
    nothing_shows_a_running_rounds_secret_or_a_rivals_digits,
    the_bell_ends_a_round_of_2048_with_no_host,
    two_hundred_join_at_once_and_a_phone_gets_eleven_lines,
    the_same_turn_sent_at_once_everywhere_counts_once,
    each_bad_call_gets_its_status_and_code_and_changes_nothing,
    an_idle_room_expires_and_a_damaged_one_is_named,
);

const JOIN: &str = "api/v1/rooms/join";
const SECRET: &str = "9876";

fn column(view: &Value, field: &str) -> Value {
    let lines = view["players"].as_array().unwrap().iter();
    lines.map(|line| line[field].clone()).collect()
}

/// Whether `digits` stand alone in `text`, and not inside an id, a code or a time.
fn shows(text: &str, digits: &str) -> bool {
    let mut words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.any(|word| word == digits)
}

async fn nothing_shows_a_running_rounds_secret_or_a_rivals_digits(database: Database) {
    let (servers, [first, second]) = database.serve_two(&["--log", "debug"]);
    let room = Room::make(
        &first,
        json!({ "game": "baseball", "rules": { "tries": 2 } }),
    )
    .await;
    let winner = room.join(&first, "winner").await;
    let loser = room.join(&second, "loser").await;
    let mut streams = vec![second.stream(&room.at("events"), None).await];
    for token in [&room.host, &loser] {
        streams.push(room.events_for(&second, token).await);
    }
    room.direct(&first, "rounds", json!({ "round": 1, "secret": SECRET }))
        .await;
    let late = room.join(&second, "late").await;
    assert_eq!(
        room.guess(&first, &winner, 1, "9867").await.1,
        json!({ "guess": "9867", "strikes": 2, "balls": 2 })
    );
    room.guess(&second, &winner, 2, SECRET).await;

    let mut heard = Vec::new();
    for turn in 1..=3 {
        heard.push(
            room.guess(&second, &loser, turn, &miss(turn))
                .await
                .1
                .to_string(),
        );
    }
    for token in [None, Some(&room.host), Some(&loser), Some(&late)] {
        let (_, view) = first.get(&room.path, token.map(String::as_str)).await;
        assert_eq!(
            [column(&view, "rank"), column(&view, "turns")],
            [json!([1, 2, 2]), json!([2, 0, 2])]
        );
        assert_eq!(shows(&view.to_string(), &miss(1)), token == Some(&loser));
        heard.push(view.to_string());
    }
    let sheet = async || {
        let request = first.request(Method::GET, &room.at("results"), Some(&room.host));
        String::from_utf8(request.send().await.unwrap().bytes().await.unwrap().into()).unwrap()
    };
    heard.push(sheet().await);
    for stream in &mut streams {
        loop {
            let event = stream.next().await.unwrap();
            assert!(!shows(&event.to_string(), &miss(1)));
            heard.push(event.to_string());
            if column(&event, "turns") == json!([2, 0, 2]) {
                break;
            }
        }
    }
    for text in &heard {
        assert!(!shows(text, SECRET) && !shows(text, "9867"), "{text}");
    }

    room.direct(&first, "end", json!({ "round": 1 })).await;
    for stream in &mut streams {
        let results = &stream.until(|view| view["state"] == "over").await["results"];
        assert_eq!(results["secret"], SECRET);
        assert_eq!(
            results["winner"],
            json!({ "nickname": "winner", "moves": "9867,9876" })
        );
    }
    assert!(
        sheet().await.starts_with("\u{feff}순위") && sheet().await.contains("\r\n1,\"winner\",3,")
    );
    for log in servers.iter().map(|server| server.log()) {
        assert!(log.contains("/rooms/{id}/guesses"));
        for private in [
            SECRET,
            "9867",
            "winner",
            &room.code,
            &room.host,
            &loser,
            &room.path[13..],
        ] {
            assert!(!shows(&log, private), "{private}");
        }
    }
}

async fn the_bell_ends_a_round_of_2048_with_no_host(database: Database) {
    let (_servers, [first, second]) = database.serve_two(&[]);
    let room = Room::make(
        &first,
        json!({ "game": "2048", "rules": { "size": 5 }, "seconds": 4 }),
    )
    .await;
    let player = room.join(&second, "").await;
    let mut events = room.events_for(&first, &player).await;
    assert_eq!(events.next().await.unwrap()["seed"], Value::Null);
    room.direct(&second, "rounds", json!({ "round": 1 })).await;
    let view = events.until(|view| view["state"] == "playing").await;
    let (moves, score) = legal_moves(&view, 15);
    for client in [&first, &second] {
        assert_eq!(
            room.slide(client, &player, 0, &moves).await,
            (200, json!({ "moves": 15, "score": score }))
        );
    }
    let (more, _) = legal_moves(&view, 61);
    assert_refused(room.slide(&first, &player, 0, &more).await, 422, "too_fast");
    assert_refused(
        room.slide(&first, &player, 15, "X").await,
        422,
        "illegal_move",
    );
    assert_refused(
        room.slide(&first, &player, 16, "L").await,
        409,
        "moves_differ",
    );

    let over = events.until(|view| view["state"] == "over").await;
    assert_eq!(
        [column(&over, "score"), column(&over, "points")],
        [json!([score]), json!([1])]
    );
    assert_refused(
        room.slide(&second, &player, 15, &more[15..16]).await,
        409,
        "round_over",
    );
    room.direct(&first, "rounds", json!({ "round": 2 })).await;
    assert_ne!(
        events.until(|view| view["round"] == 2).await["seed"],
        view["seed"]
    );
}

async fn two_hundred_join_at_once_and_a_phone_gets_eleven_lines(database: Database) {
    let (_servers, clients) = database.serve_two(&[]);
    let [first, _] = &clients;
    let room = Room::make(first, json!({ "game": "baseball" })).await;
    let join = async |player: usize| {
        let body =
            json!({ "code": room.code, "nickname": "민수", "token": format!("{player:064}") });
        loop {
            match clients[player % 2].post(JOIN, None, body.clone()).await {
                (503, _) => {}
                answer => return answer,
            }
        }
    };
    let (seated, refused): (Vec<_>, Vec<_>) = join_all((0..205).map(join))
        .await
        .into_iter()
        .partition(|(status, _)| *status == 200);
    assert_eq!(seated.len(), 200);
    refused
        .into_iter()
        .for_each(|answer| assert_refused(answer, 409, "room_full"));

    let all = room
        .events_for(first, &room.host)
        .await
        .next()
        .await
        .unwrap();
    let names = column(&all, "nickname");
    assert_eq!(
        BTreeSet::from_iter(names.as_array().unwrap().iter().map(text)).len(),
        200
    );
    let mut public = first.stream(&room.at("events"), None).await;
    assert_eq!(
        column(&public.next().await.unwrap(), "seat"),
        json!(Vec::from_iter(0..10))
    );
    for (_, answer) in seated.iter().step_by(20) {
        let token = text(&answer["token"]);
        let (_, view) = first.get(&room.path, Some(&token)).await;
        let seats = BTreeSet::from_iter((0..10).chain(view["you"]["seat"].as_u64()));
        let event = room.events_for(first, &token).await.next().await.unwrap();
        assert_eq!(
            [column(&view, "seat"), column(&event, "seat")],
            [json!(seats), json!(seats)]
        );
    }
}

async fn the_same_turn_sent_at_once_everywhere_counts_once(database: Database) {
    let (_servers, clients) = database.serve_two(&[]);
    let room = Room::make(
        &clients[0],
        json!({ "game": "baseball", "rules": { "outs": "off" } }),
    )
    .await;
    let player = room.join(&clients[0], "").await;
    let start = |client| room.direct(client, "rounds", json!({ "round": 1, "secret": SECRET }));
    join_all(clients.iter().map(start)).await;
    let mut counted = Vec::new();
    for turn in 1..=5 {
        let guess = async |call: usize| {
            room.guess(
                &clients[call % 2],
                &player,
                turn,
                &miss(5 * turn + call / 2),
            )
            .await
        };
        let answers = join_all((0..8).map(guess)).await;
        let (taken, refused): (Vec<_>, Vec<_>) =
            answers.into_iter().partition(|(status, _)| *status == 200);
        assert!(taken.len() == 2 && taken[0] == taken[1], "{taken:?}");
        refused
            .into_iter()
            .for_each(|answer| assert_refused(answer, 409, "turn_used"));
        counted.push(taken[0].1.clone());
    }
    assert_eq!(
        clients[1].get(&room.path, Some(&player)).await.1["you"]["guesses"],
        json!(counted)
    );
}

async fn each_bad_call_gets_its_status_and_code_and_changes_nothing(database: Database) {
    let server = database.serve(&[]);
    let client = &server.client;
    for (terms, code, cause) in [
        (json!({}), "bad_field", "game"),
        (json!({ "game": "chess" }), "bad_field", "chess"),
        (
            json!({ "game": "2048", "rules": { "length": 4 } }),
            "bad_rules",
            "length",
        ),
        (
            json!({ "game": "2048", "seconds": 86_400 }),
            "bad_field",
            "3600",
        ),
        (
            json!({ "game": "baseball", "seconds": 0 }),
            "bad_field",
            "seconds",
        ),
        (
            json!({ "game": "baseball", "rounds": 21 }),
            "bad_field",
            "rounds",
        ),
    ] {
        let answer = client.post("api/v1/rooms", None, terms).await;
        assert!(text(&answer.1["detail"]).contains(cause), "{answer:?}");
        assert_refused(answer, 422, code);
    }
    let terms = json!({ "game": " Baseball", "seconds": 86_400, "token": "b".repeat(64) });
    let room = Room::make(client, terms.clone()).await;
    assert_eq!(Room::make(client, terms).await.code, room.code);
    let [player, removed] = [room.join(client, "").await, room.join(client, "").await];
    assert_refused(
        room.guess(client, &player, 1, "1234").await,
        409,
        "wrong_round",
    );
    room.direct(client, "rounds", json!({ "round": 1 })).await;
    room.direct(client, "remove", json!({ "seat": 1 })).await;
    room.direct(client, "lock", json!({ "locked": true })).await;
    let version = async || client.get(&room.path, None).await.1["version"].clone();
    let before = version().await;

    for (body, status, code) in [
        (json!({ "code": "12345" }), 422, "bad_code"),
        (json!({ "code": "012345" }), 404, "unknown_room"),
        (json!({ "code": room.code }), 409, "room_locked"),
        (
            json!({ "code": room.code, "token": removed }),
            403,
            "removed",
        ),
        (
            json!({ "code": room.code, "nickname": "x".repeat(21) }),
            422,
            "nickname_too_long",
        ),
    ] {
        assert_refused(client.post(JOIN, None, body).await, status, code);
    }
    let guess = |guess| json!({ "round": 1, "turn": 1, "guess": guess });
    for (call, token, body, status, code) in [
        ("rounds", &player, json!({ "round": 2 }), 403, "not_host"),
        ("end", &player, json!({ "round": 1 }), 403, "not_host"),
        ("lock", &player, json!({ "locked": false }), 403, "not_host"),
        ("remove", &player, json!({ "seat": 0 }), 403, "not_host"),
        (
            "rounds",
            &room.code,
            json!({ "round": 2 }),
            401,
            "wrong_token",
        ),
        (
            "rounds",
            &room.host,
            json!({ "round": 2 }),
            409,
            "round_running",
        ),
        (
            "rounds",
            &room.host,
            json!({ "round": 0 }),
            409,
            "wrong_round",
        ),
        (
            "rounds",
            &room.host,
            json!({ "round": 2, "secret": "1123" }),
            422,
            "repeated_digit",
        ),
        ("remove", &room.host, json!({ "seat": 2 }), 422, "bad_field"),
        ("guesses", &room.host, guess("1234"), 403, "not_player"),
        ("guesses", &removed, guess("1234"), 403, "removed"),
        ("guesses", &player, guess("123"), 422, "wrong_length"),
        (
            "guesses",
            &player,
            json!({ "round": 1, "turn": 2, "guess": "1234" }),
            409,
            "out_of_turn",
        ),
        (
            "moves",
            &player,
            json!({ "round": 1, "from": 0, "moves": "L" }),
            409,
            "wrong_game",
        ),
    ] {
        assert_refused(
            client.post(&room.at(call), Some(token), body).await,
            status,
            code,
        );
    }
    assert_refused(
        client.get(&room.at("results"), Some(&player)).await,
        403,
        "not_host",
    );
    for unknown in ["x", &"0".repeat(32), &format!("{}/events", "0".repeat(32))] {
        assert_refused(
            client.get(&format!("api/v1/rooms/{unknown}"), None).await,
            404,
            "unknown_room",
        );
    }
    // A seated player gets back into a locked room.
    let wide = room
        .code
        .chars()
        .map(|digit| format!("{}- ", char::from_u32(digit as u32 + 0xfee0).unwrap()));
    let again = json!({ "code": String::from_iter(wide), "token": player });
    assert_eq!(client.post(JOIN, None, again).await.1["token"], player);
    assert_eq!(version().await, before);
}

async fn an_idle_room_expires_and_a_damaged_one_is_named(database: Database) {
    let server = database.serve(&[]);
    let client = &server.client;
    let mut rooms = Vec::new();
    for idle_days in [6, 8, 15] {
        let room = Room::make(client, json!({ "game": "2048" })).await;
        room.join(client, "").await;
        let age = format!(
            "UPDATE sutja_rooms SET changed = changed - 86400000 * CAST({idle_days} AS BIGINT) WHERE code = '{}'",
            room.code
        );
        run(&database, &age).await;
        rooms.push(room);
    }
    let join = async |room: &Room| client.post(JOIN, None, json!({ "code": room.code })).await;
    assert_eq!(join(&rooms[0]).await.0, 200);
    assert_refused(join(&rooms[1]).await, 410, "expired_room");
    assert_refused(
        client.get(&rooms[1].at("events"), None).await,
        410,
        "expired_room",
    );
    // A new instance sweeps at once.
    let _sweeper = database.serve(&[]);
    eventually(async || {
        query(&database, "SELECT room FROM sutja_room_parts")
            .await
            .len()
            == 2
    })
    .await;
    assert_refused(join(&rooms[2]).await, 404, "unknown_room");

    let restore = "UPDATE sutja_rooms SET version = 1; UPDATE sutja_room_parts SET version = 1, content = '{}'";
    run(&database, restore).await;
    assert_refused(client.get(&rooms[0].path, None).await, 500, "damaged_room");
}

async fn statuses(count: usize, call: impl AsyncFn(usize) -> u16) -> Vec<u16> {
    stream::iter(0..count)
        .map(|number| call(number))
        .buffered(16)
        .collect()
        .await
}

#[tokio::test]
async fn a_school_mistypes_freely_and_keeps_playing_while_codes_cannot_be_tried_out() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let database = Database::sqlite();
    let server = database.serve(&["--trust-proxy"]);
    let [school, home] = ["192.0.2.1", "192.0.2.2"]
        .map(|address| Client::behind_proxy(&server.client.root, address));
    let room = Room::make(&school, json!({ "game": "baseball" })).await;
    let wrong = async |number: usize| {
        school
            .post(JOIN, None, json!({ "code": format!("{number:06}") }))
            .await
            .0
    };
    assert_eq!(statuses(290, wrong).await, [404; 290]);
    let pupil = room.join(&school, "").await;

    assert!(statuses(50, wrong).await.ends_with(&[429; 10]));
    assert_refused(
        school.post(JOIN, None, json!({ "code": room.code })).await,
        429,
        "too_many_codes",
    );
    assert_eq!(
        school
            .post(JOIN, None, json!({ "code": room.code, "token": pupil }))
            .await
            .0,
        200
    );
    room.join(&home, "").await;

    let mut streams = Vec::new();
    for _ in 0..500 {
        streams.push(school.stream(&room.at("events"), None).await);
    }
    assert_refused(
        school.get(&room.at("events?key=x"), None).await,
        429,
        "too_many_streams",
    );
    room.events_for(&school, &pupil).await;

    let stranger = async |_| {
        school
            .get(&room.at("nothing"), Some("a stranger's"))
            .await
            .0
    };
    while !statuses(500, stranger).await.contains(&429) {}
    room.direct(&school, "rounds", json!({ "round": 1 })).await;
    let guess = async |_| room.guess(&school, &pupil, 1, "1234").await.0;
    assert_eq!(statuses(1000, guess).await, [200; 1000]);
    eventually(async || statuses(100, guess).await.contains(&429)).await;
}
