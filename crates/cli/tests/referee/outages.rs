use std::time::Duration;

use serde_json::json;
use tokio::time::{sleep, timeout};

use crate::client::{eventually, guesses_in, miss};
use crate::load::Load;
use crate::rig::{Database, signal};
use crate::sql::{query, run};

on_both_databases!(
    no_acknowledged_move_is_lost_or_doubled_by_fifty_kills,
    a_locked_database_refuses_writes_until_it_is_free,
    a_guess_reaches_the_opponent_though_its_caller_left_before_the_commit
);

async fn no_acknowledged_move_is_lost_or_doubled_by_fifty_kills(database: Database) {
    let start = || database.serve(&["--rate-limit", "off"]);
    let mut server = start();
    let load = Load::new(&server.client);
    let havoc = async {
        for kill in 1..=50 {
            load.progress(10 + kill % 7).await;
            if kill % 25 == 10 && database.is_postgres() {
                database.control("crash");
                database.control("start");
                load.progress(10).await;
            }
            server.process.kill().unwrap();
            server = start();
            load.client.replace(server.client.clone());
        }
    };
    load.during(havoc).await;
    load.assert_all_is_kept(&server.client).await;
}

async fn a_locked_database_refuses_writes_until_it_is_free(database: Database) {
    let server = database.serve(&[]);
    let client = &server.client;
    let duel = client.long_duel().await;
    let lock = if database.is_postgres() {
        "BEGIN; LOCK sutja_duels IN EXCLUSIVE MODE"
    } else {
        "BEGIN IMMEDIATE"
    };
    let locker = run(&database, lock).await;
    assert_eq!(client.guess(&duel, 0, 1, "5678").await.0, 503);
    assert_eq!(client.get(&duel.path, None).await.0, 200);
    assert_eq!(client.health().await, 503);
    if database.is_postgres() {
        // Sessions that went on waiting would pile up until the database took no more.
        let waiting = "SELECT mode FROM pg_locks WHERE NOT granted";
        eventually(async || query(&database, waiting).await.is_empty()).await;
    }

    drop(locker);
    eventually(async || client.guess(&duel, 0, 1, "5678").await.0 == 200).await;
    assert_eq!(client.health().await, 200);
}

#[tokio::test]
async fn postgres_sessions_that_stall_are_replaced() {
    let database = Database::postgres();
    let server = database.serve(&[]);
    let duel = server.client.long_duel().await;
    let mut events = server.client.events(&duel, None).await;
    let others = "SELECT pid::text FROM pg_stat_activity
        WHERE backend_type = 'client backend' AND state = 'idle' AND query LIKE ANY ('{%sutja_duels%,COMMIT}')";
    let sessions = query(&database, others).await;
    assert!(!sessions.is_empty());
    sessions.iter().for_each(|session| signal("STOP", session));

    eventually(async || server.client.guess(&duel, 0, 1, "5678").await.0 == 200).await;
    events.until_guesses(1).await.unwrap();
    sessions.iter().for_each(|session| signal("CONT", session));
}

async fn a_guess_reaches_the_opponent_though_its_caller_left_before_the_commit(database: Database) {
    const LOCK: &str = "BEGIN; UPDATE sutja_duels SET changed = changed";
    let server = database.serve(&[]);
    let duel = server.client.long_duel().await;
    let mut events = server.client.events(&duel, None).await;
    let give_up = async || {
        timeout(
            Duration::from_millis(500),
            server.client.guess(&duel, 0, 1, "5678"),
        )
        .await
        .ok()
    };
    // Again, should the call not have come as far as its write. Closing a connection unlocks.
    eventually(async || {
        let locker = run(&database, LOCK).await;
        give_up().await;
        drop(locker);
        sleep(Duration::from_millis(500)).await;
        query(&database, "SELECT first_guesses FROM sutja_duels").await == ["5678"]
    })
    .await;
    events.until_guesses(1).await.unwrap();
}

#[tokio::test]
async fn without_postgres_calls_get_503_until_it_is_back_and_open_streams_catch_up() {
    let database = Database::postgres();
    let (servers, [first, second]) = database.serve_two(&[]);
    let duel = first.long_duel().await;
    let mut events = second.events(&duel, None).await;

    database.control("crash");
    let late = database.serve(&[]);
    for client in [&first, &late.client] {
        let (guess, health) = tokio::join!(
            client.guess(&duel, 0, 1, "5678"),
            client.get("healthz", None)
        );
        assert_eq!(
            (guess.0, &guess.1["code"], health.0),
            (503, &json!("unavailable"), 503)
        );
        assert_eq!(client.get("2048/", None).await.0, 200);
    }

    database.control("start");
    // At once, so that the other instance may not be listening again yet.
    eventually(async || first.guess(&duel, 0, 1, &miss(1)).await.0 == 200).await;
    events.until_guesses(1).await.unwrap();
    eventually(async || late.client.guess(&duel, 1, 1, &miss(1)).await.0 == 200).await;
    assert_eq!(guesses_in(&events.next().await.unwrap()), 2);
    let log = servers[0].log();
    assert!(
        log.contains("the database is down") && log.contains("the database is back"),
        "{log}"
    );
}

#[tokio::test]
async fn an_sqlite_file_that_is_no_database_is_left_alone_until_it_is_mended() {
    let database = Database::sqlite();
    let path = database.url.strip_prefix("sqlite:").unwrap();
    let junk = "not a database\n".repeat(100);
    std::fs::write(path, &junk).unwrap();
    let server = database.serve(&[]);
    assert_eq!(server.client.health().await, 503);
    assert_eq!(std::fs::read_to_string(path).unwrap(), junk);
    std::fs::remove_file(path).unwrap();
    eventually(async || server.client.health().await == 200).await;
}
