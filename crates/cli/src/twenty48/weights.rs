use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use sutja_twenty48::Board;
use sutja_twenty48_engine::{Coach, Engine, Goal, MAX_NETWORK_BYTES, Network, WEIGHTS};

use crate::input::refuse;
use crate::output::Failure;

#[derive(clap::Args)]
pub struct Weights {
    /// A network from `sutja 2048 train` [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl Weights {
    pub fn read(&self) -> Result<Network, Failure> {
        let Some(path) = &self.weights else {
            return built_in();
        };
        // One byte past the limit shows that it is passed, however much more there is.
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| {
                file.take(MAX_NETWORK_BYTES as u64 + 1)
                    .read_to_end(&mut bytes)
            })
            .map_err(|error| refuse(path, error))?;
        Network::read(&bytes).map_err(|error| refuse(path, error))
    }
}

fn built_in() -> Result<Network, Failure> {
    Network::read(WEIGHTS).map_err(|error| Failure::Other(error.to_string()))
}

/// A coach for games as far as `furthest`. Its verdicts never depend on `--weights`.
pub fn coach_for(furthest: &Board) -> Result<Coach, Failure> {
    Ok(match Goal::of(furthest) {
        Some(_) => Coach::default(),
        None => Coach::with_engine(Engine::new(built_in()?)),
    })
}
