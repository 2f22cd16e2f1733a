use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::refusals::query;
use crate::rig::{Database, Server};

on_both_databases!(a_graceful_stop_ends_the_streams_and_keeps_the_duels);

async fn a_graceful_stop_ends_the_streams_and_keeps_the_duels(database: Database) {
    let mut server = Server::start(Server::command().env("DATABASE_URL", &database.url));
    let duel = server.client.long_duel().await;
    let mut events = server.client.events(&duel, None).await;
    let before = events.next().await.unwrap();

    let pid = server.process.id().to_string();
    assert!(
        Command::new("sh")
            .args(["-c", "kill -TERM $0", &pid])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(events.next().await, None);
    assert!(server.process.wait().unwrap().success());
    assert_eq!(
        database.serve(&[]).client.get(&duel.path, None).await.1,
        before
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_default_database_is_made_on_first_use_for_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let data = TempDir::new().unwrap();
    let server = Server::start(
        Server::command()
            .env("XDG_DATA_HOME", data.path())
            .env("DATABASE_URL", ""),
    );
    let file = data.path().join("sutja/duels.sqlite");
    assert_eq!(
        (server.client.get("", None).await.0, file.exists()),
        (200, false)
    );
    server.client.create(Value::Null).await;
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_wrong_database_is_refused_without_its_password() {
    for (url, cause) in [
        (
            "mysql://sutja:hunter2@localhost/duels",
            "neither SQLite nor PostgreSQL",
        ),
        (
            "postgres://sutja:hunter2@localhost:port/duels",
            "PostgreSQL URL is wrong",
        ),
        ("sqlite::memory:", "the name of a file"),
        ("/", "the name of a file"),
    ] {
        let output = Server::command()
            .args(["--database", url])
            .output()
            .unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(
            error.contains(cause) && !error.contains("hunter2"),
            "{error}"
        );
    }
}

/// `golden/1.sqlite` was written by the first release. Never change it; add to the folder.
#[tokio::test]
async fn the_first_releases_database_opens() {
    let golden = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/duels/golden");
    let database = Database::sqlite();
    fs::copy(
        format!("{golden}/1.sqlite"),
        database.url.strip_prefix("sqlite:").unwrap(),
    )
    .unwrap();
    query(&database, "UPDATE duels SET changed = 1000 * unixepoch()").await;
    let server = database.serve(&[]);
    let seats: Vec<(String, Value)> =
        serde_json::from_slice(&fs::read(format!("{golden}/1.json")).unwrap()).unwrap();
    assert!(!seats.is_empty());
    for (token, view) in seats {
        let path = format!("api/v1/duels/{}", view["id"].as_str().unwrap());
        assert_eq!(server.client.get(&path, Some(&token)).await, (200, view));
    }
}
