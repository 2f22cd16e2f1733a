//! Writes that fail while reads still work, and then work again.

use std::fs;

use futures_util::future::join_all;
use rlimit::{INFINITY, Resource};

use crate::client::{eventually, miss};
use crate::load::Load;
use crate::rig::{Database, Server};
use crate::sql::{Session, query, run};

on_both_databases!(
    every_2xx_outlasts_two_hundred_spells_of_failed_writes,
    health_and_one_line_of_the_log_tell_of_failed_writes,
    reads_go_on_after_failed_writes_have_used_up_every_connection,
);

/// While `disk` holds a moment, PostgreSQL fails at it: the statement, or its commit.
const FAULTY_DISK: &str = "
    CREATE TABLE disk (fails_at TEXT);
    CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        IF EXISTS (SELECT FROM disk WHERE fails_at = TG_NAME) THEN RAISE disk_full; END IF;
        RETURN NULL;
    END $$;
    CREATE TRIGGER statement AFTER INSERT OR UPDATE ON sutja_duels FOR EACH ROW EXECUTE FUNCTION fail();
    CREATE CONSTRAINT TRIGGER commit AFTER INSERT OR UPDATE ON sutja_duels
        INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail();
    CREATE TRIGGER statement AFTER INSERT OR UPDATE ON sutja_room_parts FOR EACH ROW EXECUTE FUNCTION fail();
    CREATE CONSTRAINT TRIGGER commit AFTER INSERT OR UPDATE ON sutja_room_parts
        INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail()";
const END_OTHER_SESSIONS: &str = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()";

/// Makes a server's writes fail: on SQLite by a limit on its files' size, on PostgreSQL by triggers.
struct Disk<'a> {
    database: &'a Database,
    server: &'a Server,
    postgres: Option<Session>,
}

impl<'a> Disk<'a> {
    async fn of(database: &'a Database, server: &'a Server) -> Self {
        eventually(async || server.client.health().await == 200).await;
        let mut postgres = None;
        if database.is_postgres() {
            postgres = Some(run(database, FAULTY_DISK).await);
        }
        Self {
            database,
            server,
            postgres,
        }
    }

    /// Each spell fails in another way or place. In spell 0 no write works, from the first.
    async fn fill(&mut self, spell: u64) {
        if let Some(session) = &mut self.postgres {
            let moment = ["commit", "statement"][spell as usize % 2];
            session
                .run(&format!("INSERT INTO disk VALUES ('{moment}')"))
                .await;
            if spell % 5 == 4 {
                session.run(END_OTHER_SESSIONS).await;
            }
        } else {
            let log = fs::metadata(self.database.folder.path().join("duels.sqlite-wal"));
            // Either no page fits, or the log of pages is torn somewhere past its end.
            let room = match spell % 2 {
                0 => 4096,
                _ => log.map_or(0, |log| log.len().min(200_000)) + spell * 997 % 20_000,
            };
            self.server.limit(Resource::FSIZE, room);
        }
    }

    async fn free(&mut self) {
        match &mut self.postgres {
            Some(session) => session.run("DELETE FROM disk").await,
            None => self.server.limit(Resource::FSIZE, INFINITY),
        }
    }
}

async fn every_2xx_outlasts_two_hundred_spells_of_failed_writes(database: Database) {
    let server = database.serve(&["--rate-limit", "off"]);
    let mut disk = Disk::of(&database, &server).await;
    let load = Load::new(&server.client);
    load.during(async {
        for spell in 0..200 {
            disk.fill(spell).await;
            eventually(async || server.client.try_to_create().await == 503).await;
            disk.free().await;
            load.progress(20).await;
        }
    })
    .await;
    drop(server);
    load.assert_all_is_kept(&database.serve(&[]).client).await;
}

async fn health_and_one_line_of_the_log_tell_of_failed_writes(database: Database) {
    let server = database.serve(&[]);
    let client = &server.client;
    let mut disk = Disk::of(&database, &server).await;
    let duel = client.long_duel().await;
    let lines = || ["is down", "is back"].map(|news| server.log().matches(news).count());

    disk.fill(0).await;
    for _ in 0..10 {
        assert_eq!(client.health().await, 503);
        assert_eq!(client.guess(&duel, 0, 1, &miss(1)).await.0, 503);
        assert_eq!(client.get(&duel.path, None).await.0, 200);
    }
    assert_eq!(lines(), [1, 0], "{}", server.log());

    disk.free().await;
    assert_eq!(client.health().await, 200);
    assert_eq!(lines(), [1, 1], "{}", server.log());
    assert_eq!(
        query(&database, "SELECT id FROM sutja_duels").await.len(),
        1
    );
}

async fn reads_go_on_after_failed_writes_have_used_up_every_connection(database: Database) {
    let server = database.serve(&["--rate-limit", "off"]);
    let client = &server.client;
    let mut disk = Disk::of(&database, &server).await;
    let duel = client.long_duel().await;

    disk.fill(0).await;
    let keep_failing = async |_| {
        for _ in 0..100 {
            assert_eq!(client.health().await, 503);
        }
    };
    join_all((0..4).map(keep_failing)).await;
    assert_eq!(client.get(&duel.path, None).await.0, 200);
}

/// A session stays read-only for life, like one with a server that is no longer the primary.
#[tokio::test]
async fn a_postgres_session_that_failed_is_not_used_again() {
    let database = Database::postgres();
    let server = database.serve(&["--rate-limit", "off"]);
    assert_eq!(server.client.health().await, 200);
    let mut admin = run(
        &database,
        "ALTER DATABASE postgres SET default_transaction_read_only = on",
    )
    .await;
    admin.run(END_OTHER_SESSIONS).await;
    eventually(async || {
        server.client.try_to_create().await == 503 && server.log().contains("read-only")
    })
    .await;
    admin.run("ALTER DATABASE postgres RESET ALL").await;
    // Each of the ten sessions may fail once more.
    let mut failures = 0;
    for _ in 0..200 {
        failures += usize::from(server.client.try_to_create().await != 201);
    }
    assert!(failures <= 10, "{failures}");
}

#[tokio::test]
async fn a_commit_waits_for_the_disk_though_postgres_is_set_not_to() {
    let database = Database::postgres();
    run(
        &database,
        "ALTER DATABASE postgres SET synchronous_commit = off",
    )
    .await;
    let server = database.serve(&[]);
    assert_eq!(server.client.health().await, 200);
    run(
        &database,
        "ALTER TABLE sutja_duels ADD waits TEXT DEFAULT current_setting('synchronous_commit')",
    )
    .await;
    assert_eq!(server.client.try_to_create().await, 201);
    assert_eq!(
        query(&database, "SELECT waits FROM sutja_duels").await,
        ["on"]
    );
}
