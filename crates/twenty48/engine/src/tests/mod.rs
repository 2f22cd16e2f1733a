//! The fast code beside its plain twins, which take their moves from the rules crate.

mod boards;
mod coach;
mod endgame;
mod network;
mod puzzles;
mod reasons;
mod review;
mod search;
#[cfg(feature = "train")]
mod training;
#[cfg(feature = "train")]
mod trials;

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sutja_kit::{Deal, Dice, Game, Setup as _};
use sutja_reading::read_board;
use sutja_twenty48::{Board, Direction, Origin, Setup, Size, Step, Tile, Twenty48};

use crate::{Coach, Engine, Network, WEIGHTS};

static SHIPPED: LazyLock<Arc<Network>> = LazyLock::new(|| Network::read(WEIGHTS).unwrap().into());

fn engine() -> Engine {
    Engine::new(Arc::clone(&SHIPPED))
}

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn dice(seed: impl ToString) -> Dice {
    Deal::Chosen(seed.to_string().parse().unwrap()).dice()
}

fn board(ranks: [u8; 16]) -> Board {
    let place = |board: Board, cell| board.with(cell, Tile::new(1 << ranks[cell]));
    (0..16).fold(Board::empty(Size::default()), place)
}

/// Boards with tiles up to rank `top`, crowded with small ones as real boards are.
fn ranks_up_to(top: u8) -> impl Strategy<Value = [u8; 16]> {
    prop::array::uniform16(prop_oneof![0..4_u8, 1..=top, top - 2..=top])
}

fn play(board: &Board, direction: Direction) -> Option<(Board, Step)> {
    static DICE: LazyLock<Dice> = LazyLock::new(|| dice("any"));
    let mut setup = Setup::default();
    board.highest()?;
    setup.set("position", &board.to_string()).unwrap();
    let mut game = Twenty48::start(&setup, *DICE);
    let step = game.play(direction).ok()?;
    Some((*game.board(), step))
}

/// The board after a move and before its new tile.
fn slide(board: &Board, direction: Direction) -> Option<Board> {
    let (after, step) = play(board, direction)?;
    let new = (0..16).find(|&cell| step.origin(cell) == Some(Origin::Appeared));
    Some(after.with(new.unwrap(), None))
}

/// Each board that a new tile can make of `slid`, with its chance.
fn new_tiles(slid: &Board) -> Vec<(Board, f64)> {
    let empty: Vec<_> = (0..16)
        .filter(|&cell| slid.cells()[cell].is_none())
        .collect();
    let both = |&cell| {
        [(2, 0.9), (4, 0.1)].map(|(value, chance)| {
            (
                slid.with(cell, Tile::new(value)),
                chance / empty.len() as f64,
            )
        })
    };
    empty.iter().flat_map(both).collect()
}

/// Where `cell` goes in one of the board's eight symmetries.
fn turned(cell: usize, way: usize) -> usize {
    let mirrored = cell ^ [0, 0b11, 0b1100, 0b1111][way % 4];
    if way < 4 {
        mirrored
    } else {
        mirrored % 4 * 4 + mirrored / 4
    }
}
