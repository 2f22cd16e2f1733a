//! Whole games, by the rules crate and its dice.

use borsh::BorshSerialize;
use sutja_kit::{Deal, Dice, Game};
use sutja_twenty48::{Board, Direction, Setup, Twenty48};

use crate::coach::Coach;
use crate::engine::Engine;
use crate::review::Move;

/// A careless player makes one move in this many at random.
const CARELESS_ONE_IN: u32 = 12;

/// A game that was played.
pub struct Played {
    pub moves: Vec<Direction>,
    /// The board before each move, and the last board.
    pub boards: Vec<Board>,
    pub score: u64,
}

impl Played {
    pub(crate) fn new(dice: Dice, choose: impl FnMut(&Board) -> Option<Direction>) -> Self {
        Self::continuing(Twenty48::start(&Setup::default(), dice), choose)
    }

    /// Until `choose` has no move.
    pub fn continuing(
        mut game: Twenty48,
        mut choose: impl FnMut(&Board) -> Option<Direction>,
    ) -> Self {
        let mut moves = Vec::new();
        let mut boards = vec![*game.board()];
        while let Some(direction) = choose(game.board())
            && game.play(direction).is_ok()
        {
            moves.push(direction);
            boards.push(*game.board());
        }
        Self {
            moves,
            boards,
            score: game.score(),
        }
    }

    /// With random moves mixed in.
    fn carelessly(dice: Dice, mut choose: impl FnMut(&Board) -> Option<Direction>) -> Self {
        // No game is long enough to use this roll for a tile.
        let mut whims = dice.roll(u64::MAX);
        Self::new(dice, |board| {
            if whims.below(CARELESS_ONE_IN) != 0 {
                return choose(board);
            }
            let mut legal = Direction::ALL
                .into_iter()
                .filter(|&way| board.slid(way).is_some());
            let choices = legal.clone().count().max(1) as u32;
            legal.nth(whims.below(choices) as usize)
        })
    }

    /// Each move, between the board before it and the board after its new tile.
    pub fn turns(&self) -> impl Iterator<Item = Move> {
        let turns = self.boards.windows(2).zip(&self.moves);
        turns.map(|(boards, &played)| (boards[0], played, boards[1]))
    }
}

impl Engine {
    /// Plays a game by the best of [`Self::values`].
    pub fn play(&mut self, dice: Dice, depth: u8) -> Played {
        Played::new(dice, |board| self.values(board, depth).best())
    }

    /// Plays a game at depth 1 with random moves mixed in, as material for reviews.
    pub fn play_carelessly(&mut self, dice: Dice) -> Played {
        Played::carelessly(dice, |board| self.values(board, 1).best())
    }

    /// A checksum of the values at the last `moves` of one fixed game. It is the same on
    /// every device, and changes with the network or the search.
    pub fn fingerprint(&mut self, moves: usize) -> u32 {
        let game = self.play_carelessly(fixed_dice());
        let last = game.boards.iter().rev().take(moves);
        checksum(last.map(|board| self.values(board, 3).0))
    }
}

impl Coach {
    /// The same for the judgements, which change with the model too.
    pub fn fingerprint(&mut self, moves: usize) -> u32 {
        let first_legal = |board: &Board| {
            Direction::ALL
                .into_iter()
                .find(|&way| board.slid(way).is_some())
        };
        let game = Played::carelessly(fixed_dice(), first_legal);
        let last = game.turns().skip(game.moves.len().saturating_sub(moves));
        checksum(last.map(|turn| self.judge(&turn)))
    }
}

fn fixed_dice() -> Dice {
    Deal::Chosen(2048.into()).dice()
}

fn checksum(answers: impl Iterator<Item = impl BorshSerialize>) -> u32 {
    crc32fast::hash(&borsh::to_vec(&answers.collect::<Vec<_>>()).unwrap_or_default())
}
