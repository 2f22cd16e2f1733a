use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Map, Value, json};
use sutja_baseball_engine::{Method, Strategy, Tree};

use super::game::{self, Game};
use super::watch::Watch;
use crate::output::{Failure, Format};
use crate::threads::Threads;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: game::Arguments,
    #[command(flatten)]
    threads: Threads,
    /// Also print what to guess after each result
    #[arg(long)]
    tree: bool,
    /// Where to save what is proved, and to resume from. Unless one is named, only the longest
    /// solves keep one, such as 5-of-1-9.checkpoint
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// After so long, give the best strategy found and the proved lower bound
    #[arg(long, value_name = "N")]
    minutes: Option<u32>,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    let game = Game::new(&arguments.game)?;
    let method = Method {
        threads: arguments.threads.count(),
        ..Method::default()
    };
    let watch = Watch::new(&game, arguments.checkpoint.clone(), arguments.minutes)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let Strategy {
        secrets,
        total,
        floor,
        tree,
    } = runtime.block_on(solve_until_stopped(&game, method, &watch))?;

    let mut text = format!(
        "{}: {secrets} secrets\nGuesses: {:.3} on average, {total} in total, {} at worst\nFirst guess: {}",
        game.name(),
        f64::from(total) / f64::from(secrets),
        tree.worst(),
        tree.guess,
    );
    let mut fields = json!({ "secrets": secrets, "total": total, "worst": tree.worst() });
    if floor < total {
        text += &format!(
            "\nThis is the best strategy found, and may not be optimal. None totals less than {floor}."
        );
        fields["lower_bound"] = floor.into();
    }
    if arguments.tree {
        outline(&tree, 1, &mut text);
        fields["tree"] = to_json(&tree);
    }
    format.print(&text, &fields)
}

async fn solve_until_stopped(
    game: &Game,
    method: Method,
    watch: &Watch,
) -> Result<Strategy, Failure> {
    let pool = game.pool;
    let progress = Arc::clone(&watch.progress);
    let mut search = tokio::task::spawn_blocking(move || Strategy::solve(pool, method, &progress));
    let ended = tokio::select! {
        // In this order, Ctrl-C is caught before the warning offers it.
        biased;
        Ok(()) = tokio::signal::ctrl_c() => {
            watch.progress.stop();
            search.await
        }
        ended = &mut search => ended,
        never = watch.follow() => match never {},
    };
    let farewell = watch.finish();
    ended
        .map_err(io::Error::from)?
        .ok_or(Failure::Other(farewell))
}

/// A line for each result and the guess that follows it, indented by turn.
fn outline(tree: &Tree, depth: usize, text: &mut String) {
    for (clue, next) in &tree.next {
        *text += &format!("\n{}{clue} {}", "  ".repeat(depth), next.guess);
        outline(next, depth + 1, text);
    }
}

fn to_json(tree: &Tree) -> Value {
    let next = tree
        .next
        .iter()
        .map(|(clue, next)| (clue.to_string(), to_json(next)));
    json!({ "guess": tree.guess.to_string(), "next": next.collect::<Map<_, _>>() })
}
