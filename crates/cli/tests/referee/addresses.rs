//! What `--database` and `DATABASE_URL` may hold.

use std::fs;
use std::net::TcpListener;
use std::process::Command;

use tempfile::TempDir;
use tokio::io::AsyncReadExt;

use crate::client::eventually;
use crate::rig::{Database, PROGRAM, Server};

#[test]
fn a_wrong_database_is_refused_without_its_password() {
    const UNKNOWN: &str = "neither SQLite nor PostgreSQL";
    let folder = TempDir::new().unwrap();
    // A server that took the text would stop at the port, and not run on.
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    for (text, cause) in [
        ("host=localhost user=sutja password=hunter2", UNKNOWN),
        ("mysql://sutja:hunter2@localhost/duels", UNKNOWN),
        ("Server=localhost;Password=hunter2", UNKNOWN),
        (
            "jdbc:postgresql://localhost/duels?password=hunter2",
            UNKNOWN,
        ),
        (
            "postgresql+asyncpg://sutja:hunter2@localhost/duels",
            UNKNOWN,
        ),
        ("\"postgres://sutja:hunter2@localhost/duels\"", UNKNOWN),
        ("postgres:sutja:hunter2@localhost/duels", UNKNOWN),
        ("sutja:hunter2@localhost/duels", UNKNOWN),
        ("//sutja:hunter2@localhost/duels", UNKNOWN),
        ("postgres://localhost:/hunter2@localhost/duels", "%2F"),
        ("postgres://localhost:1/hunter2@localhost/duels", "%2F"),
        ("postgres://sutja:hunter2/x@localhost/duels", "%2F"),
        ("postgres://localhost:1?hunter2@localhost/duels", "%3F"),
        ("postgres://localhost:1?hunter2=x@localhost/duels", "%3F"),
        ("postgres://localhost/duels?password=x&hunter2", "%26"),
        (
            "postgres://sutja:hunter2@localhost:port/duels",
            "port is no number",
        ),
        (
            "postgres://sutja:hunter2@localhost:1,localhost:2/duels",
            "list of hosts",
        ),
        ("postgres://localhost?sslmode=always", "sslmode"),
        ("postgres://localhost?sslmode=verify-ca", "verify-ca"),
        (
            "postgres://localhost?sslmode=require&sslrootcert=system",
            "sslrootcert=system",
        ),
        (
            "postgres://localhost?sslmode=verify-full&sslrootcert=gone.pem",
            "gone.pem",
        ),
        ("sqlite:a.db?password=hunter2", "takes only"),
        ("sqlite:a.db?mode=memory", "takes only"),
        ("sqlite::memory:", "the name of a file"),
        ("sqlite://:memory:?cache=shared", "the name of a file"),
        ("/", "the name of a file"),
    ] {
        for source in ["--database", "DATABASE_URL"] {
            let mut command = Command::new(PROGRAM);
            command
                .args(["--no-open", "--port", &port])
                .current_dir(&folder);
            match source {
                "--database" => command.args([source, text]),
                // Another program's, which is passed over.
                _ if text.starts_with("mysql") => continue,
                _ => command.env(source, text),
            };
            let output = command.output().unwrap();
            let error = String::from_utf8(output.stderr).unwrap();
            assert_eq!(output.status.code(), Some(2), "{text}");
            assert!(
                error.contains(source) && error.contains(cause),
                "{text}: {error}"
            );
            assert!(!error.contains("hunter2"), "{error}");
        }
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[tokio::test]
async fn a_file_that_was_named_after_a_whole_sqlite_url_stays_in_use() {
    let folder = TempDir::new().unwrap();
    let serve = |text| {
        Server::start(
            Server::command()
                .current_dir(&folder)
                .args(["--database", text]),
        )
    };
    let duel = serve("./a.db?mode=rwc").client.long_duel().await;
    assert_eq!(
        serve("sqlite://a.db?mode=rwc")
            .client
            .get(&duel.path, None)
            .await
            .0,
        200
    );
}

#[tokio::test]
async fn postgres_is_greeted_with_no_setting_that_pgbouncer_refuses() {
    let pooler = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!(
        "postgres://sutja@{}/duels?sslmode=disable",
        pooler.local_addr().unwrap()
    );
    let _server = Server::start(Server::command().args(["--database", &url]));
    let (mut connection, _) = pooler.accept().await.unwrap();
    // Its length counts itself. The protocol's version follows, and then names and values.
    let mut greeting = vec![0; connection.read_u32().await.unwrap() as usize - 4];
    connection.read_exact(&mut greeting).await.unwrap();
    let settings = str::from_utf8(&greeting[4..])
        .unwrap()
        .trim_end_matches('\0');
    let names: Vec<_> = settings.split('\0').step_by(2).collect();
    assert_eq!(
        names,
        [
            "user",
            "database",
            "DateStyle",
            "client_encoding",
            "TimeZone"
        ]
    );
}

#[tokio::test]
async fn tls_to_postgres_checks_what_the_url_asks_for() {
    let database = Database::postgres();
    database.control("crash");
    let folder = database.folder.path();
    let certify = "
        new='openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes'
        $new -subj /CN=authority -keyout authority.key -out authority.pem &&
        $new -subj /CN=stranger -keyout stranger.key -out stranger.pem &&
        $new -subj /CN=server -keyout data/server.key -out data/server.crt -CA authority.pem -CAkey authority.key \
            -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1,IP:::1 &&
        echo 'local all all trust\nhostssl all all all trust' > data/pg_hba.conf";
    let certified = Command::new("sh")
        .args(["-c", certify])
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(certified.status.success(), "{certified:?}");
    let port = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port();
    database.control_with("start", &format!("-h 127.0.0.1,::1 -p {port} -c ssl=on"));

    let has_ipv6 = TcpListener::bind("[::1]:0").is_ok();
    let loopback = if has_ipv6 { "[::1]" } else { "127.0.0.1" };
    // The host, the query, the authority that the system trusts, and why it must fail.
    for (host, query, system, refusal) in [
        (loopback, "", "stranger.pem", None),
        (
            loopback,
            "sslmode=verify-full&sslrootcert=authority.pem",
            "stranger.pem",
            None,
        ),
        ("127.0.0.1", "sslmode=allow", "stranger.pem", None),
        ("localhost", "sslmode=require", "stranger.pem", None),
        // As hosted databases hand them out, and as the first release took them.
        (
            "localhost",
            "sslmode=require&channel_binding=require",
            "stranger.pem",
            None,
        ),
        (
            "localhost",
            "sslmode=require&sslrootcert=authority.pem",
            "stranger.pem",
            None,
        ),
        ("127.0.0.1", "sslrootcert=system", "authority.pem", None),
        (
            "",
            &format!("sslmode=require&host={}", folder.display()),
            "stranger.pem",
            None,
        ),
        (
            "127.0.0.1",
            "sslrootcert=system",
            "stranger.pem",
            Some("UnknownIssuer"),
        ),
        (
            "localhost",
            "sslrootcert=system",
            "authority.pem",
            Some("not valid for name"),
        ),
        (
            "127.0.0.1",
            "sslmode=verify-full&sslrootcert=stranger.pem",
            "stranger.pem",
            Some("UnknownIssuer"),
        ),
        (
            "127.0.0.1",
            "sslmode=disable",
            "authority.pem",
            Some("pg_hba.conf"),
        ),
    ] {
        let url = format!("postgres://sutja@{host}:{port}/postgres?{query}");
        let mut command = Server::command();
        command
            .current_dir(folder)
            .env("SSL_CERT_FILE", system)
            .env_remove("SSL_CERT_DIR");
        let server = Server::start(command.args(["--database", &url]));
        let expected = refusal.map_or(200, |_| 503);
        assert_eq!(
            server.client.health().await,
            expected,
            "{url}: {}",
            server.log()
        );
        eventually(async || server.log().contains(refusal.unwrap_or_default())).await;
    }
}
