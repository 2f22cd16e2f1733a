//! `sutja 2048`.

mod bench;
mod board;
mod hint;
mod record;
pub mod review;
mod train;
mod weights;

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
