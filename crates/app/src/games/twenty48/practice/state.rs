use sutja_archive::progress::{Attempt, Solving};
use sutja_kit::puzzle::PuzzleId;
use sutja_kit::{Game, Grade, Setup as _};
use sutja_twenty48::{Board, Direction, Setup, Step, Twenty48};
use sutja_twenty48_engine::{Advice, Puzzle, Reply};

use super::lessons::STAGES;
use crate::games::twenty48::board::Slider;
use crate::shell::practice::state::{Drill, Trainer};
use crate::words::Word;

pub struct Exercise {
    start: Board,
    pub sought: Sought,
    pub played: Vec<Played>,
    solving: Solving,
    /// Whether a right move is pointed out.
    is_helped: bool,
    /// Counts the moves, also those that were taken back.
    pub events: usize,
    pub is_disguised: bool,
}

pub enum Sought {
    /// A line to play out against the worst tiles, with a lesson's tip.
    Line(Puzzle, Option<Word>),
    /// One move, with the coach's grades once they have come.
    Moment(Option<Advice>),
}

pub struct Played {
    pub step: Step,
    pub board: Board,
    /// `None` in a moment, which has no new tile.
    pub reply: Option<Reply>,
    status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Choosing,
    AwaitingCoach,
    Wrong,
    Right,
}

impl Exercise {
    fn new(start: Board, sought: Sought) -> Self {
        Self {
            start,
            sought,
            played: Vec::new(),
            solving: Solving::Begun,
            is_helped: false,
            events: 0,
            is_disguised: false,
        }
    }

    pub fn board(&self) -> Board {
        self.played.last().map_or(self.start, |played| played.board)
    }

    pub fn status(&self) -> Status {
        self.played
            .last()
            .map_or(Status::Choosing, |played| played.status)
    }

    /// What is left of the line.
    pub fn rest(&self) -> Option<Puzzle> {
        let Sought::Line(puzzle, _) = self.sought else {
            return None;
        };
        let moves = puzzle.moves - self.played.len() as u8;
        Some(Puzzle {
            board: self.board(),
            moves,
            ..puzzle
        })
    }

    fn play(&mut self, direction: Direction) -> Option<()> {
        if self.status() != Status::Choosing {
            return None;
        }
        let (reply, status) = match self.rest() {
            Some(rest) => {
                let reply = rest.reply(direction)?;
                let going_on = if reply.is_sure {
                    Status::Choosing
                } else {
                    Status::Wrong
                };
                (
                    Some(reply),
                    if reply.is_done {
                        Status::Right
                    } else {
                        going_on
                    },
                )
            }
            None => (None, Status::AwaitingCoach),
        };
        let tile = reply.and_then(|reply| reply.tile);
        let (board, step) = self.board().played(direction, tile)?;
        self.played.push(Played {
            step,
            board,
            reply,
            status,
        });
        self.is_helped = false;
        self.events += 1;
        self.grade();
        Some(())
    }

    /// The board on which the coach is yet to grade the moves.
    pub fn board_to_grade(&self) -> Option<Board> {
        matches!(self.sought, Sought::Moment(None)).then_some(self.start)
    }

    pub fn hear(&mut self, advice: Advice) {
        self.sought = Sought::Moment(Some(advice));
        self.grade();
    }

    fn grade(&mut self) {
        if let (Sought::Moment(Some(advice)), Some(played)) = (&self.sought, self.played.last_mut())
        {
            let prospect = advice.of(played.step.direction());
            let is_good = prospect.is_some_and(|prospect| prospect.grade <= Grade::Good);
            played.status = if is_good {
                Status::Right
            } else {
                Status::Wrong
            };
        }
        match self.status() {
            Status::Wrong => self.solving.slip(),
            Status::Right => self.solving.finish(),
            Status::Choosing | Status::AwaitingCoach => {}
        }
    }

    pub fn ask_for_help(&mut self) {
        self.solving.slip();
        self.is_helped = true;
    }

    /// A right move, if the player has asked for one.
    pub fn help(&self) -> Option<Direction> {
        match &self.sought {
            _ if !self.is_helped => None,
            Sought::Line(..) => self.rest()?.sure_moves().first().copied(),
            Sought::Moment(advice) => advice.as_ref()?.best,
        }
    }

    /// The last move, or after the end all of them.
    pub fn take_back(&mut self) {
        match self.status() {
            Status::Right => self.played.clear(),
            Status::AwaitingCoach => {}
            Status::Choosing | Status::Wrong => drop(self.played.pop()),
        }
        self.is_helped = false;
    }
}

/// A 4×4 board as it displays.
pub(super) fn read_board(text: &str) -> Option<Board> {
    let mut setup = Setup::default();
    setup.set("position", text).ok()?;
    setup.position().copied()
}

/// Mirrored or turned in the `way`th of eight ways.
fn turned(board: &Board, way: usize) -> Board {
    (0..16).fold(*board, |turned, cell| {
        let mirrored = cell ^ [0, 0b11, 0b1100, 0b1111][way % 4];
        let to = if way < 4 {
            mirrored
        } else {
            mirrored % 4 * 4 + mirrored / 4
        };
        turned.with(to, board.cells()[cell])
    })
}

impl Drill for Exercise {
    type Game = Twenty48;

    fn puzzle(id: &PuzzleId) -> Self {
        let puzzle = Puzzle::new(id);
        Self::new(puzzle.board, Sought::Line(puzzle, None))
    }

    fn mistake(position: &str, disguise: u32) -> Option<Self> {
        /// In an order in which the right direction seldom comes twice running.
        const WAYS: [usize; 7] = [6, 3, 5, 1, 4, 2, 7];
        let way = disguise
            .checked_sub(1)
            .map_or(0, |turn| WAYS[turn as usize % WAYS.len()]);
        let board = turned(&read_board(position)?, way);
        let has_choice = Direction::ALL
            .iter()
            .filter_map(|&way| board.slid(way))
            .count()
            > 1;
        has_choice.then(|| Self {
            is_disguised: way > 0,
            ..Self::new(board, Sought::Moment(None))
        })
    }

    fn stages(lesson: usize) -> usize {
        STAGES[lesson].len()
    }

    fn stage(lesson: usize, stage: usize) -> Option<Self> {
        let &(board, aim, moves, tip) = STAGES[lesson].get(stage)?;
        let board = read_board(board)?;
        Some(Self::new(
            board,
            Sought::Line(Puzzle { board, aim, moves }, Some(tip)),
        ))
    }

    fn solving(&self) -> Solving {
        self.solving
    }

    fn work(&self) -> String {
        self.played
            .iter()
            .map(|played| played.step.direction().to_string())
            .collect()
    }

    fn resume(&mut self, attempt: &Attempt) {
        self.played.clear();
        self.solving = attempt.solving;
        for direction in attempt
            .work
            .matches(char::is_alphabetic)
            .filter_map(Twenty48::read_move)
        {
            self.play(direction);
        }
    }
}

impl Slider for Trainer<Exercise> {
    fn slide(&mut self, direction: Direction) {
        self.task.play(direction);
    }

    fn undo(&mut self) {
        self.task.take_back();
    }
}

#[cfg(test)]
mod tests;
