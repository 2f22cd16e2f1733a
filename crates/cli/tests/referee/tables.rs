//! Databases that an earlier release or another program has used.

use std::fs;

use serde_json::{Value, json};

use crate::client::{eventually, miss};
use crate::rig::Database;
use crate::room_client::Room;
use crate::sql::{query, run};

on_both_databases!(
    the_first_releases_database_opens,
    so_does_one_from_a_checkout_with_other_line_ends,
    so_does_the_first_with_rooms,
    another_programs_tables_are_left_alone,
    a_later_releases_database_is_refused_by_name,
);

/// The first release wrote `1.*`, and the first with rooms `2.*`. Never change them; add to the folder.
const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/referee/golden");

async fn restore_first_release(database: &Database) {
    if database.is_postgres() {
        run(
            database,
            &fs::read_to_string(format!("{GOLDEN}/1.postgres.sql")).unwrap(),
        )
        .await;
    } else {
        fs::copy(
            format!("{GOLDEN}/1.sqlite"),
            database.folder.path().join("duels.sqlite"),
        )
        .unwrap();
    }
    // In the year 2286, so that none has expired.
    run(database, "UPDATE duels SET changed = 9999999999999").await;
}

/// Later releases may add fields.
fn assert_holds(view: &Value, golden: &Value) {
    match golden {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(name, field)| assert_holds(&view[name], field)),
        Value::Array(items) if view.as_array().map(Vec::len) == Some(items.len()) => {
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| assert_holds(&view[index], item));
        }
        _ => assert_eq!(view, golden),
    }
}

async fn assert_opens_whole(database: &Database) {
    let seats: Vec<(String, Value)> =
        serde_json::from_slice(&fs::read(format!("{GOLDEN}/1.json")).unwrap()).unwrap();
    assert!(!seats.is_empty());
    let (_servers, [first, second]) = database.serve_two(&[]);
    eventually(async || first.health().await == 200).await;
    let restarted = database.serve(&[]);
    for (token, view) in seats {
        let path = format!("api/v1/duels/{}", view["id"].as_str().unwrap());
        assert_holds(&restarted.client.get(&path, Some(&token)).await.1, &view);
    }
    Room::make(&first, json!({ "game": "2048" }))
        .await
        .join(&second, "")
        .await;
    let duel = first.long_duel().await;
    let mut events = second.events(&duel, None).await;
    first.guess(&duel, 0, 1, &miss(1)).await;
    events.until_guesses(1).await.unwrap();
}

async fn the_first_releases_database_opens(database: Database) {
    restore_first_release(&database).await;
    assert_opens_whole(&database).await;
}

/// Line ends showed only in the migration's checksum.
async fn so_does_one_from_a_checkout_with_other_line_ends(database: Database) {
    restore_first_release(&database).await;
    run(
        &database,
        "UPDATE _sqlx_migrations SET checksum = substr(checksum, 2)",
    )
    .await;
    assert_opens_whole(&database).await;
}

async fn so_does_the_first_with_rooms(database: Database) {
    let kind = if database.is_postgres() {
        "postgres"
    } else {
        "sqlite"
    };
    run(
        &database,
        &fs::read_to_string(format!("{GOLDEN}/2.{kind}.sql")).unwrap(),
    )
    .await;
    run(&database, "UPDATE sutja_duels SET changed = 9999999999999; UPDATE sutja_rooms SET changed = 9999999999999").await;
    let readings: Vec<(String, String, Value)> =
        serde_json::from_slice(&fs::read(format!("{GOLDEN}/2.json")).unwrap()).unwrap();
    assert!(!readings.is_empty());
    let server = database.serve(&[]);
    for (path, token, view) in readings {
        assert_holds(&server.client.get(&path, Some(&token)).await.1, &view);
    }
}

async fn another_programs_tables_are_left_alone(database: Database) {
    let theirs = "
        CREATE TABLE _sqlx_migrations (version BIGINT PRIMARY KEY, description TEXT, success BOOLEAN, checksum BYTEA);
        INSERT INTO _sqlx_migrations VALUES (20240101, 'fencing club', TRUE, 'sum');
        CREATE TABLE duels (id TEXT, changed BIGINT);
        INSERT INTO duels VALUES ('at dawn', 0)";
    run(&database, theirs).await;
    database.serve(&[]).client.long_duel().await;

    let rows = "SELECT id FROM duels UNION ALL SELECT description FROM _sqlx_migrations";
    assert_eq!(query(&database, rows).await, ["at dawn", "fencing club"]);
    let names = if database.is_postgres() {
        "SELECT relname::text FROM pg_class WHERE relnamespace = 'public'::regnamespace
        UNION SELECT proname::text FROM pg_proc WHERE pronamespace = 'public'::regnamespace"
    } else {
        "SELECT tbl_name FROM sqlite_master"
    };
    for name in query(&database, names).await {
        assert!(
            name.starts_with("sutja_") || name.starts_with("_sqlx") || name == "duels",
            "{name}"
        );
    }
}

async fn a_later_releases_database_is_refused_by_name(database: Database) {
    database.serve(&[]).client.long_duel().await;
    run(
        &database,
        "INSERT INTO sutja_migrations SELECT MAX(version) + 1 FROM sutja_migrations",
    )
    .await;
    let server = database.serve(&[]);
    assert_eq!(server.client.health().await, 503);
    eventually(async || server.log().contains("a later release")).await;
}
