//! How soon every screen of a room has a change under load, on each database. `docs/benchmarks.md` has the method.
#![allow(clippy::unwrap_used, dead_code)]

#[path = "../tests/referee/client.rs"]
mod client;
#[path = "../tests/referee/rig.rs"]
mod rig;
#[path = "../tests/referee/room_client.rs"]
mod room_client;

use std::collections::HashMap;
use std::env;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use serde_json::json;
use sutja_together::room::View;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until, timeout_at};

use self::client::{Client, Events, miss};
use self::rig::{Database, Server};
use self::room_client::{Room, legal_moves};

const SECONDS: usize = 30;
const TARGET: Duration = Duration::from_millis(500);
/// For how long after the last call the screens are still read.
const STRAGGLING: Duration = Duration::from_secs(5);
const CLASS: usize = 30;
const LARGE_ROOM: usize = 200;
const MOVES_IN_A_BATCH: usize = 5;
/// In percent of a game's load. The run on a database ends where it misses the target.
const LOADS: [usize; 7] = [10, 100, 150, 200, 300, 400, 600];
/// Past this many players, an instance needs more than its default of connections.
const MOST_BY_DEFAULT: usize = 4800;

#[derive(Clone, Copy)]
struct Load {
    game: &'static str,
    classes: usize,
    seconds_between_calls: usize,
}

const GAMES: [Load; 2] = [
    Load {
        game: "baseball",
        classes: 100,
        seconds_between_calls: 5,
    },
    Load {
        game: "2048",
        classes: 30,
        seconds_between_calls: 1,
    },
];

/// A room with its players' clients and tokens, and for each instance its big screen and its phones.
struct Seated {
    room: Room,
    players: Vec<(Client, String)>,
    screens: Vec<(Events, Vec<Events>)>,
    moves: String,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    // As in `-- PostgreSQL 2048 100`, words pick the rows whose cells they are.
    let picked: Vec<String> = env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    println!(
        "| Database | Game | Load, % | Players | Calls a second | Median | 99th percentile | Failed | Peak memory |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for (name, open) in [
        ("SQLite", Database::sqlite as fn() -> _),
        ("PostgreSQL", Database::postgres),
    ] {
        for load in GAMES {
            for percent in LOADS {
                let cells = [name.into(), load.game.into(), percent.to_string()];
                if picked.iter().all(|word| cells.contains(word))
                    && !run(open(), &cells.join(" | "), load, percent).await
                {
                    break;
                }
            }
        }
    }
}

/// Prints a row, and returns whether it meets the target.
async fn run(database: Database, title: &str, load: Load, percent: usize) -> bool {
    let mut sizes = vec![CLASS; load.classes * percent / 100];
    sizes.push(LARGE_ROOM * percent.min(100) / 100);
    let players: usize = sizes.iter().sum();
    if rlimit::increase_nofile_limit(u64::MAX).unwrap() < 2 * players as u64 + 1000 {
        println!("| {title} | {players} | needs a higher limit on open files |");
        return false;
    }
    let mut flags = vec!["--trust-proxy"];
    if players > MOST_BY_DEFAULT {
        flags.extend(["--max-connections", "100000"]);
    }
    let (servers, _) = database.serve_two(&flags);
    let rooms = sizes
        .iter()
        .enumerate()
        .map(|(number, size)| seat(&servers, load, number, *size));
    let rooms: Vec<Seated> = stream::iter(rooms).buffered(8).collect().await;

    let start = Instant::now() + Duration::from_secs(2);
    let plays = rooms
        .into_iter()
        .enumerate()
        .map(|(number, room)| play(room, load, number, start));
    let mut delays = join_all(plays).await.concat();
    delays.sort();
    let percentile = |rank: usize| {
        delays
            .get(delays.len() * rank / 100)
            .copied()
            .unwrap_or(Duration::MAX)
    };
    let rate = players / load.seconds_between_calls;
    let failed = players * (SECONDS / load.seconds_between_calls) - delays.len();
    let megabytes: u64 = servers.iter().map(Server::peak_megabytes).sum();
    println!(
        "| {title} | {players} | {rate} | {:.0?} | {:.0?} | {failed} | {megabytes} MB |",
        percentile(50),
        percentile(99)
    );
    percentile(99) <= TARGET && failed == 0
}

