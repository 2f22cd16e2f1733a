//! How soon the opponent sees a guess under load, on each database. `docs/benchmarks.md` has the method.
#![allow(clippy::unwrap_used, dead_code)]

#[path = "../tests/referee/client.rs"]
mod client;
#[path = "../tests/referee/rig.rs"]
mod rig;

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fmt};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use tokio::time::{Instant, sleep_until};

use self::client::{Client, Duel, Events, miss};
use self::rig::{Database, Server};

const SECONDS: usize = 15;
const MOST_GUESSES_IN_A_DUEL: usize = 60;
const TARGET: Duration = Duration::from_millis(100);
/// Live duels and guesses a second. The run on a database ends where it misses the target.
const LOADS: [(usize, usize); 7] = [
    (200, 50),
    (2000, 500),
    (2000, 1000),
    (2000, 2000),
    (2000, 3000),
    (2000, 5000),
    (2000, 8000),
];

/// Names another `sutja` binary, which is then measured under each load too.
const BASELINE: &str = "SUTJA_BASELINE";

struct Figures {
    median: Duration,
    slow: Duration,
    failed: usize,
    megabytes: u64,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let baseline = env::var_os(BASELINE).map(PathBuf::from);
    println!(
        "| Database | Duels | Guesses a second | Median | 99th percentile | Failed | Peak memory |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (name, open) in [
        ("SQLite", Database::sqlite as fn() -> _),
        ("PostgreSQL", Database::postgres),
    ] {
        for (duels, rate) in LOADS {
            let own = run(open(), duels, rate).await;
            println!("| {name} | {duels} | {rate} | {own} |");
            if let Some(baseline) = &baseline {
                let mut database = open();
                database.program = baseline.clone();
                let other = run(database, duels, rate).await;
                println!("| baseline | | | {other} |");
                println!(
                    "| ratio to it | | | {:.2} | {:.2} | | {:.2} |",
                    own.median.div_duration_f64(other.median),
                    own.slow.div_duration_f64(other.slow),
                    own.megabytes as f64 / other.megabytes as f64,
                );
            }
            if own.slow > TARGET || own.failed > 0 {
                break;
            }
        }
    }
}

async fn run(database: Database, duels: usize, rate: usize) -> Figures {
    let (servers, clients) = database.serve_two(&["--rate-limit", "off"]);
    let delays = measure(&clients, duels, rate).await;
    let percentile = |rank: usize| delays[(delays.len() - 1) * rank / 100];
    Figures {
        median: percentile(50),
        slow: percentile(99),
        failed: duels * (rate * SECONDS / duels) - delays.len(),
        megabytes: servers.iter().map(Server::peak_megabytes).sum(),
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            median,
            slow,
            failed,
            megabytes,
        } = self;
        write!(f, "{median:.1?} | {slow:.1?} | {failed} | {megabytes} MB")
    }
}

/// The delays of all guesses, in order.
async fn measure(clients: &[Client; 2], duels: usize, rate: usize) -> Vec<Duration> {
    let seat = async |_| {
        let duel = clients[0].long_duel().await;
        let streams = [
            clients[0].events(&duel, None).await,
            clients[1].events(&duel, None).await,
        ];
        (duel, streams)
    };
    let tables: Vec<_> = stream::iter(0..duels)
        .map(seat)
        .buffered(32)
        .collect()
        .await;
    let start = Instant::now() + Duration::from_secs(1);
    let guesses = rate * SECONDS / duels;
    assert!(guesses <= MOST_GUESSES_IN_A_DUEL);
    let players = tables
        .into_iter()
        .enumerate()
        .map(|(table, (duel, streams))| {
            let due = (0..guesses).map(move |guess| {
                start + Duration::from_secs((guess * duels + table) as u64) / rate as u32
            });
            tokio::spawn(play(clients.clone(), duel, streams, due))
        });
    // The streams come back too, so that all stay open to the end.
    let played: Vec<_> = join_all(players).await.into_iter().flatten().collect();
    let mut delays: Vec<_> = played
        .iter()
        .flat_map(|(delays, _)| delays.clone())
        .collect();
    delays.sort();
    delays
}

/// A delay counts from when the guess was due, so that a slow server cannot slow the load down.
async fn play(
    clients: [Client; 2],
    duel: Duel,
    mut streams: [Events; 2],
    due: impl Iterator<Item = Instant>,
) -> (Vec<Duration>, [Events; 2]) {
    let mut delays = Vec::new();
    for (played, due) in due.enumerate() {
        let seat = played % 2;
        let turn = played / 2 + 1;
        sleep_until(due).await;
        let guess = miss(turn);
        let sent = async {
            (clients[seat].guess(&duel, seat, turn, &guess).await.0 == 200)
                .then_some(())
                .ok_or(())
        };
        let seen = async {
            streams[1 - seat]
                .until_guesses(played + 1)
                .await
                .map(|_| due.elapsed())
                .ok_or(())
        };
        match tokio::try_join!(sent, seen) {
            Ok(((), delay)) => delays.push(delay),
            Err(()) => break,
        }
    }
    (delays, streams)
}
