use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::client::{Duel, SECRETS, guesses_in, miss};
use crate::rig::Database;

on_both_databases!(
    being_here_reaches_the_rival_and_keeps_no_duel_from_expiring,
    a_create_with_its_own_token_makes_one_duel_however_often_it_comes,
    a_home_run_can_be_answered_and_no_secret_shows_before_the_end,
    racing_joins_seat_one_player,
    racing_and_repeated_guesses_count_once,
    a_stream_resumes_after_its_last_event,
    a_rematch_swaps_the_order_however_many_ask_at_once,
);

async fn a_home_run_can_be_answered_and_no_secret_shows_before_the_end(database: Database) {
    let (servers, [first, second]) = database.serve_two(&["--log", "trace"]);
    let duel = second.join(first.create(Value::Null).await).await;
    let mut events = second.events(&duel, None).await;
    let (status, scored) = first.guess(&duel, 0, 1, "９８ 67").await;
    assert_eq!(
        (status, scored),
        (200, json!({ "guess": "9867", "strikes": 2, "balls": 2 }))
    );
    assert_eq!(second.guess(&duel, 1, 1, "5678").await.1["balls"], 0);

    let event = events.until_guesses(2).await.unwrap();
    let holds =
        |view: &Value| SECRETS.map(|secret| view.to_string().contains(&format!("\"{secret}\"")));
    assert_eq!(event, first.get(&duel.path, None).await.1);
    assert_eq!(holds(&event), [false, false]);
    assert_eq!(
        holds(&second.get(&duel.path, Some(&duel.tokens[0])).await.1),
        [true, false]
    );
    assert_eq!(
        holds(&first.get(&duel.path, Some(&duel.tokens[1])).await.1),
        [false, true]
    );

    first.guess(&duel, 0, 2, SECRETS[1]).await;
    let hit = events.until_guesses(3).await.unwrap();
    assert_eq!(
        (&hit["next"], &hit["seats"][0]["secret"]),
        (&json!(1), &Value::Null)
    );
    second.guess(&duel, 1, 2, SECRETS[0]).await;
    let end = events.until_guesses(4).await.unwrap();
    assert_eq!(end["result"], json!({ "winner": null, "resigned": null }));
    assert_eq!(
        [&end["seats"][0]["secret"], &end["seats"][1]["secret"]],
        SECRETS
    );

    let id = end["id"].as_str().unwrap();
    for line in servers
        .iter()
        .map(|server| server.log())
        .collect::<String>()
        .lines()
    {
        let mut line: Value = serde_json::from_str(line).unwrap();
        // These hold digits by chance.
        for field in ["timestamp", "database", "millis"] {
            line[field].take();
        }
        assert!(
            line["duel"]
                .take()
                .as_str()
                .is_none_or(|start| start.len() <= 8)
        );
        for private in [id, &duel.tokens[0], &duel.tokens[1], SECRETS[0], SECRETS[1]] {
            assert!(!line.to_string().contains(private), "{line}");
        }
    }
    assert!(servers[0].log().contains("/api/v1/duels/{id}/guesses"));
}

async fn racing_joins_seat_one_player(database: Database) {
    let (_servers, clients) = database.serve_two(&[]);
    for _ in 0..10 {
        let duel = clients[0].create(Value::Null).await;
        let path = duel.at("join");
        let joins = (1..=12)
            .map(|racer| clients[racer % 2].post(&path, None, json!({ "secret": miss(racer) })));
        let answers = join_all(joins).await;
        let refused = answers
            .iter()
            .filter(|(status, problem)| *status == 409 && problem["code"] == "duel_full");
        assert_eq!(refused.count(), 11);
        let winner = answers
            .iter()
            .position(|(status, _)| *status == 200)
            .unwrap();
        let (_, view) = clients[0]
            .get(&duel.path, answers[winner].1["token"].as_str())
            .await;
        assert_eq!(view["seats"][1]["secret"], miss(winner + 1));
    }
}

async fn racing_and_repeated_guesses_count_once(database: Database) {
    let (_servers, clients) = database.serve_two(&[]);
    let duel = clients[0].long_duel().await;
    for (played, (turn, seat)) in (1..=10).flat_map(|turn| [(turn, 0), (turn, 1)]).enumerate() {
        let rivals = [miss(turn), miss(turn + 10), miss(turn + 20)];
        let guesses =
            (0..12).map(|racer| clients[racer % 2].guess(&duel, seat, turn, &rivals[racer % 3]));
        let answers = join_all(guesses).await;
        let (_, view) = clients[1].get(&duel.path, None).await;
        assert_eq!(guesses_in(&view), played + 1);
        let counted = &view["seats"][seat]["guesses"][turn - 1];
        for (racer, (status, body)) in answers.iter().enumerate() {
            if counted["guess"] == rivals[racer % 3] {
                assert_eq!((*status, body), (200, counted))
            } else {
                assert_eq!((*status, &body["code"]), (409, &json!("turn_used")))
            }
        }
    }
}

