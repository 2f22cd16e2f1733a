//! Which hint is in view. Each press shows the next: the steps, what they settle, the best guess.

use sutja_baseball_engine::{Knowledge, Step};
use sutja_worker::baseball::Advice;

#[derive(Default)]
pub struct Hinting {
    /// How many times a hint was asked for since the last guess.
    pub presses: usize,
    pub skips_to_guess: bool,
    /// Without the steps that were told before.
    advice: Option<Advice>,
    /// What the steps shown before the last guess proved.
    told: Knowledge,
}

#[derive(Debug, PartialEq)]
pub enum Shown<'a> {
    Step(&'a Step),
    Facts,
    BestGuess,
}

impl Hinting {
    pub fn awaits_advice(&self) -> bool {
        self.presses > 0 && self.advice.is_none()
    }

    pub fn hear(&mut self, mut advice: Option<Advice>) {
        if let Some(Advice { steps, .. }) = &mut advice {
            let told = self.told.spelled_out();
            steps.retain(|step| !step.proves().without(told).is_empty());
        }
        self.advice = advice;
    }

    pub fn shown(&self) -> Option<(&Advice, Shown<'_>)> {
        let advice = self.advice.as_ref()?;
        let shown = match advice.steps.get(self.presses.checked_sub(1)?) {
            _ if self.skips_to_guess || self.presses > advice.steps.len() + 1 => Shown::BestGuess,
            Some(step) => Shown::Step(step),
            None => Shown::Facts,
        };
        Some((advice, shown))
    }

    /// What all the steps shown in this game prove.
    pub fn known(&self) -> Knowledge {
        let steps = self.advice.iter().flat_map(|advice| &advice.steps);
        (steps.take(self.presses)).fold(self.told, |known, step| known.and(step.proves()))
    }

    pub fn press(&mut self) {
        self.presses += usize::from(!self.skips_to_guess);
    }

    /// The same game has a new clue.
    pub fn move_on(&mut self) {
        *self = Self {
            told: self.known(),
            ..Self::default()
        };
    }
}
