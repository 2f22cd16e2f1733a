//! Times the tables of some endgames, each built from nothing: the median of five builds.
#![allow(clippy::disallowed_methods)]

use std::error::Error;
use std::time::Instant;

use sutja_reading::read_board;
use sutja_twenty48_engine::Endgame;

const BOARDS: [&str; 5] = [
    "8192 2048 512 0/4096 1024 256 0/128 64 4 2/2 2 2 2",
    "16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2",
    "16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2",
    "32768 16384 8192 0/4096 2048 1024 0/512 256 4 2/2 2 2 2",
    "16384 8192 4096 2048/0 256 512 1024/2 2 0 0/0 0 0 0",
];

fn main() -> Result<(), Box<dyn Error>> {
    for text in BOARDS {
        let board = read_board(text)?;
        let mut times = [(); 5].map(|()| {
            let start = Instant::now();
            assert!(matches!(Endgame::of(&board), Some(Endgame::Exact(_))));
            start.elapsed()
        });
        times.sort();
        println!("{text}: {:.2?}", times[2]);
    }
    Ok(())
}
