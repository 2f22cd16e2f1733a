//! One player's game in one round.

use serde::{Deserialize, Serialize};
use sutja_baseball::{Baseball, Turn};
use sutja_kit::text::{is_blank, narrow};
use sutja_kit::{Game, Moment};
use sutja_twenty48::Twenty48;

use super::{Contest, Replayed};
use crate::{Code, Problem};

#[derive(Clone)]
pub enum Position {
    Baseball(Baseball),
    Twenty48(Twenty48),
}

#[derive(Clone)]
pub struct Play {
    /// As a record writes them.
    pub moves: String,
    /// When the last of them arrived, in milliseconds since 1970.
    pub moved: i64,
    pub position: Position,
}

#[derive(Serialize, Deserialize)]
pub struct StoredPlay {
    moves: String,
    moved: i64,
}

impl Play {
    pub fn start(contest: Contest, deal: &str) -> Result<Self, Problem> {
        let dice = contest.deal(deal).ok_or(Code::DamagedRoom)?.dice();
        let position = match contest {
            Contest::Baseball(rules) => Position::Baseball(Game::start(&rules.into(), dice)),
            Contest::Twenty48(size) => Position::Twenty48(Game::start(&size.into(), dice)),
        };
        Ok(Self {
            moves: String::new(),
            moved: 0,
            position,
        })
    }

    pub fn stored_at(self, now: Moment) -> StoredPlay {
        StoredPlay {
            moves: self.moves,
            moved: now.unix_millis(),
        }
    }

    /// Moves are only ever added, so only the new ones of `stored` are replayed.
    pub fn catch_up(&mut self, stored: &str) -> Option<()> {
        let StoredPlay { moves, moved } = serde_json::from_str(stored).ok()?;
        let news = moves.strip_prefix(&self.moves)?;
        self.moved = Moment::from_unix_millis(moved).unix_millis();
        match self.position {
            Position::Baseball(_) => {
                let mut guesses = news.split(',').filter(|guess| !guess.is_empty());
                guesses.try_for_each(|guess| self.guess(self.count() + 1, guess).map(drop))
            }
            Position::Twenty48(_) => self.slide(self.count(), news).map(drop),
        }
        .ok()
    }

    pub fn count(&self) -> usize {
        match &self.position {
            Position::Baseball(game) => game.turns().len(),
            Position::Twenty48(_) => self.moves.len(),
        }
    }

    /// Scores the guess for turn `number`, from 1. The same call again gets the same turn.
    pub fn guess(&mut self, number: usize, typed: &str) -> Result<Turn, Problem> {
        let Position::Baseball(game) = &mut self.position else {
            return Err(Code::WrongGame.into());
        };
        if let Some(used) = game.turns().get(number.wrapping_sub(1)) {
            if game.rules().read_guess(typed) != Ok(used.guess) {
                return Err(Code::TurnUsed.into());
            }
            return Ok(*used);
        }
        if game.is_over() {
            return Err(Code::GameOver.into());
        }
        if number != game.turns().len() + 1 {
            return Err(Code::OutOfTurn.into());
        }
        let guess = game.read_guess(typed)?;
        let clue = game.play(guess)?;
        if number > 1 {
            self.moves.push(',');
        }
        self.moves += &guess.to_string();
        Ok(Turn::new(guess, clue))
    }

    /// Plays those of `letters` that are new. They follow the first `from` moves.
    pub fn slide(&mut self, from: usize, letters: &str) -> Result<Replayed, Problem> {
        let Position::Twenty48(game) = &mut self.position else {
            return Err(Code::WrongGame.into());
        };
        let had = self.moves.len();
        let differs = || Code::MovesDiffer.because(format!("The server has {had} moves."));
        if from > had {
            return Err(differs());
        }
        let letters = letters.chars().map(narrow);
        let letters = letters.filter(|letter| !is_blank(*letter) && *letter != ',');
        for (index, letter) in (from..).zip(letters) {
            let letter = letter.to_ascii_uppercase();
            let illegal = |why: String| {
                Code::IllegalMove.because(format!("Move {} is illegal: {why}.", index + 1))
            };
            let direction = Twenty48::read_move(letter.encode_utf8(&mut [0; 4]));
            let direction = direction.ok_or_else(|| illegal("expected L, R, U or D".into()))?;
            match self.moves.as_bytes().get(index) {
                Some(sent) if char::from(*sent) == letter => {}
                Some(_) => return Err(differs()),
                None => {
                    game.play(direction)
                        .map_err(|why| illegal(why.to_string()))?;
                    self.moves.push(letter);
                }
            }
        }
        Ok(Replayed {
            moves: self.moves.len(),
            score: game.score(),
        })
    }
}
