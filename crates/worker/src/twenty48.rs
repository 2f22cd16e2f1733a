use borsh::{BorshDeserialize, BorshSerialize};
use sutja_archive::Kind;
use sutja_kit::{Game, Record};
use sutja_twenty48::{Board, Direction, Twenty48};
use sutja_twenty48_engine::{Advice, Engine, HINT_DEPTH, Judgement, Network, QUICK_DEPTH};

use crate::{Question, reply};

/// How the four directions compare.
#[derive(BorshSerialize, BorshDeserialize)]
pub struct Advise {
    board: Board,
    is_thorough: bool,
}

impl Advise {
    pub fn thorough(board: Board) -> Self {
        Self {
            board,
            is_thorough: true,
        }
    }

    pub fn quick(board: Board) -> Self {
        Self {
            board,
            is_thorough: false,
        }
    }
}

/// The board before a move, its direction, and the board after its new tile.
pub type Move = (Board, Direction, Board);

/// A game's moves after the first `skipped`.
pub fn moves_from(record: &Record<Twenty48>, skipped: usize) -> impl Iterator<Item = Move> {
    let mut game = record.game_after(skipped);
    record
        .moves()
        .iter()
        .skip(skipped)
        .filter_map(move |played| {
            let before = *game.board();
            game.play(*played)
                .ok()
                .map(|_| (before, *played, *game.board()))
        })
}

#[derive(BorshSerialize, BorshDeserialize)]
pub struct Judge(pub Vec<Move>);

/// Lets a test see that the browser's engine is the native one.
#[derive(BorshSerialize, BorshDeserialize)]
pub struct Fingerprint;

questions! { Kind::Twenty48;
    0: Advise => Advice;
    1: Judge => Vec<Judgement>;
    2: Fingerprint => u32;
}

pub struct Coach(Engine);

impl Coach {
    /// `None` for bytes that are no sound network.
    pub fn new(network: &[u8]) -> Option<Self> {
        Network::read(network).ok().map(Engine::new).map(Self)
    }

    /// `None` for bytes that are no question.
    pub fn answer(&mut self, question: &[u8]) -> Option<Vec<u8>> {
        let (tag, body) = question.split_first()?;
        match *tag {
            Advise::TAG => reply(body, |Advise { board, is_thorough }| {
                self.0
                    .advise(&board, if is_thorough { HINT_DEPTH } else { QUICK_DEPTH })
            }),
            Judge::TAG => reply(body, |Judge(moves)| {
                moves
                    .iter()
                    .map(|(before, played, after)| self.0.judge(before, *played, after))
                    .collect()
            }),
            Fingerprint::TAG => reply(body, |Fingerprint| self.0.fingerprint()),
            _ => None,
        }
    }
}
