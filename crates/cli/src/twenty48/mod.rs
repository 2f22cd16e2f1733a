//! `sutja 2048`.

mod bench;
mod hint;
mod train;
mod weights;

use std::num::NonZeroUsize;
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use sutja_twenty48_engine::MAX_DEPTH;

use crate::output::{Failure, Format};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Give the best move on a 4×4 board
    Hint(hint::Arguments),
    /// Let the engine play seeded games, and report its scores and speed
    Bench(bench::Arguments),
    /// Train a network by self-play
    Train(train::Arguments),
}

pub fn run(command: &Command, format: Format) -> Result<(), Failure> {
    match command {
        Command::Hint(arguments) => hint::run(arguments, format),
        Command::Bench(arguments) => bench::run(arguments, format),
        Command::Train(arguments) => train::run(arguments, format),
    }
}

#[derive(clap::Args)]
struct Threads {
    /// How many threads play, 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    fn count(&self) -> NonZeroUsize {
        let chosen = self
            .threads
            .and_then(|threads| NonZeroUsize::new(threads.into()));
        chosen
            .or(thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN)
    }
}

fn depths() -> impl clap::builder::TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(1..=i64::from(MAX_DEPTH))
}

/// It shows on a terminal only.
fn progress_bar(doing: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent:>3}% {eta} left {msg}");
    let bar = ProgressBar::new(length).with_style(style.expect("the template is valid"));
    bar.with_prefix(doing)
        .with_finish(indicatif::ProgressFinish::AndClear)
}
