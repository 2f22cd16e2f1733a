use sutja_baseball::{Baseball, Clue, Guess, Rules};
use sutja_baseball_engine::Strength;
use sutja_kit::{Aid, Deal, Game, GameId, Record, Verdict};
use sutja_reading::{ClueError, read_clue};
use sutja_worker::baseball::ChooseGuess;

use super::contest::{Contest, Next};
use crate::games::baseball::keypad::state::{Entry, Guesser};
use crate::games::baseball::notes::state::{Notepad, Noter};
use crate::shell::session::state::Chance;

pub struct Computer {
    pub game: Option<(Contest, Next)>,
    pub entry: Entry,
    pub notepad: Notepad,
    pub reply: Reply,
    pub rules_to_start: Rules,
    pub strength_to_start: Strength,
    pub chores: Vec<Chore>,
    /// Until the extras open the card.
    pub wants_result: bool,
}

/// The answer that the player is giving.
#[derive(Default)]
pub struct Reply {
    pub text: String,
    pub error: Option<ClueError>,
    /// The earlier answer that this one is to replace.
    pub corrects: Option<usize>,
}

/// What the page is to do next, in order.
pub enum Chore {
    Save,
    /// Adds to the tally against the strength with this name.
    Count(&'static str, Verdict, i32),
    /// Puts a contest in the history.
    File(Box<Record<Baseball>>),
    /// Takes one out again.
    Unfile(GameId),
    FocusAnswer,
}

impl Guesser for Computer {
    fn entry(&mut self) -> &mut Entry {
        &mut self.entry
    }

    fn submit(&mut self) {
        match (self.row_to_answer(), &self.game) {
            (Some(row), Some((contest, _))) => {
                match read_clue(&self.reply.text, contest.rules().length()) {
                    Ok(clue) => self.answer(row, clue),
                    Err(error) => self.reply.error = Some(error),
                }
            }
            (None, Some((contest, Next::PlayerGuesses))) if !self.entry.text().is_empty() => {
                match contest.record.game().read_guess(&self.entry.text()) {
                    Ok(guess) => self.change(|contest| {
                        let _ = contest.record.play(guess);
                    }),
                    Err(refusal) => self.entry.refuse(refusal),
                }
            }
            _ => {}
        }
    }
}

impl Noter for Computer {
    fn notepad(&mut self) -> &mut Notepad {
        &mut self.notepad
    }

    fn rules_in_play(&self) -> Rules {
        let game = self.game.as_ref();
        game.map_or(self.rules_to_start, |(contest, _)| *contest.rules())
    }

    fn marks(&self) -> &str {
        self.game.as_ref().map_or("", |(contest, _)| &contest.marks)
    }

    fn set_marks(&mut self, marks: &str) {
        if let Some((contest, _)) = &mut self.game {
            contest.marks = marks.into();
            self.chores.push(Chore::Save);
        }
    }
}

impl Computer {
    pub fn new(rules: Rules) -> Self {
        Self {
            game: None,
            entry: Entry::default(),
            notepad: Notepad::default(),
            reply: Reply::default(),
            rules_to_start: rules,
            strength_to_start: Strength::Normal,
            chores: Vec::new(),
            wants_result: false,
        }
    }

    /// A contest under way is lost by this.
    pub fn begin(&mut self, Chance { id, seed, now }: Chance) {
        if let Some((contest, _)) = &self.game
            && self.is_under_way()
        {
            self.chores.extend(count(contest, Verdict::Lost, 1));
            self.chores
                .push(Chore::File(contest.finished(Verdict::Lost).into()));
        }
        let record = Record::new(id, now, Deal::Drawn(seed), self.rules_to_start.into());
        self.chores.push(Chore::Save);
        self.notepad.turn_page();
        self.show(Contest::new(self.strength_to_start, record));
    }

    pub fn is_under_way(&self) -> bool {
        self.game.as_ref().is_some_and(|(contest, next)| {
            !contest.record.moves().is_empty() && !matches!(next, Next::Over(_))
        })
    }

    /// Every move of either side goes through here.
    fn change(&mut self, change: impl FnOnce(&mut Contest)) {
        let Some((mut contest, before)) = self.game.take() else {
            return;
        };
        change(&mut contest);
        // The answer that ended it was corrected.
        if let Next::Over(verdict) = before {
            self.chores.extend(count(&contest, verdict, -1));
            self.chores.push(Chore::Unfile(contest.record.id()));
            contest.is_filed = false;
            if !contest.record.game().is_over() && !matches!(contest.next(), Next::Over(_)) {
                // The end has shown the secret.
                contest.record.note_aid(Aid::Repeat);
            }
        }
        self.chores.push(Chore::Save);
        self.show(contest);
        if let Some((contest, Next::Over(verdict))) = &self.game {
            self.chores.extend(count(contest, *verdict, 1));
            self.wants_result = true;
        }
    }

