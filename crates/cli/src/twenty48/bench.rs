use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use serde_json::{Map, json};
use sutja_kit::text::{number, squeeze};
use sutja_kit::{Deal, Dice, Game, Seed, Setup as _};
use sutja_twenty48::{Board, Direction, Setup, Tile, Twenty48};
use sutja_twenty48_engine::{Engine, Estimate, Network, Played};

use super::weights::Weights;
use crate::output::{Failure, Format};
use crate::threads::Threads;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many games to play, 1 to 1000000
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// How many moves to look ahead, 1 to 6
    #[arg(long, value_name = "D", default_value_t = 3, value_parser = super::depths())]
    depth: u8,
    /// Any text. The games have the seeds S-1, S-2 and so on
    #[arg(
        long,
        value_name = "S",
        default_value = "bench",
        allow_negative_numbers = true
    )]
    seed: Seed,
    /// Start every game on this board, written as for hint
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true)]
    from: Option<String>,
    /// The rest of a board that was not put in quotes.
    #[arg(hide = true, requires = "from")]
    rest: Vec<String>,
    /// End a game once it has this tile
    #[arg(long, value_name = "TILE", value_parser = read_tile)]
    until: Option<Tile>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    weights: Weights,
}

struct Ending {
    score: u64,
    moves: u64,
    highest: u64,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    let from = arguments
        .from
        .as_ref()
        .map(|first| super::board::read(first, &arguments.rest));
    let from = from.transpose()?;
    let setup = from.as_ref().map_or(Ok(Setup::default()), setup_from)?;
    let highest = from.and_then(|board| board.highest());
    if let Some(tile) = arguments.until.filter(|&tile| Some(tile) <= highest) {
        return Err(Failure::Refused(format!(
            "--until {tile}: the board already has a tile as large"
        )));
    }
    let deal = |number| match format!("{}-{number}", arguments.seed.as_str()).parse() {
        Ok(seed) => Ok(Deal::Chosen(seed).dice()),
        Err(error) => Err(Failure::Refused(format!(
            "with a game's number added, {error}"
        ))),
    };
    let games = (1..=arguments.games)
        .map(deal)
        .collect::<Result<Vec<_>, _>>()?;
    let network = Arc::new(arguments.weights.read()?);
    let start = Instant::now();
    let mut endings = play(&setup, &games, &network, arguments);
    let seconds = start.elapsed().as_secs_f64();
    // Floating-point sums would otherwise depend on which thread played which game.
    endings.sort_by_key(|ending| (ending.score, ending.highest));

    let moves: u64 = endings.iter().map(|ending| ending.moves).sum();
    let speed = moves as f64 / seconds;
    let score = Estimate::of(endings.iter().map(|ending| ending.score as f64));
    let mut text = format!(
        "Games: {} at depth {}\nMean score: {score:.0}\nMoves: {moves}, {speed:.0} a second",
        endings.len(),
        arguments.depth,
    );
    let mut reached = Map::new();
    let mut reached_errors = Map::new();
    for tile in tiles_to_report(&endings, highest, arguments.until) {
        let has_reached = |ending: &Ending| f64::from(ending.highest >= tile);
        let share = Estimate::of(endings.iter().map(has_reached));
        let percent = Estimate::of(endings.iter().map(|ending| 100.0 * has_reached(ending)));
        text += &format!("\nReached {tile}: {percent:.1}%");
        reached.insert(tile.to_string(), json!(share.mean));
        reached_errors.insert(tile.to_string(), json!(share.error));
    }
    let fields = json!({
        "games": endings.len(),
        "mean_score": score.mean,
        "mean_score_error": score.error,
        "moves": moves,
        "moves_per_second": speed,
        "reached": reached,
        "reached_error": reached_errors,
    });
    format.print(&text, &fields)
}

fn read_tile(text: &str) -> Result<Tile, &'static str> {
    let tile = number(&squeeze(text)).and_then(Tile::new);
    tile.ok_or("expected a tile, such as 16384")
}

fn setup_from(board: &Board) -> Result<Setup, Failure> {
    if Direction::ALL.iter().all(|&way| board.slid(way).is_none()) {
        return Err(Failure::Refused(
            "--from: no tile can move on this board".into(),
        ));
    }
    let mut setup = Setup::default();
    let set = setup.set("position", &board.to_string());
    set.map_err(|error| Failure::Refused(format!("--from: {error}")))?;
    Ok(setup)
}

fn play(
    setup: &Setup,
    games: &[Dice],
    network: &Arc<Network>,
    arguments: &Arguments,
) -> Vec<Ending> {
    let bar = super::progress_bar("Playing", games.len() as u64);
    let next = AtomicUsize::new(0);
    let play_some = || {
        let mut engine = Engine::new(Arc::clone(network));
        let mut endings = Vec::new();
        while let Some(&dice) = games.get(next.fetch_add(1, Ordering::Relaxed)) {
            let game = Played::continuing(Twenty48::start(setup, dice), |board| {
                if arguments
                    .until
                    .is_some_and(|tile| board.highest() >= Some(tile))
                {
                    return None;
                }
                engine.values(board, arguments.depth).best()
            });
            let highest = game.boards.last().and_then(|board| board.highest());
            endings.push(Ending {
                score: game.score,
                moves: game.moves.len() as u64,
                highest: highest.map_or(0, Tile::value),
            });
            bar.inc(1);
        }
        endings
    };
    let count = arguments.threads.count().get().min(games.len());
    thread::scope(|scope| {
        // If the system has no thread to spare, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, play_some).ok();
        let threads: Vec<_> = (1..count).filter_map(spawn).collect();
        let own = play_some();
        let endings = threads
            .into_iter()
            .map(|thread| thread.join().expect("games do not panic"));
        endings.flatten().chain(own).collect()
    })
}

/// From 2048 to 32768, and further either way if a game ended there or began just short of it.
fn tiles_to_report(
    endings: &[Ending],
    first: Option<Tile>,
    until: Option<Tile>,
) -> impl Iterator<Item = u64> {
    let highest = endings.iter().map(|ending| ending.highest);
    let least = highest.clone().fold(2048, u64::min);
    let next = first.map(|tile| 2 * tile.value());
    let most = until.map_or(highest.chain(next).fold(32768, u64::max), Tile::value);
    (least.ilog2()..=most.ilog2()).map(|exponent| 1 << exponent)
}
