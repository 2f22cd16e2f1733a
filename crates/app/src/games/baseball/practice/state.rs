use sutja_archive::progress::{Attempt, Solving};
use sutja_baseball::{Baseball, Guess, Rules, Turn};
use sutja_baseball_engine::{GuessReview, Puzzle};
use sutja_kit::Grade;
use sutja_kit::puzzle::PuzzleId;
use sutja_kit::text::number;
use sutja_worker::baseball::JudgeGuess;

use super::lessons::CONTENTS;
use super::puzzle::{Breach, Solution};
use super::quiz::Quiz;
use crate::games::baseball::keypad::state::{Entry, Guesser};
use crate::games::baseball::moment;
use crate::games::baseball::notes::state::{Notepad, Noter, Notes};
use crate::shell::practice::state::{Drill, Trainer};
use crate::words::{Lang, Word};

/// The coach's part in a missed moment.
#[derive(Default)]
pub enum Judging {
    #[default]
    Unasked,
    /// About this guess, or with `None` for the best.
    Asked(Option<Guess>),
    Judged(Box<GuessReview>),
}

/// Given rows, and something to find from them.
pub struct Exercise {
    pub rules: Rules,
    pub clues: Vec<Turn>,
    pub sought: Sought,
    pub entry: Entry,
    pub notepad: Notepad,
    /// Counts the wrong answers.
    pub slips: usize,
    /// The row that the last of them broke, until a step is shown.
    pub breach: Option<Breach>,
    pub has_given_up: bool,
    pub is_disguised: bool,
    marks: String,
    solving: Solving,
}

pub enum Sought {
    Secret(Solution),
    GoodGuess(Judging),
    Digits(Quiz),
}

impl Exercise {
    fn new(rules: Rules, clues: Vec<Turn>, sought: Sought) -> Self {
        let mut entry = Entry::default();
        entry.clear();
        entry.wants_focus = true;
        Self {
            rules,
            clues,
            sought,
            entry,
            notepad: Notepad::default(),
            slips: 0,
            breach: None,
            has_given_up: false,
            is_disguised: false,
            marks: String::new(),
            solving: Solving::Begun,
        }
    }

    fn mark_answer(&mut self, is_right: bool) {
        if is_right {
            self.solving.finish();
        } else {
            self.solving.slip();
            self.slips += 1;
        }
    }

    fn submit(&mut self) {
        // A puzzle's answer may repeat a row, and is then shown why it cannot be.
        let tried = match self.sought {
            _ if self.solving.is_done() => return,
            Sought::GoodGuess(Judging::Asked(_)) | Sought::Digits(_) => return,
            Sought::GoodGuess(_) => &self.clues[..],
            Sought::Secret(_) => &[],
        };
        let guess = match self.rules.read_next_guess(tried, &self.entry.text()) {
            Ok(guess) => guess,
            Err(refusal) => return self.entry.refuse(refusal),
        };
        self.entry.clear();
        if let Sought::GoodGuess(judging) = &mut self.sought {
            *judging = Judging::Asked(Some(guess));
            self.breach = None;
        } else {
            self.breach = Breach::find(guess, &self.clues);
            self.mark_answer(self.breach.is_none());
        }
    }

    /// A digit in answer to a lesson's question.
    pub fn pick(&mut self, digit: u8) {
        if let Sought::Digits(quiz) = &mut self.sought
            && self.rules.digits().contains(&digit)
            && !self.solving.is_done()
        {
            let is_right = quiz.pick(digit);
            if !is_right || quiz.to_find() == 0 {
                self.mark_answer(is_right);
            }
        }
    }

    /// Shows a puzzle's next step, and writes what it proves into the notes.
    pub fn unfold(&mut self) {
        if let Sought::Secret(solution) = &mut self.sought
            && let Some(step) = solution.steps.get(solution.unfolded)
        {
            let mut notes = Notes::read(&self.marks, self.rules.length());
            notes.learn(step.proves());
            self.marks = notes.write();
            solution.unfolded += 1;
            self.breach = None;
            self.solving.slip();
        }
    }

