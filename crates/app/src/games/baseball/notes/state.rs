use sutja_baseball::Rules;
use sutja_baseball_engine::{Fact, Knowledge};

/// One for the digits wherever they stand, and one for each place.
const ROWS: usize = 1 + *Rules::LENGTHS.end() as usize;
const DIGITS: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(u8)]
pub enum Mark {
    #[default]
    Possible = b'-',
    Out = b'x',
    /// At a place: the digit stands there. With none: it is in the secret.
    Certain = b'o',
}

/// A cell of the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// `None` for the row of the digits wherever they stand.
    pub place: Option<usize>,
    pub digit: u8,
}

impl Spot {
    pub fn anywhere(digit: u8) -> Self {
        Self { place: None, digit }
    }

    pub fn at(place: usize, digit: u8) -> Self {
        let place = Some(place);
        Self { place, digit }
    }

    pub fn row(self) -> usize {
        self.place.map_or(0, |place| place + 1)
    }

    /// The spot so many rows down and digits across, as far as the grid goes.
    pub fn moved(self, down: isize, across: i8, rules: &Rules) -> Self {
        let row = self.row().saturating_add_signed(down).min(rules.length());
        let digit = self.digit.saturating_add_signed(across);
        Self {
            place: row.checked_sub(1),
            digit: digit.clamp(*rules.digits().start(), *rules.digits().end()),
        }
    }
}

/// Only what the player marked is kept, so that taking a mark back also takes back what it implied.
#[derive(Clone, Copy, Default)]
pub struct Notes {
    marked: [[Mark; DIGITS]; ROWS],
    length: usize,
}

impl Notes {
    /// `text` has a character for each spot, row by row, and may stop early.
    pub fn read(text: &str, length: usize) -> Self {
        let mut marked = [[Mark::Possible; DIGITS]; ROWS];
        for (mark, byte) in marked.as_flattened_mut().iter_mut().zip(text.bytes()) {
            match byte {
                b'x' => *mark = Mark::Out,
                b'o' => *mark = Mark::Certain,
                _ => {}
            }
        }
        Self { marked, length }
    }

    pub fn write(&self) -> String {
        let marks = self.marked.as_flattened().iter();
        let text: String = marks.map(|mark| char::from(*mark as u8)).collect();
        text.trim_end_matches('-').into()
    }

    pub fn set(&mut self, spot: Spot, mark: Mark) {
        self.marked[spot.row()][usize::from(spot.digit)] = mark;
    }

    fn marked(&self, spot: Spot) -> Mark {
        self.marked[spot.row()][usize::from(spot.digit)]
    }

    /// The player's mark, else what their other marks leave.
    pub fn get(&self, spot: Spot) -> Mark {
        let mut column = (0..self.length).map(|place| self.marked(Spot::at(place, spot.digit)));
        let is_placed = column.clone().any(|mark| mark == Mark::Certain);
        match (self.marked(spot), spot.place) {
            (Mark::Possible, None) if is_placed => Mark::Certain,
            (Mark::Possible, None) if self.length > 0 && column.all(|mark| mark == Mark::Out) => {
                Mark::Out
            }
            (Mark::Possible, Some(_))
                if is_placed
                    || self.marked[spot.row()].contains(&Mark::Certain)
                    || self.marked(Spot::anywhere(spot.digit)) == Mark::Out =>
            {
                Mark::Out
            }
            (mark, _) => mark,
        }
    }

    /// What a tap does: out, then certain, then no mark.
    pub fn cycle(&mut self, spot: Spot) {
        let next = match (self.marked(spot), self.get(spot)) {
            (Mark::Certain, _) => Mark::Possible,
            (_, Mark::Out) => Mark::Certain,
            _ => Mark::Out,
        };
        self.clear_rivals(spot, next);
        self.set(spot, next);
    }

    /// Marks each of these facts, over whatever contradicts it.
    pub fn learn(&mut self, knowledge: Knowledge) {
        for Fact {
            digit,
            place,
            holds,
        } in knowledge.facts()
        {
            let place = place.map(usize::from);
            let mark = if holds { Mark::Certain } else { Mark::Out };
            self.clear_rivals(Spot { place, digit }, mark);
            self.set(Spot { place, digit }, mark);
        }
    }

