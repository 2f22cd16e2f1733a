use borsh::{BorshDeserialize, BorshSerialize};
use sutja_kit::Game;
use sutja_twenty48::{Board, Twenty48};
use sutja_twenty48_engine::{Advice, Engine, HINT_DEPTH, Judgement, Move, Network, QUICK_DEPTH};

use crate::{Question, reply};

/// How the four directions compare.
#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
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

#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct ReviewMoves(pub Vec<Move>);

questions! { Twenty48;
    0: Advise => Advice;
    1: ReviewMoves => Vec<Judgement>;
}

/// What the engine gives natively. It changes with the network, the search or the review.
pub const FINGERPRINT: u32 = 2_871_777_940;

pub struct Coach(Engine);

impl Coach {
    /// `None` for bytes that are no sound network.
    pub fn new(network: &[u8]) -> Option<Self> {
        Network::read(network).ok().map(Engine::new).map(Self)
    }

    /// Of few moves, since every start waits for it.
    pub fn fingerprint(&mut self) -> u32 {
        self.0.fingerprint(12)
    }

    /// `None` for bytes that are no question.
    pub fn answer(&mut self, question: &[u8]) -> Option<Vec<u8>> {
        let (tag, body) = question.split_first()?;
        match *tag {
            Advise::TAG => reply(body, |Advise { board, is_thorough }| {
                self.0
                    .advise(&board, if is_thorough { HINT_DEPTH } else { QUICK_DEPTH })
            }),
            ReviewMoves::TAG => reply(body, |ReviewMoves(moves)| {
                moves
                    .iter()
                    .map(|(before, played, after)| self.0.judge(before, *played, after))
                    .collect()
            }),
            _ => None,
        }
    }
}
