use futures_util::{StreamExt, stream};
use reqwest::Method;
use serde_json::{Value, json};

use crate::client::{Answer, Client, Duel, assert_refused, eventually, guesses_in, send};
use crate::rig::Database;
use crate::sql::query;

on_both_databases!(
    each_bad_call_gets_its_status_and_code_and_costs_no_turn,
    a_nickname_comes_back_as_it_was_and_a_token_is_not_stored,
    an_idle_duel_expires_and_a_damaged_one_is_named,
);

async fn each_bad_call_gets_its_status_and_code_and_costs_no_turn(database: Database) {
    let server = database.serve(&[]);
    let client = &server.client;
    let duel = client
        .create(json!({ "digits": "0-9", "leading-zero": "no" }))
        .await;
    assert_refused(client.guess(&duel, 0, 1, "5678").await, 409, "not_started");
    let own_seat = json!({ "secret": "5678", "token": duel.tokens[0] });
    assert_refused(
        client.post(&duel.at("join"), None, own_seat).await,
        409,
        "duel_full",
    );
    assert_refused(
        client
            .post(&duel.at("join"), None, json!({ "secret": "1123" }))
            .await,
        422,
        "repeated_digit",
    );
    let duel = client.join(duel).await;
    for seat in [0, 1] {
        client.guess(&duel, seat, 1, "5678").await;
    }

    for (seat, turn, guess, status, code) in [
        (1, 2, "5679", 409, "out_of_turn"),
        (0, 3, "5679", 409, "out_of_turn"),
        (0, 0, "5679", 409, "out_of_turn"),
        (0, 1, "5679", 409, "turn_used"),
        (0, 2, "5678", 422, "already_tried"),
        (0, 2, "567", 422, "wrong_length"),
        (0, 2, "56x7", 422, "not_digits"),
        (0, 2, "5567", 422, "repeated_digit"),
        (0, 2, "0567", 422, "leading_zero"),
    ] {
        assert_refused(client.guess(&duel, seat, turn, guess).await, status, code);
    }

    let token = Some(duel.tokens[0].as_str());
    let guesses = duel.at("guesses");
    let good = r#"{"turn":2,"guess":"5679"}"#;
    let secret = r#"{"secret":"5679"}"#;
    let huge = format!(r#"{{"guess":"{}"}}"#, "1".repeat(5000));
    let deep = "[".repeat(2000);
    let long_name = format!(r#"{{"secret":"1234","nickname":"{}"}}"#, "가".repeat(21));
    let unknown = format!("api/v1/duels/{}/guesses", "0".repeat(32));
    for (path, token, body, status, code) in [
        (&*guesses, None, good, 401, "missing_token"),
        (&guesses, Some("nobody"), good, 401, "wrong_token"),
        (&guesses, token, "{", 400, "malformed_json"),
        (&guesses, token, "", 400, "malformed_json"),
        (&guesses, token, &deep, 400, "malformed_json"),
        (&guesses, token, &huge, 413, "body_too_large"),
        (
            &guesses,
            token,
            r#"{"turn":-1,"guess":"5679"}"#,
            422,
            "bad_field",
        ),
        (&guesses, token, r#"{"turn":2}"#, 422, "bad_field"),
        (&duel.at("join"), None, secret, 409, "duel_full"),
        (&duel.at("rematch"), token, secret, 409, "not_over"),
        (&unknown, token, good, 404, "unknown_duel"),
        (
            "api/v1/duels/%00%ff/guesses",
            token,
            good,
            404,
            "unknown_duel",
        ),
        (&duel.at("cheat"), token, good, 404, "unknown_call"),
        (&duel.path, token, good, 405, "wrong_method"),
        (
            "api/v1/duels",
            None,
            r#"{"secret":"1234","rules":{"length":9}}"#,
            422,
            "bad_rules",
        ),
        (
            "api/v1/duels",
            None,
            r#"{"secret":"0123"}"#,
            422,
            "digit_left_out",
        ),
        ("api/v1/duels", None, &long_name, 422, "nickname_too_long"),
    ] {
        let request = client
            .request(Method::POST, path, token)
            .body(body.to_owned());
        assert_refused(send(request).await, status, code);
    }
    let response = client
        .request(Method::GET, &duel.path, Some("nobody"))
        .send()
        .await
        .unwrap();
    assert_eq!(
        response.headers()["content-type"],
        "application/problem+json"
    );
    assert_eq!(response.headers()["www-authenticate"], "Bearer");

    assert_eq!(guesses_in(&client.get(&duel.path, None).await.1), 2);
    let with_mark = client
        .request(Method::POST, &guesses, token)
        .body(format!("\u{feff}{good}\r\n"));
    assert_eq!(send(with_mark).await.0, 200);
    client.post(&duel.at("resign"), token, Value::Null).await;
    assert_refused(client.guess(&duel, 1, 2, "5679").await, 409, "duel_over");
}

async fn a_nickname_comes_back_as_it_was_and_a_token_is_not_stored(database: Database) {
    let server = database.serve(&[]);
    let nickname = "<b>'김\"); --😀";
    let (_, made) = server
        .client
        .post(
            "api/v1/duels",
            None,
            json!({ "secret": 1234, "nickname": nickname }),
        )
        .await;
    let (_, view) = server
        .client
        .get(
            &format!("api/v1/duels/{}", made["id"].as_str().unwrap()),
            None,
        )
        .await;
    assert_eq!(view["seats"][0]["nickname"], nickname);

    let [stored] = &query(&database, "SELECT first_holder FROM sutja_duels").await[..] else {
        panic!()
    };
    let path = format!("api/v1/duels/{}", made["id"].as_str().unwrap());
    assert_refused(
        server.client.get(&path, Some(stored)).await,
        401,
        "wrong_token",
    );
}

async fn an_idle_duel_expires_and_a_damaged_one_is_named(database: Database) {
    let server = database.serve(&[]);
    let duel = server.client.long_duel().await;
    let age = async |days: u64| {
        query(
            &database,
            &format!(
                "UPDATE sutja_duels SET changed = changed - {}",
                days * 86_400_000
            ),
        )
        .await
    };
    age(29).await;
    assert_eq!(server.client.guess(&duel, 0, 1, "5678").await.0, 200);
    age(29).await;
    assert_eq!(server.client.get(&duel.path, None).await.0, 200);
    age(2).await;
    assert_refused(
        server.client.get(&duel.at("events"), None).await,
        410,
        "expired_duel",
    );
    assert_refused(
        server.client.guess(&duel, 1, 1, "5678").await,
        410,
        "expired_duel",
    );

    age(7).await;
    let fresh = server.client.long_duel().await;
    // A server sweeps as it starts.
    let sweeper = database.serve(&[]);
    eventually(async || sweeper.client.get(&duel.path, None).await.0 == 404).await;
    assert_eq!(sweeper.client.get(&fresh.path, None).await.0, 200);

    query(&database, "UPDATE sutja_duels SET first_guesses = '11'").await;
    assert_refused(
        sweeper.client.get(&fresh.path, None).await,
        500,
        "damaged_duel",
    );
}

/// Makes duels as `address`, up to `most`, and counts those before the first refusal.
async fn duels_allowed(client: &Client, most: usize, address: impl Fn(usize) -> String) -> usize {
    let make = |number| {
        let request = client
            .request(Method::POST, "api/v1/duels", None)
            .header("X-Forwarded-For", address(number));
        send(request.body(r#"{"secret":"1234"}"#))
    };
    let answers: Vec<Answer> = stream::iter(0..most).map(make).buffered(32).collect().await;
    let (made, refused): (Vec<_>, Vec<_>) =
        answers.into_iter().partition(|(status, _)| *status == 201);
    refused
        .into_iter()
        .for_each(|answer| assert_refused(answer, 429, "too_many_duels"));
    made.len()
}

#[tokio::test]
async fn new_duels_are_limited_by_an_address_that_the_caller_cannot_forge() {
    let database = Database::sqlite();
    let forged = |number: usize| format!("2001:db8:{number:x}::1");
    let direct = database.serve(&[]);
    assert!((600..700).contains(&duels_allowed(&direct.client, 700, forged).await));

    let proxied = database.serve(&["--trust-proxy"]);
    let behind_proxy = |number| format!("{}, 2001:db8::{number:x}", forged(number));
    assert!((600..700).contains(&duels_allowed(&proxied.client, 700, behind_proxy).await));
    assert_eq!(
        duels_allowed(&proxied.client, 1, |_| "192.0.2.1".into()).await,
        1
    );

    let unlimited = database.serve(&["--rate-limit", "off"]);
    assert_eq!(duels_allowed(&unlimited.client, 700, forged).await, 700);
}

#[tokio::test]
async fn streams_and_requests_are_limited_but_the_solo_games_are_not() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let client = &server.client;
    let mut streams = Vec::new();
    let duel: Duel = client.long_duel().await;
    for _ in 0..500 {
        streams.push(client.events(&duel, None).await);
    }
    assert_refused(
        client.get(&duel.at("events"), None).await,
        429,
        "too_many_streams",
    );
    streams.pop();
    let reopen = async || {
        client
            .request(Method::GET, &duel.at("events"), None)
            .send()
            .await
            .unwrap()
            .status()
            == 200
    };
    eventually(reopen).await;

    let calls = stream::iter(0..60_000)
        .map(|_| client.get("api/v1/nothing", None))
        .buffered(16);
    let refused = calls
        .enumerate()
        .filter(|(_, (status, _))| std::future::ready(*status != 404));
    let (allowed, refusal) = std::pin::pin!(refused).next().await.unwrap();
    assert!(allowed > 5000);
    assert_refused(refusal, 429, "too_many_requests");
    assert_eq!(client.get("baseball/", None).await.0, 200);
}