async fn a_stream_resumes_after_its_last_event(database: Database) {
    let (_servers, [first, second]) = database.serve_two(&[]);
    let duel = first.long_duel().await;
    let seen = second.events(&duel, None).await.next().await.unwrap()["version"].as_u64();
    let mut up_to_date = second.events(&duel, seen).await;
    first.guess(&duel, 0, 1, &miss(1)).await;
    assert_eq!(guesses_in(&up_to_date.next().await.unwrap()), 1);
    first.guess(&duel, 1, 1, &miss(1)).await;
    for last_id in [seen, Some(1000)] {
        assert_eq!(
            guesses_in(&second.events(&duel, last_id).await.next().await.unwrap()),
            2
        );
    }
}

async fn a_rematch_swaps_the_order_however_many_ask_at_once(database: Database) {
    let (_servers, clients) = database.serve_two(&[]);
    let duel = clients[0].long_duel().await;
    let (_, resigned) = clients[1]
        .post(&duel.at("resign"), Some(&duel.tokens[1]), Value::Null)
        .await;
    assert_eq!(resigned["result"], json!({ "winner": 0, "resigned": 1 }));

    let path = duel.at("rematch");
    let ask = |seat: usize| {
        clients[seat].post(
            &path,
            Some(&duel.tokens[seat]),
            json!({ "secret": miss(seat + 1) }),
        )
    };
    let answers = join_all([0, 1, 0, 1].map(ask)).await;
    let id = clients[0].get(&duel.path, None).await.1["rematch"].take();
    assert!(
        answers
            .iter()
            .all(|(status, seated)| *status == 200 && seated["id"] == id),
        "{answers:?}"
    );
    let next = Duel {
        path: format!("api/v1/duels/{}", id.as_str().unwrap()),
        ..duel.clone()
    };
    assert_eq!(
        clients[0].guess(&next, 0, 1, "1234").await.1["code"],
        "out_of_turn"
    );
    assert_eq!(
        clients[1].guess(&next, 1, 1, &miss(1)).await.1["strikes"],
        4
    );
}

async fn a_create_with_its_own_token_makes_one_duel_however_often_it_comes(database: Database) {
    let server = database.serve(&[]);
    let create = async |secret: &str, tries: u8, token: &str| {
        let call = json!({ "secret": secret, "rules": { "tries": tries }, "token": token });
        server.client.post("api/v1/duels", None, call).await
    };
    let token = "a".repeat(64);
    let (first, at_once) = tokio::join!(create("1234", 9, &token), create("1234", 9, &token));
    assert_eq!((first.0, &first.1["token"]), (201, &json!(token)));
    assert_eq!(at_once, first);

    let path = format!("api/v1/duels/{}", first.1["id"].as_str().unwrap());
    let tokens = [token.clone(), String::new()];
    let duel = server.client.join(Duel { path, tokens }).await;
    assert_eq!(create("1234", 9, &token).await, first);
    assert_eq!(server.client.guess(&duel, 0, 1, "5678").await.0, 200);

    assert_eq!(create("5678", 9, &token).await.1["code"], "secret_chosen");
    assert_eq!(create("1234", 8, &token).await.1["code"], "secret_chosen");
    assert_eq!(create("1234", 9, "short").await.1["code"], "bad_field");
    assert_ne!(
        create("1234", 9, &"b".repeat(64)).await.1["id"],
        first.1["id"]
    );
}

async fn being_here_reaches_the_rival_and_keeps_no_duel_from_expiring(database: Database) {
    let (_servers, [first, second]) = database.serve_two(&[]);
    let duel = first.long_duel().await;
    let mut events = second.events(&duel, None).await;
    let changed = async || {
        crate::sql::query(&database, "SELECT CAST(changed AS TEXT) FROM sutja_duels").await
    };
    let before = changed().await;
    for here in [true, false] {
        let said = first
            .post(
                &duel.at("presence"),
                Some(&duel.tokens[0]),
                json!({ "here": here }),
            )
            .await;
        assert_eq!(said.0, 200);
        let view = events.until(|view| view["seats"][0]["here"] == here).await;
        assert_eq!(view["seats"][1]["here"], false);
    }
    assert_eq!(changed().await, before);
}
