use std::mem::take;

use sutja_baseball::{Guess, Turn};
use sutja_baseball_engine::{Contradiction, Position};
use sutja_worker::baseball::{Advice, Advise};

use super::sheet::{Fault, MOST_ROWS, Row, Sheet};
use crate::games::baseball::keypad::state::Entry;

pub struct Calculator {
    pub sheet: Sheet,
    /// The row that the scoreboard shows, and that the keys and the result buttons fill in.
    pub active: usize,
    /// That row's guess, in the scoreboard's slots.
    pub entry: Entry,
    /// Whether that row is half typed, and so too early to find fault with.
    pub is_typing: bool,
    pub finding: Finding,
    /// The coach's answer for the sheet as it stands.
    pub advice: Option<Advice>,
    pub is_unsaved: bool,
    /// What the last change brought, and how many changes have brought something.
    news: (News, usize),
}

/// What the page is to bring into view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Nothing,
    Finding,
    FaultIn(usize),
    TooManyPasted,
}

pub enum Finding {
    Open(Position),
    Solved(Guess),
    Contradicted(Contradiction),
}

impl Finding {
    fn of(sheet: &Sheet) -> Self {
        let turns = turns(sheet);
        let home_run = turns.iter().find(|turn| turn.clue.is_home_run());
        match (Position::new((&sheet.rules).into(), &turns), home_run) {
            (Err(contradiction), _) => Self::Contradicted(contradiction),
            (Ok(_), Some(turn)) => Self::Solved(turn.guess),
            (Ok(position), None) => Self::Open(position),
        }
    }
}

fn turns(sheet: &Sheet) -> Vec<Turn> {
    sheet.turns().map(|(_, turn)| turn).collect()
}

impl Calculator {
    pub fn new(sheet: Sheet) -> Self {
        let has_turns = sheet.turns().next().is_some();
        let mut calculator = Self {
            entry: Entry::default(),
            news: (
                if has_turns {
                    News::Finding
                } else {
                    News::Nothing
                },
                0,
            ),
            active: sheet.rows.len() - 1,
            is_typing: false,
            finding: Finding::of(&sheet),
            advice: None,
            is_unsaved: false,
            sheet,
        };
        calculator.show_active_row();
        calculator
    }

    fn show_active_row(&mut self) {
        self.entry
            .read(&self.sheet.rows[self.active].guess, usize::MAX);
    }

    /// A key of the keypad; `None` erases.
    pub fn press_key(&mut self, digit: Option<u8>) {
        let mut entry = take(&mut self.entry);
        let end = entry.text().len();
        entry.press(digit, end..end);
        self.type_in(self.active, |row| row.guess = entry.text());
        // A whole guess needs its result next.
        if entry.text().len() < self.sheet.rules.length() {
            self.entry = entry;
        } else {
            self.finish_typing();
        }
    }

    /// Whether the pad shows the results, and not the digits.
    pub fn offers_results(&self) -> bool {
        self.entry.picked().is_none() && self.entry.text().len() >= self.sheet.rules.length()
    }

    /// Gives the active row its result, and goes on to the free row if that was the last.
    pub fn give_result(&mut self, text: &str) {
        let row = self.active;
        let was_last = row + 1 == self.sheet.rows.len();
        self.edit(|sheet| sheet.rows[row].clue = text.into());
        if was_last && self.sheet.fault(row).is_none() {
            self.enter_row(self.sheet.rows.len() - 1);
        }
    }

