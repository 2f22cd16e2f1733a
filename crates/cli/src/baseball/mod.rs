//! `sutja baseball`: the solver's commands.

mod game;
mod hint;
mod record;
mod review;
mod rows;
mod solve;
mod steps;
mod watch;

use crate::output::{Failure, Format};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Compute the optimal strategy from nothing
    Solve(solve::Arguments),
    /// Give the best next guess in a position
    Hint(hint::Arguments),
}

pub fn run(command: &Command, format: Format) -> Result<(), Failure> {
    match command {
        Command::Solve(arguments) => solve::run(arguments, format),
        Command::Hint(arguments) => hint::run(arguments, format),
    }
}
