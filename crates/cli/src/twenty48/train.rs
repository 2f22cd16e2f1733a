use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::json;
use sutja_twenty48_engine::train::{Plan, Trainer};

use crate::input::refuse;
use crate::output::{Failure, Format};
use crate::saving::{check_writable, replace, with_ending};
use crate::threads::Threads;

const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the network. Until then, FILE.checkpoint holds what to resume from
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many moves to learn from. A thread plays about a million a second
    #[arg(long, value_name = "N", default_value_t = Plan::SHIPPED.moves, value_parser = clap::value_parser!(u64).range(1..=Plan::MOST_MOVES))]
    moves: u64,
    /// A whole number. On one thread, the same seed and moves give the same file
    #[arg(long, value_name = "S", default_value_t = Plan::SHIPPED.seed)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    let Arguments {
        out, moves, seed, ..
    } = arguments;
    let plan = Plan {
        seed: *seed,
        moves: *moves,
    };
    let checkpoint = with_ending(out, "checkpoint");
    check_writable(out).map_err(|error| refuse(out, error))?;
    let trainer = match File::open(&checkpoint) {
        Ok(file) => Trainer::resume(plan, BufReader::new(file)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Trainer::new(plan),
        Err(error) => return Err(refuse(&checkpoint, error)),
    };
    let mut trainer = trainer.map_err(|error| match error.kind() {
        io::ErrorKind::OutOfMemory => {
            Failure::Other(format!("training needs 2 GB of memory: {error}"))
        }
        _ => refuse(&checkpoint, format!("{error}; remove it to start again")),
    })?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let is_done = runtime.block_on(async {
        tokio::select! {
            // In this order, Ctrl-C is caught from before the first round.
            biased;
            Ok(()) = tokio::signal::ctrl_c() => Ok(false),
            trained = train(&mut trainer, arguments, &checkpoint) => trained.map(|()| true),
        }
    })?;
    if !is_done {
        replace(&checkpoint, |file| trainer.save(file))?;
        let played = trainer.moves_played();
        return Err(Failure::Other(format!(
            "stopped after {played} moves; the same command goes on from there"
        )));
    }

    let network = trainer.network_file();
    replace(out, |file| file.write_all(&network))?;
    // A short training has left none.
    let _ = fs::remove_file(&checkpoint);
    let out = out.display().to_string();
    let bytes = network.len();
    let text = format!("Wrote {out}: {bytes} bytes, from {moves} moves");
    format.print(
        &text,
        &json!({ "out": out, "bytes": bytes, "moves": moves }),
    )
}

async fn train(
    trainer: &mut Trainer,
    arguments: &Arguments,
    checkpoint: &Path,
) -> Result<(), Failure> {
    let played = trainer.moves_played();
    let how = if played == 0 { "Training" } else { "Resuming" };
    let _ = writeln!(
        io::stderr(),
        "{how} with {} moves to go. Ctrl-C stops and saves it.",
        arguments.moves - played
    );
    let bar = super::progress_bar("Training", arguments.moves).with_position(played);
    bar.reset_eta();
    let mut saved = Instant::now();
    while let Some(tally) = trainer.play_round(arguments.threads.count()) {
        bar.set_position(trainer.moves_played());
        if let Some(percent) = (100 * tally.won).checked_div(tally.games) {
            bar.set_message(format!("({percent}% of games make 16384)"));
        }
        if saved.elapsed() >= BETWEEN_CHECKPOINTS {
            replace(checkpoint, |file| trainer.save(file))?;
            saved = Instant::now();
        }
        // A timer makes the runtime look for signals, which a bare yield need not.
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    Ok(())
}
