//! Trains the coach's model, and prints its file.
//!
//! `cargo run --release -p sutja-twenty48-engine --features train --example model > FILE`

use std::io::{self, Write};

use sutja_twenty48_engine::train::model::{SHIPPED_MOVES, SHIPPED_SEED, train};

fn main() -> io::Result<()> {
    io::stdout().write_all(&train(SHIPPED_SEED, SHIPPED_MOVES))
}