    /// Every change to the sheet goes through here. Returns whether the finding is a new one.
    fn change(&mut self, change: impl FnOnce(&mut Sheet)) -> bool {
        let before = self.sheet.clone();
        change(&mut self.sheet);
        self.sheet.keep_a_row_free();
        self.active = self.active.min(self.sheet.rows.len() - 1);
        self.show_active_row();
        self.is_typing = false;
        self.is_unsaved = true;
        let is_new = before.rules != self.sheet.rules || turns(&before) != turns(&self.sheet);
        if is_new {
            self.finding = Finding::of(&self.sheet);
            self.advice = None;
        }
        is_new
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Sheet)) {
        self.change(change);
        self.announce(self.outcome_of(self.active));
    }

    pub fn enter_row(&mut self, index: usize) {
        self.active = index;
        self.show_active_row();
        self.is_typing = false;
    }

    pub fn type_in(&mut self, index: usize, change: impl FnOnce(&mut Row)) {
        self.active = index;
        let is_new = self.change(|sheet| change(&mut sheet.rows[index]));
        if !self.is_at_the_end() {
            self.announce(News::Nothing);
        } else if is_new {
            self.announce(News::Finding);
        }
        self.is_typing = true;
    }

    pub fn finish_typing(&mut self) {
        self.is_typing = false;
        match self.sheet.fault(self.active) {
            // Its result may be under a finger already, so nothing must move.
            Some(Fault::NoResult) => {}
            None if self.is_at_the_end() => {}
            _ => self.announce(self.outcome_of(self.active)),
        }
    }

    /// Whether the active row and the finding fit on one screen.
    fn is_at_the_end(&self) -> bool {
        self.active + 2 >= self.sheet.rows.len()
    }

    /// Puts `pasted` in the place of row `index`, and the rows below after it.
    pub fn paste(&mut self, index: usize, pasted: Vec<Row>) {
        let places = index..index + pasted.len();
        let mut rows = self.sheet.rows.clone();
        rows.splice(index..=index, pasted);
        rows.pop_if(|row| *row == Row::default());
        if rows.len() > MOST_ROWS {
            return self.announce(News::TooManyPasted);
        }
        self.change(|sheet| sheet.rows = rows);
        let faulty = places
            .into_iter()
            .find(|&index| self.sheet.fault(index).is_some());
        self.enter_row(faulty.unwrap_or(self.sheet.rows.len() - 1));
        self.announce(self.outcome_of(self.active));
    }

    pub fn remove(&mut self, index: usize) {
        self.active -= usize::from(index < self.active);
        self.change(|sheet| drop(sheet.rows.remove(index)));
        // More rows may be about to go.
        self.announce(News::Nothing);
    }

    fn outcome_of(&self, index: usize) -> News {
        self.sheet
            .fault(index)
            .map_or(News::Finding, |_| News::FaultIn(index))
    }

    fn announce(&mut self, news: News) {
        self.news = (news, self.news.1 + 1);
    }

    /// If `news` is the latest, a key that changes whenever it must be seen again.
    pub fn key_of(&self, news: News) -> Option<usize> {
        // The advice comes later, and makes the finding taller.
        let has_grown = news == News::Finding && self.advice.is_some();
        (self.news.0 == news).then_some(2 * self.news.1 + usize::from(has_grown))
    }

    /// What the coach is to be asked about the sheet.
    pub fn question(&self) -> Option<Advise> {
        let is_open = matches!(self.finding, Finding::Open(_)) && self.advice.is_none();
        is_open.then(|| Advise::unlimited(self.sheet.rules, turns(&self.sheet)))
    }

    /// Rows that cannot be read are no turns, so the two are counted differently.
    pub fn row_of(&self, turn: usize) -> usize {
        self.sheet.turns().nth(turn).map_or(0, |(index, _)| index)
    }

    pub fn is_suspect(&self, index: usize) -> bool {
        let Finding::Contradicted(found) = &self.finding else {
            return false;
        };
        let mut rows = found
            .suspects
            .iter()
            .map(|suspect| self.row_of(suspect.row));
        rows.any(|row| row == index)
    }

    /// Puts `guess` in the last row, ready for its result.
    pub fn adopt(&mut self, guess: Guess) {
        let last = self.sheet.rows.len() - 1;
        if self.sheet.turns().all(|(index, _)| index != last) {
            self.active = last;
            self.edit(|sheet| sheet.rows[last].guess = guess.to_string());
        }
    }
}

#[cfg(test)]
mod tests {
    use sutja_archive::Query;

    use super::*;

    fn calculator(query: &str) -> Calculator {
        Calculator::new(Sheet::read(&Query::read(query)).0)
    }

