//! Callers that stall, and too many of them.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use crate::client::{PATIENCE, eventually, miss};
use crate::rig::{Database, Server};

const LAST_CALL: &str = "GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n";

async fn connect(server: &Server, sent: &str) -> TcpStream {
    let address = server.client.root.split('/').nth(2).unwrap();
    let mut connection = TcpStream::connect(address).await.unwrap();
    connection.write_all(sent.as_bytes()).await.unwrap();
    connection
}

/// What comes until the server closes the connection.
async fn rest_of(mut connection: TcpStream) -> String {
    let mut answer = Vec::new();
    let _ = timeout(PATIENCE, connection.read_to_end(&mut answer))
        .await
        .unwrap();
    String::from_utf8_lossy(&answer).into()
}

#[tokio::test]
async fn stalled_connections_are_closed_and_an_event_stream_is_spared() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let duel = server.client.long_duel().await;
    let mut events = server.client.events(&duel, None).await;

    let stalls = [
        ("", ""),
        ("GET / HTTP/1.1\r\nHo", ""),
        ("GET /healthz HTTP/1.1\r\n\r\n", "HTTP/1.1 200"),
        (
            "GET /healthz HTTP/1.1\r\nContent-Length: 9\r\n\r\n{",
            "HTTP/1.1 200",
        ),
        (
            "POST /api/v1/duels HTTP/1.1\r\nContent-Length: 9\r\n\r\n{",
            "HTTP/1.1 408",
        ),
    ];
    let stalled = join_all(stalls.map(async |(sent, answer)| {
        assert!(
            rest_of(connect(&server, sent).await)
                .await
                .starts_with(answer),
            "{sent}"
        );
    }));
    // These two go on sending, which fails once the server has closed.
    let persist = async |first: &str, again: String| {
        let mut connection = connect(&server, first).await;
        while connection.write_all(again.as_bytes()).await.is_ok() {
            sleep(Duration::from_millis(100)).await;
        }
    };
    let dripping = persist("GET / HTTP/1.1\r\nSlow: ", "z".into());
    let never_reading = persist("", "GET /2048/ HTTP/1.1\r\n\r\n".repeat(100));
    timeout(PATIENCE, async {
        tokio::join!(stalled, dripping, never_reading)
    })
    .await
    .unwrap();

    assert_eq!(server.client.guess(&duel, 0, 1, &miss(1)).await.0, 200);
    events.until_guesses(1).await.unwrap();
}

#[tokio::test]
async fn past_the_limit_a_connection_waits_and_the_log_says_so() {
    let database = Database::sqlite();
    let server = database.serve(&["--max-connections", "2"]);
    let held = [connect(&server, "").await, connect(&server, "").await];
    let waiting = connect(&server, LAST_CALL).await;
    eventually(async || server.log().contains("limit on connections")).await;
    assert!(
        timeout(Duration::from_millis(300), waiting.peek(&mut [0]))
            .await
            .is_err()
    );
    drop(held);
    assert!(rest_of(waiting).await.starts_with("HTTP/1.1 200"));
    assert_eq!(server.log().matches("limit on connections").count(), 1);
}

#[tokio::test]
async fn one_address_cannot_take_all_connections_unless_it_is_a_proxy() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let database = Database::sqlite();
    for (flags, is_limited) in [
        (&[][..], true),
        (&["--trust-proxy"], false),
        (&["--rate-limit", "off"], false),
    ] {
        let server = database.serve(flags);
        let mut held = Vec::new();
        for count in 1..=2000 {
            let mut connection = connect(&server, "").await;
            // Now and then, so that the system's queue of new connections does not overflow.
            if count % 100 == 0 {
                connection
                    .write_all(b"GET /api/none HTTP/1.1\r\n\r\n")
                    .await
                    .unwrap();
                connection.read_u8().await.unwrap();
            }
            held.push(connection);
        }
        assert_eq!(
            rest_of(connect(&server, LAST_CALL).await).await.is_empty(),
            is_limited
        );
        assert_eq!(server.log().contains("too many connections"), is_limited);
        drop(held);
        eventually(async || server.client.health().await == 200).await;
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_failure_to_accept_is_logged_and_passes() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    server.limit(rlimit::Resource::NOFILE, 0);
    let waiting = connect(&server, "GET / HTTP/1.0\r\n\r\n").await;
    eventually(async || server.log().contains("cannot be accepted")).await;
    server.limit(rlimit::Resource::NOFILE, rlimit::INFINITY);
    assert!(rest_of(waiting).await.contains("200 OK"));
}