async fn seat(servers: &[Server], load: Load, number: usize, size: usize) -> Seated {
    let address = format!("10.0.{}.{}", number / 256, number % 256);
    // A client for each player, so that each has connections of its own.
    let client = |player: usize| {
        Client::behind_proxy(&servers[player % servers.len()].client.root, &address)
    };
    let (rules, secret) = match load.game {
        "baseball" => (json!({ "outs": "off" }), json!("9876")),
        // On a smaller board, the players' blind moves may end a game too soon.
        _ => (json!({ "size": 6 }), json!(null)),
    };
    let room = Room::make(
        &client(0),
        json!({ "game": load.game, "rules": rules, "seconds": 3600 }),
    )
    .await;
    let mut screens = Vec::new();
    for instance in 0..servers.len() {
        screens.push((
            room.events_for(&client(instance), &room.host).await,
            Vec::new(),
        ));
    }
    let mut players = Vec::new();
    for player in 0..size {
        let client = client(player);
        let token = room.join(&client, "").await;
        screens[player % servers.len()]
            .1
            .push(room.events_for(&client, &token).await);
        players.push((client, token));
    }
    room.direct(
        &client(0),
        "rounds",
        json!({ "round": 1, "secret": secret }),
    )
    .await;
    let (_, view) = client(0).get(&room.path, None).await;
    let has_moves = !view["seed"].is_null();
    let moves = if has_moves {
        legal_moves(&view, SECONDS * MOVES_IN_A_BATCH).0
    } else {
        String::new()
    };
    Seated {
        room,
        players,
        screens,
        moves,
    }
}

/// For each call that reached every screen: how long after it was due the last of them had it.
async fn play(seated: Seated, load: Load, number: usize, start: Instant) -> Vec<Duration> {
    let end = start + Duration::from_secs(SECONDS as u64) + STRAGGLING;
    let watch = |(big, phones): (Events, Vec<Events>)| {
        let phones = phones
            .into_iter()
            .map(|phone| tokio::spawn(arrivals(phone, end)));
        (tokio::spawn(first_showings(big, end)), phones.collect())
    };
    let watchers: Vec<(_, Vec<JoinHandle<_>>)> = seated.screens.into_iter().map(watch).collect();
    let callers = seated
        .players
        .into_iter()
        .enumerate()
        .map(|(seat, (client, token))| {
            let room = seated.room.clone();
            let moves = seated.moves.clone();
            let period = Duration::from_secs(load.seconds_between_calls as u64);
            // By the golden ratio, which spreads the players over a period.
            let first = start
                + period.mul_f64(((number * LARGE_ROOM + seat) as f64 * 0.618_033_99).fract());
            tokio::spawn(async move {
                let mut calls = Vec::new();
                for call in 0..SECONDS / load.seconds_between_calls {
                    let due = first + period * call as u32;
                    sleep_until(due).await;
                    let from = call * MOVES_IN_A_BATCH;
                    let (count, (status, _)) = match moves.get(from..from + MOVES_IN_A_BATCH) {
                        Some(batch) => (
                            from + batch.len(),
                            room.slide(&client, &token, from, batch).await,
                        ),
                        None => (
                            call + 1,
                            room.guess(&client, &token, call + 1, &miss(call + 1)).await,
                        ),
                    };
                    calls.extend((status == 200).then_some(((seat, count), due)));
                }
                calls
            })
        });
    let calls = join_all(callers).await.into_iter().flatten().flatten();

    let mut instances = Vec::new();
    for (big, phones) in watchers {
        let phones: Vec<_> = join_all(phones).await.into_iter().flatten().collect();
        instances.push((big.await.unwrap(), phones));
    }
    let delay = |(change, due): ((usize, usize), Instant)| {
        let mut last = due;
        for (showings, phones) in &instances {
            let (version, on_big_screen) = showings.get(&change)?;
            last = last.max(*on_big_screen);
            for phone in phones {
                last = last.max(
                    phone
                        .get(phone.partition_point(|(had, _)| had < version))?
                        .1,
                );
            }
        }
        Some(last - due)
    };
    calls.filter_map(delay).collect()
}

/// Each event's version, and when it came.
async fn arrivals(mut events: Events, end: Instant) -> Vec<(u32, Instant)> {
    let mut arrivals = Vec::new();
    while let Ok(Some((version, _))) = timeout_at(end, events.next_text()).await {
        arrivals.push((version, Instant::now()));
    }
    arrivals
}

/// For each seat and number of its moves: the first event that had them.
async fn first_showings(
    mut events: Events,
    end: Instant,
) -> HashMap<(usize, usize), (u32, Instant)> {
    let mut showings = HashMap::new();
    let mut counts = [0; LARGE_ROOM];
    while let Ok(Some((version, text))) = timeout_at(end, events.next_text()).await {
        let now = Instant::now();
        for line in serde_json::from_str::<View>(&text).unwrap().players {
            while counts[line.seat] < line.turns.or(line.moves).unwrap() {
                counts[line.seat] += 1;
                showings.insert((line.seat, counts[line.seat]), (version, now));
            }
        }
    }
    showings
}