    #[test]
    fn suspects_are_counted_by_row_past_one_that_cannot_be_read() {
        let calculator = calculator("g1=12&r1=1S&g2=1234&r2=3S&g3=1235&r3=1B");
        assert_eq!(
            [0, 1, 2].map(|row| calculator.is_suspect(row)),
            [false, true, true]
        );
        assert!(calculator.question().is_none());
    }

    #[test]
    fn keys_fill_the_last_row_and_its_result_opens_the_next() {
        let mut calculator = calculator("");
        for key in [Some(1), Some(9), None, Some(2), Some(3), Some(4)] {
            assert!(!calculator.offers_results());
            calculator.press_key(key);
        }
        assert!(calculator.offers_results());
        calculator.give_result("1S");
        calculator.press_key(Some(5));
        assert_eq!(calculator.sheet.query().to_string(), "?g1=1234&r1=1S&g2=5");
    }

    fn paste(calculator: &mut Calculator, index: usize, text: &str) {
        calculator.paste(index, calculator.sheet.rows_in(text).unwrap());
    }

    #[test]
    fn pasted_rows_fill_rows_and_push_none_out() {
        let mut calculator = calculator("g1=12&g2=9876&r2=1B");
        paste(&mut calculator, 0, "1. 1234 1S\n2. 5678\n");
        let query = "?g1=1234&r1=1S&g2=5678&g3=9876&r3=1B";
        assert_eq!(calculator.sheet.query().to_string(), query);
        assert_eq!(
            (calculator.active, calculator.news.0),
            (1, News::FaultIn(1))
        );
        assert_eq!(calculator.sheet.fault(1), Some(Fault::NoResult));

        paste(&mut calculator, 3, &"1234 1S\n".repeat(MOST_ROWS - 2));
        assert_eq!(calculator.sheet.query().to_string(), query);
        assert_eq!(calculator.news.0, News::TooManyPasted);
        paste(&mut calculator, 3, &"1234 1S\n".repeat(MOST_ROWS - 3));
        assert_eq!(calculator.sheet.rows.len(), MOST_ROWS);
    }

    #[test]
    fn what_one_field_takes_is_no_row() {
        let sheet = calculator("").sheet;
        for text in [
            "",
            "7",
            "1234\n",
            "1 2 3 4",
            "12 34",
            "1S 2B 1O",
            "1 strike\n2 balls",
            "out",
        ] {
            assert!(sheet.rows_in(text).is_none(), "{text}");
        }
        assert!(sheet.rows_in("1234 out").is_some());
    }

    #[test]
    fn news_is_the_fault_or_the_finding_but_never_takes_a_field_from_view() {
        let mut calculator = calculator("g1=1234&r1=1S&g2=5678&r2=1B&g3=1357");
        let mut type_in = |index, text: &str| {
            calculator.type_in(index, |row| row.clue = text.into());
            let while_typing = calculator.news.0;
            calculator.finish_typing();
            [while_typing, calculator.news.0]
        };
        assert_eq!(type_in(2, "1S"), [News::Finding; 2]);
        assert_eq!(type_in(2, "3S1B")[1], News::FaultIn(2));
        assert_eq!(type_in(0, "2S"), [News::Nothing, News::Finding]);
    }

    #[test]
    fn the_pad_keeps_its_row_when_an_earlier_one_goes() {
        let mut calculator = calculator("g1=1234&r1=1S&g2=5678&g3=1357&r3=1B");
        calculator.enter_row(1);
        calculator.remove(0);
        assert_eq!(calculator.sheet.rows[calculator.active].guess, "5678");
    }

    #[test]
    fn a_filled_row_brings_a_free_one_and_a_home_run_solves_the_sheet() {
        let mut calculator = calculator("g1=1234&r1=1S");
        let asked = calculator.question();
        calculator.adopt(calculator.sheet.rules.read_guess("1567").unwrap());
        assert!(asked.is_some() && calculator.question() == asked);
        calculator.edit(|sheet| sheet.rows[1].clue = "홈런".into());
        assert_eq!(calculator.sheet.rows.len(), 3);
        assert!(matches!(calculator.finding, Finding::Solved(_)));
        let saved = Sheet::read(&calculator.sheet.query()).0;
        assert!(saved.rows == calculator.sheet.rows);
    }
}