    pub fn give_up(&mut self) {
        self.has_given_up = true;
        self.breach = None;
        self.solving.slip();
        match &mut self.sought {
            Sought::Secret(_) => self.solving.finish(),
            Sought::GoodGuess(judging) => *judging = Judging::Asked(None),
            Sought::Digits(quiz) => quiz
                .answers
                .clone()
                .into_iter()
                .for_each(|digit| self.pick(digit)),
        }
    }

    /// What the coach is to be asked now.
    pub fn question_for_coach(&self) -> Option<JudgeGuess> {
        let Sought::GoodGuess(Judging::Asked(guess)) = self.sought else {
            return None;
        };
        Some(JudgeGuess {
            rules: self.rules,
            turns: self.clues.clone(),
            guess,
        })
    }

    pub fn hear(&mut self, review: GuessReview) {
        self.mark_answer(review.grade <= Grade::Good);
        self.breach = Breach::find(review.turn.guess, &self.clues);
        self.sought = Sought::GoodGuess(Judging::Judged(review.into()));
    }

    /// The rows that what is said is about.
    pub fn cited_rows(&self) -> Vec<usize> {
        let is_cited = |&row: &usize| match (self.breach, &self.sought) {
            _ if self.solving.is_done() => false,
            (Some(breach), _) => breach.row == row,
            (None, Sought::Secret(solution)) => solution
                .step_in_view()
                .is_some_and(|step| step.uses_row(row)),
            (None, Sought::GoodGuess(_) | Sought::Digits(_)) => false,
        };
        (0..self.clues.len()).filter(is_cited).collect()
    }

    /// The player's, or in a lesson what has been found.
    pub fn notes(&self) -> Notes {
        let mut notes = Notes::read(&self.marks, self.rules.length());
        if let Sought::Digits(quiz) = &self.sought {
            notes.learn(quiz.known());
        }
        notes
    }
}

impl Drill for Exercise {
    type Game = Baseball;

    fn puzzle(id: &PuzzleId) -> Self {
        let puzzle = Puzzle::new(id);
        let sought = Sought::Secret(Solution::of(&puzzle));
        Self::new(Rules::default(), puzzle.clues, sought)
    }

    fn mistake(position: &str, disguise: u32) -> Option<Self> {
        let (rules, clues) = moment::read(position, disguise)?;
        Some(Self {
            is_disguised: disguise > 0,
            ..Self::new(rules, clues, Sought::GoodGuess(Judging::Unasked))
        })
    }

    fn stages(lesson: usize) -> usize {
        CONTENTS[lesson].1.len()
    }

    fn stage(lesson: usize, stage: usize) -> Option<Self> {
        let &(rows, claim) = CONTENTS[lesson].1.get(stage)?;
        let rules = Rules::default();
        let clues = rules.read_turns(rows)?;
        let quiz = Quiz::new(lesson, (&rules).into(), &clues, claim)?;
        Some(Self::new(rules, clues, Sought::Digits(quiz)))
    }

    fn solving(&self) -> Solving {
        self.solving
    }

    /// The steps shown, and the marks. A finished puzzle needs neither.
    fn work(&self) -> String {
        match &self.sought {
            Sought::Secret(solution) if !self.solving.is_done() => {
                format!("{}:{}", solution.unfolded, self.marks)
            }
            Sought::Secret(_) | Sought::GoodGuess(_) | Sought::Digits(_) => String::new(),
        }
    }

    fn resume(&mut self, attempt: &Attempt) {
        let (unfolded, marks) = attempt.work.split_once(':').unwrap_or_default();
        self.solving = attempt.solving;
        self.marks = marks.to_owned();
        if let Sought::Secret(solution) = &mut self.sought {
            solution.unfolded = number(unfolded).unwrap_or(0).min(solution.steps.len());
        }
    }
}

impl Noter for Trainer<Exercise> {
    fn notepad(&mut self) -> &mut Notepad {
        &mut self.task.notepad
    }

    fn rules_in_play(&self) -> Rules {
        self.task.rules
    }

    fn marks(&self) -> &str {
        &self.task.marks
    }

    fn set_marks(&mut self, marks: &str) {
        self.task.marks = marks.to_owned();
    }
}

impl Guesser for Trainer<Exercise> {
    const SUBMIT: Word = Lang::hand_in;

    fn entry(&mut self) -> &mut Entry {
        &mut self.task.entry
    }

    fn submit(&mut self) {
        self.task.submit();
    }
}

#[cfg(test)]
mod tests;
