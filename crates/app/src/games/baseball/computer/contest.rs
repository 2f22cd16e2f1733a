//! A game against the computer, as a value: whose turn it is, who has won, and its stored text.

use sutja_archive::{Opponent, Query, Rival};
use sutja_baseball::{Baseball, Clue, Guess, Rules, Turn, write_turns};
use sutja_baseball_engine::{Contradiction, Position, Strength};
use sutja_kit::{Game, Outcome, Record, Verdict};

pub struct Contest {
    pub strength: Strength,
    /// The player's guesses at the computer's secret. The player goes first.
    pub record: Record<Baseball>,
    /// The computer's guesses, with the player's answers.
    pub answered: Vec<Turn>,
    /// The computer's guess that still needs its answer.
    pub asked: Option<Guess>,
    /// The player's marks on digits.
    pub marks: String,
    /// Whether it is over and in the history.
    pub is_filed: bool,
}

/// What has to happen next.
pub enum Next {
    PlayerGuesses,
    ComputerThinks,
    PlayerAnswers(Guess),
    /// No secret fits all of the player's answers.
    Contradicted(Contradiction),
    /// How the player did, against the computer.
    Over(Verdict),
}

pub const STRENGTHS: [(Strength, &str); 3] = [
    (Strength::Easy, "easy"),
    (Strength::Normal, "normal"),
    (Strength::Best, "best"),
];

impl Contest {
    pub fn new(strength: Strength, record: Record<Baseball>) -> Self {
        Self {
            strength,
            record,
            answered: Vec::new(),
            asked: None,
            marks: String::new(),
            is_filed: false,
        }
    }

    pub fn rules(&self) -> &Rules {
        self.record.game().rules()
    }

    pub fn next(&self) -> Next {
        if let Err(contradiction) = Position::new(self.rules().into(), &self.answered) {
            return Next::Contradicted(contradiction);
        }
        if self.answered.len() < self.record.moves().len() {
            return self.asked.map_or(Next::ComputerThinks, Next::PlayerAnswers);
        }
        let verdict = self
            .rules()
            .verdict(self.record.game().turns(), &self.answered);
        verdict.map_or(Next::PlayerGuesses, Next::Over)
    }

    /// The record of both sides, for the history.
    pub fn finished(&self, verdict: Verdict) -> Record<Baseball> {
        let opponent = Opponent::Computer;
        Rival { opponent, verdict }.noted_in(self.record.clone(), &write_turns(&self.answered))
    }

    /// Answers the computer's guess number `row` from 0, anew if it had its answer.
    pub fn answer(&mut self, row: usize, clue: Clue) {
        match self.answered.get_mut(row) {
            Some(turn) => turn.clue = clue,
            None => self
                .answered
                .extend(self.asked.take().map(|guess| Turn::new(guess, clue))),
        }
        // A corrected answer can mean that the contest ended in an earlier round.
        let rules = *self.rules();
        let has_ended = |rounds: &usize| rules.ending(&self.answered[..*rounds]).is_some();
        let is_consistent = Position::fitting((&rules).into(), &self.answered).is_some();
        if is_consistent && let Some(rounds) = (1..=self.answered.len()).find(has_ended) {
            self.answered.truncate(rounds);
            self.record = self.first_rounds(rounds);
        }
        // The computer chose its open guess from the old answer.
        self.asked = None;
    }

    fn first_rounds(&self, rounds: usize) -> Record<Baseball> {
        let old = &self.record;
        let mut record = Record::new(
            old.id(),
            old.started(),
            old.deal().clone(),
            old.setup().clone(),
        );
        old.aids().iter().for_each(|aid| record.note_aid(aid));
        for guess in old.moves().iter().take(rounds) {
            let _ = record.play(*guess);
        }
        record
    }

    /// Whether it is `other` at a later turn, or a later contest that costs `other` no move.
    pub fn supersedes(&self, other: &Self) -> bool {
        let turns = |contest: &Self| contest.record.moves().len() + contest.answered.len();
        if self.record.id() == other.record.id() {
            return turns(self) > turns(other) && !other.is_filed;
        }
        turns(other) == 0 || (other.is_filed && self.record.started() > other.record.started())
    }

    pub fn strength_name(&self) -> &'static str {
        STRENGTHS[self.strength as usize].1
    }

    pub fn write(&self) -> String {
        Query::default()
            .with("strength", Some(self.strength_name()))
            .with("record", Some(&self.record.to_string()))
            .with("answered", Some(&write_turns(&self.answered)))
            .with(
                "asked",
                self.asked.map(|guess| guess.to_string()).as_deref(),
            )
            .with("marks", Some(&self.marks))
            .with("filed", self.is_filed.then_some("yes"))
            .to_string()
    }

    pub fn read(text: &str) -> Option<Self> {
        let query = Query::read(text);
        let named = |(_, name): &&(Strength, &str)| Some(*name) == query.get("strength");
        let (strength, _) = STRENGTHS.iter().find(named)?;
        let mut contest = Self::new(*strength, query.get("record")?.parse().ok()?);
        let rules = *contest.rules();
        contest.answered = rules.read_turns(query.get("answered").unwrap_or_default())?;
        contest.asked = query
            .get("asked")
            .and_then(|guess| rules.read_guess(guess).ok());
        contest.marks = query.get("marks").unwrap_or_default().into();
        contest.is_filed = query.get("filed").is_some();
        let lead = contest
            .record
            .moves()
            .len()
            .checked_sub(contest.answered.len())?;
        (lead <= 1).then_some(contest)
    }

    pub fn has_player_hit(&self) -> bool {
        self.record.game().outcome() == Outcome::Won
    }
}

#[cfg(test)]
mod tests;
