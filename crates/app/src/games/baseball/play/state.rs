use sutja_archive::DealChoice;
use sutja_baseball::{Baseball, Clue, Ending, Guess, Rules};
use sutja_kit::{Aid, Game, Kept};
use sutja_worker::baseball::{Advice, Advise};

use super::hinting::Hinting;
use crate::games::baseball::keypad::state::{Entry, Guesser};
use crate::games::baseball::notes::state::{Notepad, Noter};
use crate::shell::session::state::{Chance, Player, Session};
use crate::words::Lang;

/// The note that holds the marks on digits.
const MARKS: &str = "marks";
/// The note that turns the warning on. It is help, so no later game inherits it.
const WARNS: &str = "warns";

pub struct Play {
    pub session: Session<Baseball>,
    pub phase: Phase,
    pub entry: Entry,
    pub notepad: Notepad,
    pub hinting: Hinting,
    /// The guess that was held back, and the first row that rules it out.
    held_back: Option<(Guess, usize)>,
    /// The choices in the rules dialog.
    pub rules_to_start: Rules,
    pub to_open: Option<Popup>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The start question, above the last game if that one is finished.
    Asking,
    /// The pause in which the opponent seems to think.
    Choosing,
    /// A game is in view, under way or ended.
    Playing,
}

#[derive(Debug, PartialEq)]
pub enum Popup {
    Help,
    Rules,
    Result,
}

impl Player for Play {
    type Game = Baseball;

    fn session(&mut self) -> &mut Session<Baseball> {
        &mut self.session
    }

    fn session_in_view(&self) -> &Session<Baseball> {
        &self.session
    }

    fn begin(&mut self, chance: Chance) {
        self.session.deal(chance);
        self.phase = Phase::Choosing;
        self.leave_position();
        self.notepad.turn_page();
        self.entry.clear();
        self.entry.wants_focus = true;
    }

    fn arrived(&mut self, _: Chance) {
        // A finished daily puzzle has no second attempt to ask about.
        let stays_in_view = self.session.is_daily() || self.phase != Phase::Asking;
        self.phase = match self.session.game() {
            Some(game) if stays_in_view || !game.is_over() => Phase::Playing,
            _ => Phase::Asking,
        };
        self.leave_position();
        if self.takes_guesses() {
            self.entry.show_again();
        } else {
            self.entry.clear();
        }
        self.entry.wants_focus = true;
    }
}

impl Guesser for Play {
    fn entry(&mut self) -> &mut Entry {
        &mut self.entry
    }

    fn submit(&mut self) {
        let Some(game) = self.session.game() else {
            return;
        };
        if self.entry.text().is_empty() {
            return;
        }
        // A player quicker than the opponent's pause is not made to wait.
        self.phase = Phase::Playing;
        match game.read_guess(&self.entry.text()) {
            Ok(guess) if self.holds_back(guess) => {}
            Ok(guess) => {
                self.held_back = None;
                self.session.play(guess);
                self.entry.clear();
                self.to_open = None;
                self.hinting.move_on();
            }
            Err(refusal) => self.entry.refuse(refusal),
        }
        if self.session.is_over() {
            self.to_open = Some(Popup::Result);
        }
    }
}

impl Noter for Play {
    fn notepad(&mut self) -> &mut Notepad {
        &mut self.notepad
    }

    fn rules_in_play(&self) -> Rules {
        *self.rules()
    }

    fn marks(&self) -> &str {
        self.session.note(MARKS).unwrap_or_default()
    }

    fn set_marks(&mut self, marks: &str) {
        self.session.set_note(MARKS, marks);
    }
}

impl Play {
    pub fn new(session: Session<Baseball>) -> Self {
        Self {
            session,
            phase: Phase::Asking,
            entry: Entry::default(),
            notepad: Notepad::default(),
            hinting: Hinting::default(),
            held_back: None,
            rules_to_start: Rules::default(),
            to_open: None,
        }
    }

    pub fn rules(&self) -> &Rules {
        self.session.address().setup.rules()
    }

    /// Whether a guess that cannot be the secret is held back once.
    pub fn warns(&self) -> bool {
        self.session.note(WARNS) == Some("on")
    }

    pub fn switch_warning(&mut self) {
        let switched = if self.warns() { "off" } else { "on" };
        self.session.set_note(WARNS, switched);
    }

