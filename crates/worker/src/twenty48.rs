use borsh::{BorshDeserialize, BorshSerialize};
use sutja_kit::Game;
use sutja_twenty48::{Board, Direction, Twenty48};
use sutja_twenty48_engine::{Advice, Engine, HINT_DEPTH, Judgement, Move, Network, QUICK_DEPTH};

use crate::{Question, try_reply};

/// How the four directions compare.
#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Advise(pub Board);

#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct ReviewMoves(pub Vec<Move>);

/// The engine's move, for autoplay.
#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct ChooseMove {
    pub board: Board,
    pub is_hurried: bool,
}

/// A moment's work on the endgame tables for a board. The other questions use only finished ones.
/// The answer is how many percent of a table are built, unless nothing is left to do.
#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct PrepareTables(pub Board);

questions! { Twenty48;
    0: Advise => Advice;
    1: ReviewMoves => Vec<Judgement>;
    2: ChooseMove => Option<Direction>;
    3: PrepareTables => Option<u8>;
}

/// What the coach and the engine give natively. It changes with their weights, searches and verdicts.
pub const FINGERPRINT: [u32; 2] = [3_750_167_761, 3_398_915_648];

#[derive(Default)]
pub struct Coach(sutja_twenty48_engine::Coach);

impl Coach {
    /// Gives it the engine, if the bytes are a sound network.
    pub fn load(&mut self, network: &[u8]) -> bool {
        self.0.engine = Network::read(network)
            .ok()
            .map(|network| Engine::new(network).never_waiting());
        self.0.engine.is_some()
    }

    /// Of few moves, since every start waits for it. The engine's follows once that is loaded.
    pub fn fingerprint(&mut self) -> Vec<u32> {
        let engine = self.0.engine.as_mut().map(|engine| engine.fingerprint(12));
        [self.0.fingerprint(12)].into_iter().chain(engine).collect()
    }

    /// `None` for a question that needs the engine before it is loaded, and for bytes that are none.
    pub fn answer(&mut self, question: &[u8]) -> Option<Vec<u8>> {
        let (tag, body) = question.split_first()?;
        match *tag {
            Advise::TAG => try_reply(body, |Advise(board)| self.0.advise(&board)),
            ReviewMoves::TAG => try_reply(body, |ReviewMoves(moves)| {
                moves.iter().map(|turn| self.0.judge(turn)).collect()
            }),
            ChooseMove::TAG => try_reply(body, |ChooseMove { board, is_hurried }| {
                let depth = if is_hurried { QUICK_DEPTH } else { HINT_DEPTH };
                Some(self.0.engine.as_mut()?.values(&board, depth).best())
            }),
            PrepareTables::TAG => try_reply(body, |PrepareTables(board)| {
                let share = self.0.engine.as_mut()?.prepare(&board);
                Some(share.map(|share| (100.0 * share) as u8))
            }),
            _ => None,
        }
    }
}