    /// A change of mind clears the marks that it contradicts.
    fn clear_rivals(&mut self, spot: Spot, mark: Mark) {
        let digit = usize::from(spot.digit);
        let clear = |marked: &mut Mark, rival| {
            if *marked == rival {
                *marked = Mark::Possible;
            }
        };
        let [anywhere, places @ ..] = &mut self.marked;
        if let (Some(_), Mark::Certain) | (None, Mark::Out) = (spot.place, mark) {
            clear(&mut anywhere[digit], Mark::Out);
            for row in places.iter_mut() {
                clear(&mut row[digit], Mark::Certain);
            }
        }
        if let (Some(place), Mark::Certain) = (spot.place, mark) {
            for marked in &mut places[place] {
                clear(marked, Mark::Certain);
            }
        }
    }

    /// The classes that show the notes on `digit` where it stands, or is about to, at `place`.
    pub fn look(&self, place: usize, digit: u8) -> Option<&'static str> {
        let here = self.get(Spot::at(place.min(ROWS - 2), digit));
        match (self.get(Spot::anywhere(digit)), here) {
            (_, Mark::Certain) => Some("is-here"),
            (Mark::Certain, Mark::Out) => Some("is-in is-not-here"),
            (Mark::Certain, Mark::Possible) => Some("is-in"),
            (Mark::Out, _) => Some("is-not-in"),
            (Mark::Possible, Mark::Out) => Some("is-not-here"),
            (Mark::Possible, Mark::Possible) => None,
        }
    }
}

/// What the grid needs besides the marks, which are saved with their game.
pub struct Notepad {
    /// `None` leaves it to the size of the window.
    pub is_open: Option<bool>,
    /// Where the keyboard is in the grid.
    pub cursor: Spot,
    /// The marks before and after each change.
    changes: Vec<[String; 2]>,
}

impl Default for Notepad {
    fn default() -> Self {
        Self {
            is_open: None,
            cursor: Spot::anywhere(1),
            changes: Vec::new(),
        }
    }
}

impl Notepad {
    /// For a new game, whose empty marks might be the last game's too.
    pub fn turn_page(&mut self) {
        *self = Self {
            is_open: self.is_open,
            ..Self::default()
        };
    }

    /// Nothing can be taken back once another tab has changed the marks.
    pub fn can_take_back(&self, marks: &str) -> bool {
        self.changes.last().is_some_and(|[_, after]| after == marks)
    }
}

/// A state with notes.
pub trait Noter {
    fn notepad(&mut self) -> &mut Notepad;

    fn rules_in_play(&self) -> Rules;

    /// The text of [`Notes::write`].
    fn marks(&self) -> &str;

    fn set_marks(&mut self, marks: &str);

    fn notes(&self) -> Notes {
        Notes::read(self.marks(), self.rules_in_play().length())
    }

    fn mark(&mut self, spot: Spot) {
        let before = self.marks().to_owned();
        let mut notes = self.notes();
        notes.cycle(spot);
        let after = notes.write();
        self.set_marks(&after);
        self.notepad().cursor = spot;
        self.notepad().changes.push([before, after]);
    }