    /// Letting a guess pass tells the player something too, so any check counts as a hint.
    fn holds_back(&mut self, guess: Guess) -> bool {
        let turns = self.session.game().map_or(&[][..], Baseball::turns);
        let is_checked = self.warns() && self.session.allows_aids() && !turns.is_empty();
        if !is_checked || self.ruling_row().is_some() {
            return false;
        }
        let row = turns
            .iter()
            .position(|turn| Clue::score(guess, turn.guess) != turn.clue);
        self.held_back = row.map(|row| (guess, row));
        self.session.note_aid(Aid::Hint);
        row.is_some()
    }

    /// The row that rules out the guess in the slots, once that was held back.
    pub fn ruling_row(&self) -> Option<usize> {
        let (guess, row) = self.held_back?;
        (guess.to_string() == self.entry.text()).then_some(row)
    }

    /// How many clues come with the starting position.
    pub fn given(&self) -> usize {
        self.session.address().setup.position().len()
    }

    /// The game that a seed will start from a position, so that its clues can be shown first.
    pub fn preview(&self) -> Option<Baseball> {
        let address = self.session.address();
        let DealChoice::Seed(seed) = &address.choice else {
            return None;
        };
        let dice = address.deal(seed.clone()).dice();
        (self.given() > 0).then(|| Baseball::start(&address.setup, dice))
    }

    pub fn takes_guesses(&self) -> bool {
        self.phase != Phase::Asking && self.session.game().is_some_and(|game| !game.is_over())
    }

    /// How an ended game came out, in one line.
    pub fn headline(&self, lang: Lang) -> Option<String> {
        let game = self.session.game()?;
        Some(match game.ending()? {
            Ending::HomeRun => lang.solved_in(game.result()),
            Ending::ThreeOuts | Ending::NoTriesLeft => lang.answer_was(game.revealed_secret()?),
        })
    }

    pub fn ask_for_rules(&mut self) {
        self.rules_to_start = *self.rules();
        self.to_open = Some(Popup::Rules);
    }

    pub fn ask_for_hint(&mut self) {
        self.hinting.press();
        self.notepad.is_open.take_if(|is_open| *is_open);
    }

    /// What the coach is to be asked now.
    pub fn question(&self) -> Option<Advise> {
        let game = self.session.game()?;
        self.hinting.awaits_advice().then(|| Advise::in_game(game))
    }

    pub fn hear(&mut self, advice: Option<Advice>) {
        self.session.note_aid(Aid::Hint);
        self.hinting.hear(advice);
    }

    /// Drops all that was about the clues in view, such as a dialog that waits for the extras.
    fn leave_position(&mut self) {
        self.to_open = None;
        self.held_back = None;
        self.hinting = Hinting::default();
    }
}

#[cfg(test)]
mod tests {
    use sutja_archive::Query;
    use sutja_baseball::Refusal;
    use sutja_baseball_engine::Deduction;
    use sutja_worker::Question;
    use sutja_worker::baseball::Coach;

    use super::super::hinting::Shown;
    use super::*;
    use crate::testing::{chance, on_first_visit, record, session};

    fn begun() -> Play {
        let mut play = on_first_visit(Play::new(session("seed=golden")));
        assert_eq!(play.phase, Phase::Asking);
        play.begin(chance(2));
        play
    }

    fn guess(play: &mut Play, typed: &str) {
        play.entry.read(typed, 0);
        play.submit();
    }

    #[test]
    fn a_guess_cuts_the_pause_short_and_a_home_run_opens_the_result() {
        let mut play = begun();
        assert_eq!(play.phase, Phase::Choosing);
        guess(&mut play, "1234");
        assert_eq!((play.phase, &play.to_open), (Phase::Playing, &None));
        guess(&mut play, "7612");
        assert_eq!(play.to_open, Some(Popup::Result));
        assert_eq!(play.headline(Lang::En).unwrap(), "Solved in 2");
    }

    #[test]
    fn a_result_that_has_not_opened_goes_with_its_game() {
        let changes: [fn(&mut Play); 2] = [
            |play| play.begin(chance(3)),
            |play| play.loaded(None, chance(3)),
        ];
        for change in changes {
            let mut play = begun();
            guess(&mut play, "7612");
            assert_eq!(play.to_open, Some(Popup::Result));
            change(&mut play);
            assert_eq!(play.to_open, None);
        }
    }

    #[test]
    fn a_refused_guess_stays_in_the_input_and_costs_no_try() {
        let mut play = begun();
        guess(&mut play, "1234");
        guess(&mut play, "1234");
        assert_eq!(play.entry.refusal(), Some(Refusal::AlreadyTried));
        assert_eq!(play.entry.text(), "1234");
        assert_eq!(play.session.game().unwrap().turns().len(), 1);
    }

