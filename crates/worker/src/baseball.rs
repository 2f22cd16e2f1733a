use borsh::{BorshDeserialize, BorshSerialize};
use sutja_baseball::{Baseball, Guess, Pool, Rules, Turn};
use sutja_baseball_engine::{
    Facts, GuessReview, Hint, Limits, Position, Review, Solver, Step, Strength, deduce,
};
use sutja_kit::{Deal, Game, Record};

use crate::{Question, reply};

/// What is known, and what to guess next. No answer if the turns contradict each other.
#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Advise {
    rules: Rules,
    turns: Vec<Turn>,
    limits: Limits,
}

#[derive(BorshSerialize, BorshDeserialize)]
pub struct Advice {
    pub facts: Facts,
    pub steps: Vec<Step>,
    pub hint: Hint,
}

impl Advise {
    pub fn in_game(game: &Baseball) -> Self {
        Self {
            rules: *game.rules(),
            turns: game.turns().to_vec(),
            limits: Limits::new(game.rules(), game.turns()),
        }
    }

    /// For a game that is played elsewhere, whose limits are not known.
    pub fn unlimited(rules: Rules, turns: Vec<Turn>) -> Self {
        Self {
            rules,
            turns,
            limits: Limits::NONE,
        }
    }
}

#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct ReviewGuesses {
    rules: Rules,
    turns: Vec<Turn>,
    /// How many of the turns came with the starting position.
    given: usize,
}

impl ReviewGuesses {
    pub fn game(record: &Record<Baseball>) -> Self {
        let turns = record.game().turns();
        Self {
            rules: *record.game().rules(),
            turns: turns.to_vec(),
            given: turns.len() - record.moves().len(),
        }
    }

    /// The other side of a game for two.
    pub fn turns(rules: Rules, turns: Vec<Turn>) -> Self {
        Self {
            rules,
            turns,
            given: 0,
        }
    }
}

/// The rows of a reviewed game that are worth practising.
#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct ClearMistakes(pub ReviewGuesses, pub Review);

/// The review of one more guess, or with `None` of the best. No answer if the game cannot go on.
#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct JudgeGuess {
    pub rules: Rules,
    pub turns: Vec<Turn>,
    pub guess: Option<Guess>,
}

/// The computer's next guess at the player's secret.
#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct ChooseGuess {
    pub rules: Rules,
    pub turns: Vec<Turn>,
    pub strength: Strength,
    /// Whether this is its last turn, whatever the tries allow.
    pub must_hit: bool,
    pub seed: String,
}

/// A seed whose secret is any of those that fit the turns, so that a retry is a fair one.
#[derive(Clone, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Redeal {
    pub rules: Rules,
    pub turns: Vec<Turn>,
    pub random: u64,
}

questions! { Baseball;
    0: Advise => Option<Advice>;
    1: ReviewGuesses => Review;
    2: ChooseGuess => Option<Guess>;
    3: Redeal => Option<String>;
    4: JudgeGuess => Option<GuessReview>;
    5: ClearMistakes => Vec<usize>;
}

/// What the engine gives natively.
pub const FINGERPRINT: [u32; 3] = [836, 1446, 535];

#[derive(Default)]
pub struct Coach(Solver);

impl Coach {
    /// The optimal totals of three small games, as each length has vector code of its own.
    pub fn fingerprint(&mut self) -> [u32; 3] {
        [(3, 1..=7), (4, 1..=6), (5, 1..=5)].map(|(length, digits)| {
            let start = Pool::new(length, digits, true).map(Position::start);
            start.map_or(0, |start| self.0.hint(&start, Limits::NONE).total)
        })
    }

    /// `None` for bytes that are no question.
    pub fn answer(&mut self, question: &[u8]) -> Option<Vec<u8>> {
        let (tag, body) = question.split_first()?;
        match *tag {
            Advise::TAG => reply(body, |question| self.advise(&question)),
            ReviewGuesses::TAG => reply(body, |game: ReviewGuesses| {
                self.0.review(&game.rules, &game.turns, game.given)
            }),
            ChooseGuess::TAG => reply(body, |question| self.choose(&question)),
            Redeal::TAG => reply(body, |deal: Redeal| {
                let seed = deal.rules.seed_dealing(&deal.turns, deal.random)?;
                Some(seed.as_str().to_owned())
            }),
            JudgeGuess::TAG => reply(body, |asked: JudgeGuess| {
                self.0.review_guess(&asked.rules, &asked.turns, asked.guess)
            }),
            ClearMistakes::TAG => reply(body, |ClearMistakes(game, review)| {
                self.0.clear_mistakes(&game.rules, &game.turns, &review)
            }),
            _ => None,
        }
    }

    fn advise(&mut self, question: &Advise) -> Option<Advice> {
        let position = Position::fitting((&question.rules).into(), &question.turns)?;
        Some(Advice {
            facts: position.facts(),
            steps: deduce(position.pool(), position.turns()),
            hint: self.0.hint(&position, question.limits),
        })
    }

    fn choose(&mut self, question: &ChooseGuess) -> Option<Guess> {
        let ChooseGuess { rules, turns, .. } = question;
        let position = Position::fitting(rules.into(), turns)?;
        let mut limits = Limits::new(rules, turns);
        if question.must_hit {
            limits.tries = 1;
        }
        let dice = Deal::Drawn(question.seed.parse().ok()?).dice();
        let roll = &mut dice.roll(turns.len() as u64);
        Some(
            self.0
                .computer_guess(&position, limits, question.strength, roll),
        )
    }
}
