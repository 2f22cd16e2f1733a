//! Whole games, by the rules crate and its dice.

use crc32fast::Hasher;
use sutja_kit::{Deal, Dice, Game};
use sutja_twenty48::{Board, Direction, Setup, Twenty48};

use crate::engine::Engine;

/// A careless player makes one move in this many at random.
const CARELESS_ONE_IN: u32 = 12;

/// A game that was played to its end.
pub struct Played {
    pub moves: Vec<Direction>,
    /// The board before each move, and the last board.
    pub boards: Vec<Board>,
    pub score: u64,
}

impl Played {
    fn new(dice: Dice, mut choose: impl FnMut(&Board) -> Option<Direction>) -> Self {
        let mut game = Twenty48::start(&Setup::default(), dice);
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

    /// Each move, between the board before it and the board after its new tile.
    pub fn turns(&self) -> impl Iterator<Item = (&Board, Direction, &Board)> {
        let turns = self.boards.windows(2).zip(&self.moves);
        turns.map(|(boards, &played)| (&boards[0], played, &boards[1]))
    }
}

impl Engine {
    /// Plays a game with [`Self::choose`].
    pub fn play(&mut self, dice: Dice, depth: u8) -> Played {
        Played::new(dice, |board| self.choose(board, depth))
    }

    /// Plays a game at depth 1 with random moves mixed in, as material for reviews.
    pub fn play_carelessly(&mut self, dice: Dice) -> Played {
        // No game is long enough to use this roll for a tile.
        let mut whims = dice.roll(u64::MAX);
        Played::new(dice, |board| {
            let advice = self.advise(board, 1);
            if whims.below(CARELESS_ONE_IN) != 0 {
                return advice.best;
            }
            let choices = advice.moves().count().max(1) as u32;
            let chosen = advice.moves().nth(whims.below(choices) as usize);
            chosen.map(|(direction, _)| direction)
        })
    }

    /// A checksum of the advice, choices and judgements at the last `moves` of one fixed game. It
    /// is the same on every device, and changes with the network, the search or the review.
    pub fn fingerprint(&mut self, moves: usize) -> u32 {
        let Ok(seed) = "fingerprint".parse() else {
            unreachable!("the seed is short and not blank")
        };
        let game = self.play_carelessly(Deal::Chosen(seed).dice());
        let mut checksum = Hasher::new();
        let skipped = game.moves.len().saturating_sub(moves);
        for (before, played, after) in game.turns().skip(skipped) {
            let answers = (
                self.advise(before, 3),
                self.choose(before, 4),
                self.judge(before, played, after),
            );
            checksum.update(&borsh::to_vec(&answers).unwrap_or_default());
        }
        checksum.finalize()
    }
}
