//! Asking about many duels in one call.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::client::Duel;
use crate::rig::Database;

const VIEWS: &str = "api/v1/duels/views";

on_both_databases!(
    each_seat_gets_what_its_own_call_would,
    a_school_on_home_is_within_the_limits_and_a_longer_list_is_refused,
);

fn seat(duel: &Duel, token: &str) -> Value {
    json!({ "id": duel.path.rsplit('/').next(), "token": token })
}

async fn each_seat_gets_what_its_own_call_would(database: Database) {
    let server = database.serve(&[]);
    let client = &server.client;
    let [duel, other] = [client.long_duel().await, client.long_duel().await];
    client.guess(&duel, 0, 1, "5678").await;
    let unknown = |id: &str| Duel {
        path: format!("api/v1/duels/{id}"),
        ..duel.clone()
    };
    let asked = [
        (duel.clone(), &duel.tokens[1], 200),
        (duel.clone(), &other.tokens[0], 401),
        (unknown(&"0".repeat(32)), &duel.tokens[0], 404),
        (unknown("no-id"), &duel.tokens[0], 404),
        (other.clone(), &other.tokens[0], 200),
    ];
    let mut duels = Vec::new();
    for (duel, token, expected) in &asked {
        let (status, alone) = client.get(&duel.path, Some(token)).await;
        assert_eq!(status, *expected);
        duels.push(json!({ if status == 200 { "view" } else { "problem" }: alone }));
    }
    let seats = asked.map(|(duel, token, _)| seat(&duel, token));
    let answer = client.post(VIEWS, None, json!({ "seats": seats })).await;
    assert_eq!(answer, (200, json!({ "duels": duels })));
}

async fn a_school_on_home_is_within_the_limits_and_a_longer_list_is_refused(database: Database) {
    let server = database.serve(&[]);
    let duel = server.client.long_duel().await;
    let ask = async |count: usize| {
        let seats = vec![seat(&duel, &duel.tokens[0]); count];
        server
            .client
            .post(VIEWS, None, json!({ "seats": seats }))
            .await
    };
    // More seats than an address may make calls in a minute.
    for _ in 0..8 {
        for (status, answer) in join_all((0..40).map(|_| ask(20))).await {
            assert_eq!(status, 200, "{answer}");
        }
    }
    assert_eq!(ask(0).await, (200, json!({ "duels": [] })));
    assert_eq!(ask(32).await.1["duels"].as_array().unwrap().len(), 32);
    let (status, problem) = ask(33).await;
    assert_eq!((status, &problem["code"]), (422, &json!("bad_field")));
    assert!(problem["detail"].as_str().unwrap().contains("32"));
}