    #[test]
    fn a_guess_withdraws_a_hint_or_a_dialog_that_has_not_come() {
        let mut play = begun();
        play.ask_for_rules();
        play.ask_for_hint();
        assert!(play.question().is_some());
        guess(&mut play, "1234");
        assert!(play.question().is_none() && !play.session.record().unwrap().used_hint());
        assert_eq!(play.to_open, None);
    }

    #[test]
    fn the_warning_holds_a_guess_back_once_and_counts_as_a_hint() {
        let mut play = begun();
        play.switch_warning();
        let state = |play: &Play| {
            let record = play.session.record().unwrap();
            (record.moves().len(), play.ruling_row(), record.used_hint())
        };
        guess(&mut play, "1234");
        assert_eq!(state(&play), (1, None, false));
        guess(&mut play, "2156");
        assert_eq!(state(&play), (2, None, true));
        guess(&mut play, "2178");
        assert_eq!(state(&play), (2, Some(1), true));
        guess(&mut play, "1278");
        assert_eq!(state(&play), (2, Some(0), true));
        play.submit();
        assert_eq!(state(&play), (3, None, true));
    }

    #[test]
    fn notes_are_no_aid_and_a_daily_puzzle_gets_no_warning() {
        let mut play = on_first_visit(Play::new(session("day=2026-03-05")));
        play.begin(chance(2));
        play.switch_warning();
        play.mark(crate::games::baseball::notes::state::Spot::at(0, 1));
        guess(&mut play, "1234");
        guess(&mut play, "1243");
        let record = play.session.record().unwrap();
        assert!(record.moves().len() == 2 && record.aids().is_empty());
    }

    /// Presses Hint up to the best guess, and gives the kinds of the steps on the way.
    fn steps_shown(play: &mut Play, most: usize) -> Vec<Deduction> {
        play.ask_for_hint();
        let answer = Coach::default().answer(&play.question().unwrap().write());
        play.hear(Advise::read_answer(&answer.unwrap()).unwrap());
        let mut kinds = Vec::new();
        while let Some((_, Shown::Step(step))) = play.hinting.shown() {
            kinds.push(step.deduction());
            if kinds.len() == most {
                break;
            }
            play.ask_for_hint();
        }
        kinds
    }

    #[test]
    fn hints_give_each_step_once_in_a_game_and_then_the_best_guess() {
        use Deduction::{Counting, OnlyBalls};
        let mut play = begun();
        guess(&mut play, "1234");
        assert_eq!(steps_shown(&mut play, 9), [OnlyBalls]);
        assert_eq!(play.hinting.shown().unwrap().1, Shown::Facts);
        play.ask_for_hint();
        assert_eq!(play.hinting.shown().unwrap().1, Shown::BestGuess);
        guess(&mut play, "5678");
        assert!(play.hinting.shown().is_none());
        assert_eq!(steps_shown(&mut play, 9), [Counting]);

        play.begin(chance(3));
        guess(&mut play, "1234");
        assert_eq!(steps_shown(&mut play, 9), [OnlyBalls]);
    }

    #[test]
    fn a_step_that_was_skipped_comes_again() {
        let mut play = begun();
        guess(&mut play, "1234");
        guess(&mut play, "5678");
        assert_eq!(steps_shown(&mut play, 1), [Deduction::OnlyBalls]);
        play.hinting.skips_to_guess = true;
        play.ask_for_hint();
        assert_eq!(play.hinting.shown().unwrap().1, Shown::BestGuess);
        guess(&mut play, "1256");
        assert!(steps_shown(&mut play, 9).contains(&Deduction::Counting));
    }

    #[test]
    fn a_position_shows_its_clues_before_the_game_starts() {
        let mut play = on_first_visit(Play::new(session("seed=golden&position=1234,5678")));
        let preview = play.preview().unwrap();
        play.begin(chance(2));
        assert_eq!(preview.turns(), play.session.game().unwrap().turns());
        assert!(begun().preview().is_none());
    }

    #[test]
    fn only_a_finished_game_that_can_be_played_again_gets_the_start_question() {
        for (query, deal, moves, phase) in [
            ("seed=golden", "seed: golden;", "1234", Phase::Playing),
            ("seed=golden", "seed: golden;", "7612", Phase::Asking),
            (
                "day=2026-03-05",
                "day: 2026-03-05; tries: 1;",
                "1234",
                Phase::Playing,
            ),
        ] {
            let mut play = Play::new(session(query));
            play.loaded(Some((record(deal, moves), Query::default())), chance(2));
            assert_eq!(play.phase, phase, "{query} {moves}");
        }
    }
}