    fn take_back_mark(&mut self) {
        let marks = self.marks().to_owned();
        if let Some([before, _]) = self.notepad().changes.pop_if(|[_, after]| *after == marks) {
            self.set_marks(&before);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Paper(Notepad, String);

    impl Noter for Paper {
        fn notepad(&mut self) -> &mut Notepad {
            &mut self.0
        }

        fn rules_in_play(&self) -> Rules {
            Rules::default()
        }

        fn marks(&self) -> &str {
            &self.1
        }

        fn set_marks(&mut self, marks: &str) {
            self.1 = marks.into();
        }
    }

    /// The digits 1 to 4, row by row.
    fn grid(notes: &Notes) -> String {
        let row = |place| (1..=4).map(move |digit| notes.get(Spot { place, digit }) as u8 as char);
        let rows = [None, Some(0), Some(1), Some(2), Some(3)];
        rows.map(|place| row(place).collect::<String>()).join(" ")
    }

    #[test]
    fn marks_of_the_first_release_are_about_digits_wherever_they_stand() {
        let notes = Notes::read("-xo-------", 4);
        assert_eq!(grid(&notes), "xo-- x--- x--- x--- x---");
        assert_eq!(grid(&Notes::read("damaged 😀", 4)), grid(&Notes::default()));
    }

    #[test]
    fn a_certain_digit_takes_its_place_and_no_other_until_it_is_unmarked() {
        let mut paper = Paper::default();
        let seen = [(); 3].map(|()| {
            paper.mark(Spot::at(1, 3));
            grid(&paper.notes())
        });
        assert_eq!(seen[0], "---- ---- --x- ---- ----");
        assert_eq!(seen[1], "--o- --x- xxox --x- --x-");
        assert_eq!(paper.marks(), "");
    }

    #[test]
    fn a_digit_with_no_place_left_is_out() {
        let mut paper = Paper::default();
        (0..4).for_each(|place| paper.mark(Spot::at(place, 2)));
        assert_eq!(paper.notes().look(0, 2), Some("is-not-in"));
    }

    #[test]
    fn a_digit_that_is_in_shows_where_it_is_not() {
        let notes = Notes::read("--o---------x", 4);
        let looks = [0, 1].map(|place| notes.look(place, 2).unwrap());
        assert_eq!(looks, ["is-in is-not-here", "is-in"]);
    }

    /// Taps all over the grid.
    fn spots() -> impl Iterator<Item = Spot> {
        (0..1_000_usize).map(|step| Spot {
            place: (step * step / 7 % 5).checked_sub(1),
            digit: (step * step * step / 11 % 9) as u8 + 1,
        })
    }

    #[test]
    fn no_taps_give_a_place_two_digits_or_a_digit_two_places_or_place_one_that_is_out() {
        let mut paper = Paper::default();
        for spot in spots() {
            paper.mark(spot);
            let notes = paper.notes();
            let all = (0..4).flat_map(|place| (1..=9).map(move |digit| Spot::at(place, digit)));
            let certain = all.filter(|spot| notes.get(*spot) == Mark::Certain);
            for one in certain.clone() {
                let is_rival = |other: &Spot| other.place == one.place || other.digit == one.digit;
                assert_eq!(certain.clone().filter(is_rival).count(), 1);
                assert_eq!(notes.get(Spot::anywhere(one.digit)), Mark::Certain);
            }
        }
    }

    #[test]
    fn any_marks_are_taken_back_one_by_one() {
        let mut paper = Paper::default();
        let mut earlier = Vec::new();
        for spot in spots() {
            earlier.push(paper.marks().to_owned());
            paper.mark(spot);
            assert_ne!(earlier.last().unwrap(), paper.marks());
        }
        while let Some(marks) = earlier.pop() {
            paper.take_back_mark();
            assert_eq!(paper.marks(), marks);
        }
    }

    #[test]
    fn marks_that_came_from_elsewhere_are_not_taken_back() {
        let mut paper = Paper::default();
        paper.mark(Spot::anywhere(5));
        paper.set_marks("-o");
        paper.take_back_mark();
        assert!(paper.marks() == "-o" && !paper.0.can_take_back("-o"));
    }

    #[test]
    fn a_new_game_cannot_take_back_into_the_last_ones_marks() {
        let mut paper = Paper::default();
        (0..3).for_each(|_| paper.mark(Spot::at(3, 5)));
        paper.0.turn_page();
        paper.take_back_mark();
        assert_eq!((paper.marks(), paper.0.cursor.place), ("", None));
    }

    #[test]
    fn the_cursor_stays_in_the_grid() {
        let rules = Rules::default();
        assert_eq!(Spot::anywhere(1).moved(-1, -1, &rules), Spot::anywhere(1));
        assert_eq!(Spot::at(4, 9).moved(1, 1, &rules), Spot::at(3, 9));
    }
}
