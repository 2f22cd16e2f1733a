//! The `sutja` command: arguments in, text out.

mod baseball;
mod export;
mod input;
mod output;
mod printed;
mod puzzle;
mod replay;
mod review;
mod saving;
mod serve;
mod threads;
mod twenty48;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::output::Format;

/// Number baseball and 2048 in the browser. With no command, serves the site.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Arguments,
    /// Print the result as one JSON object
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site, print its address and open it in a browser
    Serve(serve::Arguments),
    /// Write the site as static files
    Export(export::Arguments),
    /// Check a game record and show the game
    Replay(replay::Arguments),
    /// Show the coach's review of a game record
    Review(review::Arguments),
    /// Print a puzzle with its answer
    Puzzle(puzzle::Arguments),
    /// Solve number baseball, or get a hint
    #[command(subcommand)]
    Baseball(baseball::Command),
    /// Get a hint for 2048, or measure or train its engine
    #[command(subcommand, name = "2048")]
    Twenty48(twenty48::Command),
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if arguments.command.is_some() && arguments.serve != Arguments::parse_from(["sutja"]).serve {
        return output::Failure::Refused("a command's options go after its name".into()).report();
    }
    let format = if arguments.json {
        Format::Json
    } else {
        Format::Text
    };
    let done = match arguments.command.unwrap_or(Command::Serve(arguments.serve)) {
        Command::Serve(arguments) => serve::run(&arguments, format),
        Command::Export(arguments) => export::run(&arguments, format),
        Command::Replay(arguments) => replay::run(&arguments, format),
        Command::Review(arguments) => review::run(&arguments, format),
        Command::Puzzle(arguments) => puzzle::run(&arguments, format),
        Command::Baseball(command) => baseball::run(&command, format),
        Command::Twenty48(command) => twenty48::run(&command, format),
    };
    done.map_or_else(output::Failure::report, |()| ExitCode::SUCCESS)
}
