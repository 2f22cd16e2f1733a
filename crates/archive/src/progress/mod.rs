//! What a player has done in one game's practice, as `docs/saves.md` lays it out.
//!
//! Nothing is ever taken out of it, so that tabs and backups can always be merged.

mod attempt;
mod mistake;

use std::collections::BTreeMap;
use std::fmt;

use sutja_kit::Day;
use sutja_kit::puzzle::PuzzleId;

pub use self::attempt::{Attempt, PuzzleRating, Solving};
pub use self::mistake::Mistake;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// In the order of their results, which the rating depends on.
    pub attempts: Vec<Attempt>,
    pub mistakes: Vec<Mistake>,
    /// The finished lessons, and whatever this release cannot read.
    other_lines: Vec<String>,
}

impl Progress {
    pub fn read(text: &str) -> Self {
        let mut progress = Self::default();
        for line in text.lines() {
            let words: Vec<&str> = line.split_ascii_whitespace().collect();
            if let Some(attempt) = Attempt::read(&words) {
                progress.attempts.push(attempt);
            } else if let Some(mistake) = Mistake::read(&words) {
                progress.mistakes.push(mistake);
            } else if !words.is_empty() {
                progress.other_lines.push(words.join(" "));
            }
        }
        progress
    }

    /// With all that `other` has besides, or has taken further.
    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        let name = |Attempt { id, .. }: &Attempt| format!("{}{}", id.level, id.seed.as_str());
        join(&mut self.attempts, other.attempts, name, |attempt| {
            attempt.solving
        });
        join(
            &mut self.mistakes,
            other.mistakes,
            |mistake| mistake.position.clone(),
            Mistake::lateness,
        );
        join(
            &mut self.other_lines,
            other.other_lines,
            String::clone,
            |_| (),
        );
        self
    }

    pub fn attempt(&self, id: &PuzzleId) -> Option<&Attempt> {
        self.attempts.get(self.place_of(id)?)
    }

    fn place_of(&self, id: &PuzzleId) -> Option<usize> {
        self.attempts.iter().rposition(|attempt| attempt.id == *id)
    }

    /// A puzzle's first result stands, whichever tab had it.
    pub fn note(&mut self, mut new: Attempt) {
        let place = self.place_of(&new.id);
        match place.map(|place| (place, self.attempts[place].solving)) {
            Some((_, Solving::Helped | Solving::Clean)) => {}
            Some((place, Solving::Slipped)) => {
                new.solving = new.solving.clamp(Solving::Slipped, Solving::Helped);
                self.attempts[place] = new;
            }
            Some((place, Solving::Begun)) => {
                self.attempts.remove(place);
                self.attempts.push(new);
            }
            None => self.attempts.push(new),
        }
    }

    pub fn mistake(&self, position: &str) -> Option<&Mistake> {
        self.mistakes
            .iter()
            .find(|mistake| mistake.position == position)
    }

    pub fn rating(&self) -> PuzzleRating {
        PuzzleRating::of(&self.attempts)
    }

    /// What this puzzle's result did to the rating.
    pub fn rating_gain(&self, id: &PuzzleId) -> i32 {
        let after = |count: usize| PuzzleRating::of(&self.attempts[..count]).0;
        (self.place_of(id)).map_or(0, |place| after(place + 1) - after(place))
    }

    /// The mistake at `position`, which is kept from now on if it is new.
    pub fn keep_mistake(&mut self, position: &str, today: Day) -> &mut Mistake {
        let known = self
            .mistakes
            .iter()
            .position(|mistake| mistake.position == position);
        let place = known.unwrap_or_else(|| {
            self.mistakes.push(Mistake::new(position, today));
            self.mistakes.len() - 1
        });
        &mut self.mistakes[place]
    }

    pub fn due(&self, today: Day) -> impl Iterator<Item = &Mistake> {
        self.mistakes
            .iter()
            .filter(move |mistake| mistake.is_due(today))
    }

    pub fn has_learned(&self, lesson: &str) -> bool {
        self.other_lines.contains(&lesson_line(lesson))
    }

    pub fn learn(&mut self, lesson: &str) {
        if !self.has_learned(lesson) {
            self.other_lines.push(lesson_line(lesson));
        }
    }
}

fn lesson_line(name: &str) -> String {
    ["lesson ", name].concat()
}

/// Of two with one `name`, the own one stays unless the other has more `merit`.
fn join<T, M: Ord>(own: &mut Vec<T>, others: Vec<T>, name: fn(&T) -> String, merit: fn(&T) -> M) {
    let mut places = BTreeMap::new();
    for item in std::mem::take(own).into_iter().chain(others) {
        let place = *places.entry(name(&item)).or_insert(own.len());
        match own.get_mut(place) {
            Some(kept) if merit(&item) > merit(kept) => *kept = item,
            Some(_) => {}
            None => own.push(item),
        }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.attempts
            .iter()
            .try_for_each(|line| writeln!(f, "{line}"))?;
        self.mistakes
            .iter()
            .try_for_each(|line| writeln!(f, "{line}"))?;
        self.other_lines
            .iter()
            .try_for_each(|line| writeln!(f, "{line}"))
    }
}
