use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::client::{eventually, miss};
use crate::rig::{Database, Server, signal};
use crate::sql::run;

on_both_databases!(
    a_graceful_stop_ends_the_streams_and_keeps_the_duels,
    two_servers_hear_of_each_others_changes
);

async fn two_servers_hear_of_each_others_changes(database: Database) {
    let servers = [(); 2].map(|()| database.serve(&[]));
    let duel = servers[0].client.long_duel().await;
    if database.is_postgres() {
        // As behind a pooler that passes no announcement on.
        run(&database, "DROP TRIGGER announce ON sutja_duels").await;
    }
    for seat in [0, 1] {
        let mut events = servers[1 - seat].client.events(&duel, None).await;
        assert_eq!(
            servers[seat].client.guess(&duel, seat, 1, &miss(1)).await.0,
            200
        );
        events.until_guesses(seat + 1).await.unwrap();
    }
}

async fn a_graceful_stop_ends_the_streams_and_keeps_the_duels(database: Database) {
    let mut server = Server::start(Server::command().env("DATABASE_URL", &database.url));
    let duel = server.client.long_duel().await;
    let mut events = server.client.events(&duel, None).await;
    let before = events.next().await.unwrap();

    signal("TERM", &server.process.id().to_string());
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

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_log_says_which_database_is_used_and_why() {
    let data = TempDir::new().unwrap();
    for (flags, variable, file, reason) in [
        (
            &[][..],
            "",
            "sutja/duels.sqlite",
            "neither --database nor DATABASE_URL",
        ),
        (
            &[],
            "mysql://u:hunter2@localhost/shop",
            "sutja/duels.sqlite",
            "DATABASE_URL is for mysql",
        ),
        (
            &[],
            "sqlite://a.db?mode=rwc",
            "a.db",
            "DATABASE_URL names it",
        ),
        (
            &["--database", "b.db"],
            "a.db",
            "b.db",
            "--database names it",
        ),
    ] {
        let mut command = Server::command();
        command.current_dir(&data).env("XDG_DATA_HOME", data.path());
        let server = Server::start(command.env("DATABASE_URL", variable).args(flags));
        server.client.create(Value::Null).await;
        let (file, log) = (data.path().join(file), server.log());
        assert!(
            file.exists() && log.contains(file.to_str().unwrap()),
            "{log}"
        );
        assert!(log.contains(reason) && !log.contains("hunter2"), "{log}");
    }
}

#[tokio::test]
async fn a_database_that_cannot_be_made_or_written_is_named_at_the_start() {
    let folder = TempDir::new().unwrap();
    let in_the_way = folder.path().join("sutja");
    fs::write(&in_the_way, "not a folder").unwrap();
    let server = Server::start(
        Server::command()
            .arg("--database")
            .arg(in_the_way.join("duels.sqlite")),
    );
    assert!(server.log().contains("cannot be made"), "{}", server.log());
    assert_eq!(server.client.get("2048/", None).await.0, 200);

    let database = Database::sqlite();
    database.serve(&[]).client.create(Value::Null).await;
    let refusal = "CREATE TRIGGER refuse BEFORE INSERT ON sutja_duels BEGIN SELECT RAISE(FAIL, 'read only'); END";
    run(&database, refusal).await;
    let server = database.serve(&[]);
    eventually(async || server.log().contains("read only")).await;
}
