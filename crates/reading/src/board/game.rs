//! Reading a game that was played elsewhere, from its boards.

use std::{error, fmt, mem};

use sutja_twenty48::{Board, Direction};

use super::cells::{read_cell, words};
use super::{BoardError, CELLS, plain, read_board};

/// About 50 boards.
const BYTES_IN_A_SLICE: usize = 2000;

type Move = (Board, Direction, Board);

/// Why a text is no game. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameError {
    Unreadable(usize, BoardError),
    /// No move and new tile lead from the board on the line `from` to the one on the line `to`.
    NoMove {
        from: usize,
        to: usize,
    },
    NoBoards,
    OneBoard,
}

/// Each move of a game with a board on each line, between the boards before it and after its new tile.
///
/// A title, blank lines and repeated boards are passed over. Where two moves lead to the same board,
/// it takes the first of `Direction::ALL`.
pub fn read_game(text: &str) -> Result<Vec<Move>, GameError> {
    let mut reader = GameReader::new(text);
    loop {
        if let Some(moves) = reader.read_on()? {
            return Ok(moves);
        }
    }
}

/// [`read_game`] a slice at a time, so that a page can draw in between.
#[derive(Default)]
pub struct GameReader<'a> {
    unread: &'a str,
    line: usize,
    /// The last board, with its line.
    latest: Option<(usize, Board)>,
    moves: Vec<Move>,
}

impl<'a> GameReader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            unread: text,
            ..Self::default()
        }
    }

    /// The moves, once the text is at its end.
    pub fn read_on(&mut self) -> Result<Option<Vec<Move>>, GameError> {
        let left = self.unread.len().saturating_sub(BYTES_IN_A_SLICE);
        while self.unread.len() > left {
            let end = self.unread.find(['\n', '\r']).unwrap_or(self.unread.len());
            let (line, rest) = self.unread.split_at(end);
            self.unread = rest
                .strip_prefix("\r\n")
                .or(rest.get(1..))
                .unwrap_or_default();
            self.read_line(line)?;
        }
        match self.latest {
            _ if !self.unread.is_empty() => Ok(None),
            None => Err(GameError::NoBoards),
            Some(_) if self.moves.is_empty() => Err(GameError::OneBoard),
            Some(_) => Ok(Some(mem::take(&mut self.moves))),
        }
    }

    fn read_line(&mut self, line: &str) -> Result<(), GameError> {
        self.line += 1;
        let to = self.line;
        let after = match read_board(line) {
            Ok(board) if board.highest().is_some() => board,
            Err(error) if !is_caption(line, self.latest.is_none()) => {
                return Err(GameError::Unreadable(to, error));
            }
            _ => return Ok(()),
        };
        if let Some((from, before)) = self.latest.replace((to, after))
            && before != after
        {
            let played = Direction::ALL
                .into_iter()
                .find(|&way| leads_to(&before, way, &after));
            self.moves
                .push((before, played.ok_or(GameError::NoMove { from, to })?, after));
        }
        Ok(())
    }
}

/// A blank line, or above the first board a title. One that is mostly cells is a board with a slip in it.
fn is_caption(line: &str, is_above: bool) -> bool {
    let line = plain(line);
    let words = words(&line);
    let cells = words.iter().filter(|word| read_cell(word).is_ok()).count();
    words.is_empty() || is_above && cells < words.len() && cells < CELLS / 2
}

fn leads_to(before: &Board, direction: Direction, after: &Board) -> bool {
    before.slid(direction).is_some_and(|slid| {
        let mut changes = slid.cells().iter().zip(after.cells()).filter(|(was, is)| was != is);
        matches!((changes.next(), changes.next()), (Some((None, Some(new))), None) if new.value() <= 4)
    })
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(line, error) => write!(f, "line {line}: {error}"),
            Self::NoMove { from, to } => {
                write!(
                    f,
                    "line {to}: no move and new tile lead to this board from the one on line {from}"
                )
            }
            Self::NoBoards | Self::OneBoard => f.write_str(
                "there is no move to review: it takes two boards, each on a line of its own",
            ),
        }
    }
}

impl error::Error for GameError {}
