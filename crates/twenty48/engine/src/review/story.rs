//! A game in two or three sentences.

use sutja_twenty48::Tile;

use super::moment::{Exile, exiles};
use super::{KeyMoment, MomentKind, Review};
use crate::coach::{Goal, Pattern};

const MOST_SENTENCES: usize = 3;
/// With this chance, a goal is in sight.
const IN_SIGHT: f32 = 0.2;
/// A game that ends with a smaller tile never came near 2048, whatever its chance was at the start.
const LEAST_CONTENDER: u64 = 256;

/// One sentence of the story. A `place` counts moves from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sentence {
    Made {
        goal: Goal,
        place: usize,
    },
    /// The chance never again came up to what it was before this moment.
    InSightUntil {
        goal: Goal,
        place: usize,
    },
    /// What went wrong at that moment.
    Then(KeyMoment),
    /// The game was lost with no such moment.
    SlippedAway {
        goal: Goal,
    },
    EndedEarly {
        top: Tile,
    },
    /// The game can go on.
    StillOpen {
        goal: Goal,
        chance: f32,
    },
    /// It went on past the last goal.
    WentOn {
        top: Tile,
    },
    /// The largest tile left its corner for good.
    Exile(Exile),
    /// The same, at the moment that was just told.
    NeverBack,
    /// The pattern that cost most in all, and in how many moves.
    Costliest(Pattern, usize),
    Found {
        place: usize,
    },
    /// Too little was at stake to judge the player by.
    TooShort,
    /// No move was marked down.
    Faultless,
    /// Some were, but no pattern cost anything.
    NoHabit,
}

impl Review {
    /// How it ended, and then why.
    pub fn story(&self) -> Vec<Sentence> {
        let Some(last) = self.moves.last() else {
            return Vec::new();
        };
        let mut story = Vec::from_iter(
            self.goal_made()
                .map(|(goal, place)| Sentence::Made { goal, place }),
        );
        let mut turning_point = None;
        match last.advice.goal {
            _ if last.goal_made().is_some() => {}
            None => story.push(Sentence::WentOn { top: last.top }),
            Some(goal) if !last.is_stuck => story.push(Sentence::StillOpen {
                goal,
                chance: last.outlook,
            }),
            Some(_) if last.top.value() < LEAST_CONTENDER => {
                story.push(Sentence::EndedEarly { top: last.top })
            }
            Some(goal) => {
                turning_point = self.turning_point();
                story.push(match turning_point {
                    Some(KeyMoment { place, .. }) => Sentence::InSightUntil { goal, place },
                    None => Sentence::SlippedAway { goal },
                });
            }
        }
        let exile = exiles(&self.moves).find(|exile| last.is_stuck && exile.end.is_none());
        // A lost corner is worth more words than the moment, if there is room for only one.
        if story.len() + usize::from(exile.is_some()) < MOST_SENTENCES {
            story.extend(turning_point.map(Sentence::Then));
        }
        story.extend(exile.map(|exile| match story.last() {
            Some(Sentence::Then(moment))
                if moment.place == exile.place
                    && self.moves[exile.place].pattern() == Some(Pattern::CornerLost) =>
            {
                Sentence::NeverBack
            }
            _ => Sentence::Exile(exile),
        }));
        story.push(match Pattern::costliest(&self.costs()) {
            Some(pattern) => {
                let alike = self
                    .moves
                    .iter()
                    .filter(|judged| judged.pattern() == Some(pattern));
                Sentence::Costliest(pattern, alike.count())
            }
            None if !self.is_telling => Sentence::TooShort,
            None if self.moves.iter().any(|judged| judged.is_marked_down()) => Sentence::NoHabit,
            None => Sentence::Faultless,
        });
        let find = self
            .moments
            .iter()
            .find(|moment| moment.kind == MomentKind::Find);
        story.extend(find.map(|find| Sentence::Found { place: find.place }));
        story.truncate(MOST_SENTENCES);
        story
    }

    /// Where a lost game was lost: the worst moment from which the last goal's chance never recovered.
    pub fn turning_point(&self) -> Option<KeyMoment> {
        let goal = self
            .moves
            .last()
            .filter(|last| last.is_stuck)?
            .advice
            .goal?;
        let is_lasting = |moment: &KeyMoment| {
            let [before, _] = self.moves[moment.place].swing();
            let mut later = self.moves[moment.place..].iter();
            self.moves[moment.place].advice.goal == Some(goal)
                && before >= IN_SIGHT
                && later.all(|judged| judged.outlook < before)
        };
        self.worst_moment(is_lasting)
    }
}
