//! Baseball in a room: all guess one secret, which only the server knows.

mod view;
mod words;

use sutja_baseball::{Baseball, Clue, Guess, Rules, Setup, Turn};
use sutja_together::room::{GuessCall, LONGEST_RACE_SECONDS, Line, Results, View, closeness};
use sutja_together::{Scored, Typed};

use super::keypad::state::{Entry, Guesser};
use super::notes::state::{Notepad, Noter};
use crate::shell::room::state::Client;
use crate::shell::room::table::{Lead, Table, Unsent};
use crate::words::{Hundredths, Lang};

pub struct Guessing {
    rules: Rules,
    /// The guesses that the server has answered.
    pub turns: Vec<Turn>,
    pub entry: Entry,
    notepad: Notepad,
}

impl Table for Guessing {
    type Game = Baseball;
    type Answer = Scored;

    const CALL: &str = "/guesses";
    const MOST_IN_A_CALL: usize = 1;
    const GATHER_MILLIS: i64 = 0;

    fn deal(setup: &Setup, _: &View) -> Self {
        let mut entry = Entry::default();
        entry.clear();
        entry.wants_focus = true;
        Self {
            rules: *setup.rules(),
            turns: Vec::new(),
            entry,
            notepad: Notepad::default(),
        }
    }

    fn resume(&mut self, _: &[Guess], guesses: &[Scored]) {
        let turns = guesses.iter().map_while(|scored| scored.turn(&self.rules));
        self.turns = turns.collect();
    }

    fn call(unsent: &Unsent) -> impl serde::Serialize {
        GuessCall {
            round: unsent.round,
            turn: unsent.from + 1,
            guess: Typed::Text(unsent.text.clone()),
        }
    }

    fn answered(&mut self, answer: Scored) {
        self.turns.extend(answer.turn(&self.rules));
    }

    fn lead(lang: Lang, setup: &Setup, line: &Line, _: &View) -> Lead {
        let length = setup.rules().length();
        let closest = line
            .closest
            .and_then(|[strikes, balls]| Clue::new(strikes, balls, length));
        let closeness = line.closest.map_or(0, closeness);
        let turns = line.turns.unwrap_or(0);
        Lead {
            percent: (50 * usize::from(closeness) / length) as u8,
            text: match closest {
                _ if line.gain > 0 => lang.home_run_in(turns),
                _ if line.done => lang.unsolved().into(),
                // "Out" would read as out of the round.
                Some(clue) if clue.is_out() => clue.to_string(),
                Some(clue) => lang.short_clue(clue),
                None => "–".into(),
            },
        }
    }

    fn tally(lang: Lang, view: &View) -> String {
        lang.solved_and_trying(view.ranked, view.playing)
    }

    fn summary(lang: Lang, results: &Results, view: &View) -> (String, Vec<(String, usize)>) {
        let spread = results.spread.iter();
        let mut tiers: Vec<_> = spread
            .map(|(tries, count)| (lang.tries_tier(*tries), *count))
            .collect();
        let unsolved = results.entrants.saturating_sub(view.ranked);
        tiers.extend((unsolved > 0).then(|| (lang.unsolved().into(), unsolved)));
        let sentence = match (100 * results.total).checked_div(view.ranked as u64) {
            Some(mean) => lang.class_solved(view.ranked, results.entrants, Hundredths(mean as i32)),
            None => lang.nobody_solved().into(),
        };
        (sentence, tiers)
    }

    fn aim(lang: Lang, view: &View) -> &'static str {
        if view.seconds <= LONGEST_RACE_SECONDS {
            lang.race_aim()
        } else {
            lang.day_aim()
        }
    }
}

impl Client<Guessing> {
    /// The guess whose answer has not come.
    pub fn waiting_guess(&self) -> Option<Guess> {
        self.moves.get(self.table.turns.len()).copied()
    }

    pub fn may_guess(&self) -> bool {
        self.may_move() && self.table.rules.ending(&self.table.turns).is_none()
    }
}

impl Guesser for Client<Guessing> {
    fn entry(&mut self) -> &mut Entry {
        &mut self.table.entry
    }

    fn submit(&mut self) {
        let typed = self.table.entry.text();
        if typed.is_empty() || !self.may_guess() || self.waiting_guess().is_some() {
            return;
        }
        self.refusal = None;
        match self.table.rules.read_next_guess(&self.table.turns, &typed) {
            Ok(guess) => {
                self.moves.push(guess);
                self.table.entry.clear();
            }
            Err(refusal) => self.table.entry.refuse(refusal),
        }
    }
}

impl Noter for Client<Guessing> {
    fn notepad(&mut self) -> &mut Notepad {
        &mut self.table.notepad
    }

    fn rules_in_play(&self) -> Rules {
        self.table.rules
    }

    fn marks(&self) -> &str {
        self.seat.as_ref().map_or("", |seat| &seat.marks)
    }

    fn set_marks(&mut self, marks: &str) {
        if let Some(seat) = &mut self.seat {
            seat.marks = marks.into();
        }
    }
}
