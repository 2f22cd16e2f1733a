//! A review on its way.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use maud::Markup;
use sutja_archive::{AnyRecord, Kind};
use sutja_kit::Record;
use sutja_pages::Lang;
use sutja_twenty48::Twenty48;
use sutja_twenty48_engine::Judgement;
use sutja_worker::{baseball, twenty48};

use super::{Ticket, ask, is_held_up, progress, waiting};

/// Few enough that the progress moves, and that a review can be cancelled.
const MOVES_IN_A_QUESTION: usize = 100;

pub enum Review {
    Baseball(sutja_baseball_engine::Review),
    Twenty48(sutja_twenty48_engine::Review),
}

impl Review {
    /// The skill or the accuracy, out of 100.
    pub fn rating(&self) -> Option<u8> {
        match self {
            Self::Baseball(review) => review.skill,
            Self::Twenty48(review) => Some(review.accuracy),
        }
    }
}

/// Dropping it cancels the review.
pub enum Reviewing {
    Baseball { _ticket: Ticket },
    Twenty48(Rc<RefCell<Judging>>),
}

pub struct Judging {
    record: Record<Twenty48>,
    judged: Vec<Judgement>,
    _ticket: Option<Ticket>,
}

impl Reviewing {
    pub fn start(record: &AnyRecord, then: impl FnOnce(Review) + 'static) -> Self {
        match record {
            AnyRecord::Baseball(record) => Self::Baseball {
                _ticket: ask(&baseball::Judge::game(record), |review| {
                    then(Review::Baseball(review))
                }),
            },
            AnyRecord::Twenty48(record) => {
                let judging = Rc::new(RefCell::new(Judging {
                    record: record.clone(),
                    judged: Vec::new(),
                    _ticket: None,
                }));
                judging
                    .borrow_mut()
                    .ask_on(Rc::downgrade(&judging), Box::new(then));
                Self::Twenty48(judging)
            }
        }
    }

    pub fn view(&self, lang: Lang) -> Markup {
        match self {
            Self::Baseball { .. } => waiting(lang, Kind::Baseball),
            Self::Twenty48(_) if is_held_up(Kind::Twenty48) => waiting(lang, Kind::Twenty48),
            Self::Twenty48(judging) => {
                let judging = judging.borrow();
                progress(
                    lang.reviewing(),
                    judging.judged.len(),
                    judging.record.moves().len(),
                )
            }
        }
    }
}

impl Judging {
    fn ask_on(&mut self, this: Weak<RefCell<Self>>, then: Box<dyn FnOnce(Review)>) {
        let moves = twenty48::moves_from(&self.record, self.judged.len()).take(MOVES_IN_A_QUESTION);
        self._ticket = Some(ask(&twenty48::Judge(moves.collect()), move |judged| {
            let Some(shared) = this.upgrade() else {
                return;
            };
            let mut judging = shared.borrow_mut();
            judging.judged.extend(judged);
            if judging.judged.len() < judging.record.moves().len() {
                return judging.ask_on(this, then);
            }
            let review = sutja_twenty48_engine::Review::new(std::mem::take(&mut judging.judged));
            drop(judging);
            then(Review::Twenty48(review));
        }));
    }
}