    /// Should the page close before an ended contest is filed, the next visit files it.
    pub fn show(&mut self, contest: Contest) {
        let next = contest.next();
        if let Next::Over(verdict) = next
            && !contest.is_filed
        {
            self.chores
                .push(Chore::File(contest.finished(verdict).into()));
        }
        self.rules_to_start = *contest.rules();
        self.strength_to_start = contest.strength;
        self.game = Some((contest, next));
        self.wants_result = false;
        self.correct(None);
    }

    pub fn filed(&mut self, id: GameId) {
        if let Some((contest, Next::Over(_))) = &mut self.game
            && contest.record.id() == id
        {
            contest.is_filed = true;
            self.chores.push(Chore::Save);
        }
    }

    /// What the computer has to think about now.
    pub fn question(&self) -> Option<ChooseGuess> {
        let (contest, Next::ComputerThinks) = self.game.as_ref()? else {
            return None;
        };
        Some(ChooseGuess {
            rules: *contest.rules(),
            turns: contest.answered.clone(),
            strength: contest.strength,
            must_hit: contest.has_player_hit(),
            // The same in every tab and after a reload.
            seed: contest.record.id().to_string(),
        })
    }

    pub fn hear(&mut self, guess: Option<Guess>) {
        self.change(|contest| contest.asked = guess);
    }

    fn row_to_answer(&self) -> Option<usize> {
        let (contest, next) = self.game.as_ref()?;
        let open = matches!(next, Next::PlayerAnswers(_)).then_some(contest.answered.len());
        self.reply.corrects.or(open)
    }

    pub fn type_reply(&mut self, text: String) {
        self.reply.text = text;
        self.reply.error = None;
    }

    pub fn answer(&mut self, row: usize, clue: Clue) {
        self.change(|contest| contest.answer(row, clue));
    }

    /// Opens an earlier answer for correction, or for `None` goes back to the game.
    pub fn correct(&mut self, row: Option<usize>) {
        self.reply = Reply {
            corrects: row,
            ..Reply::default()
        };
        self.entry.clear();
        if self.row_to_answer().is_some() {
            self.chores.push(Chore::FocusAnswer);
        } else {
            self.entry.wants_focus = true;
        }
    }
}

/// Practice stays out of the tally.
fn count(contest: &Contest, verdict: Verdict, change: i32) -> Option<Chore> {
    let counts = contest.record.aids().is_empty();
    counts.then(|| Chore::Count(contest.strength_name(), verdict, change))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::chance;

    /// The player has guessed once, and the computer waits to hear about 1234.
    fn after_first_guesses() -> Computer {
        let mut computer = Computer::new(Rules::default());
        computer.begin(chance(1));
        computer.entry.read("9876", 0);
        computer.submit();
        assert!(computer.question().is_some());
        computer.hear(Rules::default().read_guess("1234").ok());
        computer.chores.clear();
        computer
    }

    fn counted_and_filed(computer: &Computer) -> (Vec<Verdict>, usize) {
        let counted = computer.chores.iter().filter_map(|chore| match chore {
            Chore::Count(_, verdict, 1) => Some(*verdict),
            _ => None,
        });
        let filed = computer
            .chores
            .iter()
            .filter(|chore| matches!(chore, Chore::File(_)));
        (counted.collect(), filed.count())
    }

    #[test]
    fn an_unreadable_answer_stays_and_a_home_run_ends_the_contest() {
        let mut computer = after_first_guesses();
        computer.type_reply("1 2".into());
        computer.submit();
        assert_eq!(computer.reply.error, Some(ClueError::BareNumbers));
        computer.type_reply("4S".into());
        computer.submit();
        assert_eq!(counted_and_filed(&computer), (vec![Verdict::Lost], 1));
    }

    #[test]
    fn an_answer_that_ended_the_contest_can_be_corrected_and_the_rest_is_practice() {
        let mut computer = after_first_guesses();
        computer.type_reply("4S".into());
        computer.submit();
        computer.chores.clear();
        computer.correct(Some(0));
        computer.type_reply("1S".into());
        computer.submit();
        assert!(computer.is_under_way());
        assert!(matches!(
            computer.chores[..],
            [
                ..,
                Chore::Count(_, Verdict::Lost, -1),
                Chore::Unfile(_),
                Chore::Save
            ]
        ));
        computer.chores.clear();
        computer.begin(chance(2));
        assert_eq!(counted_and_filed(&computer), (vec![], 1));
    }

    #[test]
    fn a_result_that_has_not_opened_goes_with_its_contest() {
        let mut computer = after_first_guesses();
        computer.type_reply("4S".into());
        computer.submit();
        assert!(computer.wants_result);
        computer.begin(chance(2));
        assert!(!computer.wants_result);
    }

    #[test]
    fn only_a_contest_under_way_is_lost_by_beginning_another() {
        let mut computer = after_first_guesses();
        computer.begin(chance(2));
        computer.begin(chance(3));
        assert_eq!(counted_and_filed(&computer), (vec![Verdict::Lost], 1));
    }
}
