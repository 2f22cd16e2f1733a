//! The coach's figures, which follow once the card is open.
#![cfg(target_family = "wasm")]

use sutja_archive::{Kind, Summary};
use sutja_kit::Record;

use super::Figure;
use crate::game::{Appraisal, GameUi};
use crate::platform::browser::after_paint;
use crate::platform::store::games;
use crate::platform::task::Task;
use crate::platform::ui::Model;
use crate::platform::workers::{self, Readiness};
use crate::shell::charts::UNKNOWN;
use crate::words::{Lang, Word};

/// Dropping it stops the coach.
pub struct Judging {
    kind: Kind,
    /// The rating's name and then, in a game that has one, the luck's. None with no coach.
    labels: Vec<Word>,
    /// `None` while the coach is at work.
    appraisal: Model<Option<Option<Appraisal>>>,
    _task: Option<Task>,
}

impl Judging {
    pub fn begin<G: GameUi>(record: &Record<G>) -> Self {
        let summary = Summary::of(record);
        let is_judged = summary.rules.has_coach()
            && (summary.is_counted() || summary.rival.is_some() && summary.moves > 0)
            && G::rates_unasked(&summary)
            && !summary.would_review_be_a_hint();
        let appraisal = Model::new(None);
        let record = record.clone();
        let judge = async move {
            after_paint().await;
            let found = G::appraise(&record).await;
            let rating = found.as_ref().map(|found| found.rating.clone());
            appraisal.update(|appraisal| *appraisal = Some(found));
            // Only a cache, so one that cannot be kept is no loss.
            if let Some(rating) = rating {
                let _ = games::keep_rating(summary, rating).await;
            }
        };
        let mut labels = Vec::from_iter(is_judged.then_some(G::rating_name as Word));
        labels.extend((is_judged && G::HAS_LUCK).then_some(Lang::luck as Word));
        Self {
            kind: G::KIND,
            labels,
            appraisal,
            _task: is_judged.then(|| Task::spawn(judge)),
        }
    }

    pub fn figures(&self, lang: Lang) -> Vec<Figure> {
        let has_failed = matches!(workers::readiness(self.kind.name()), Readiness::Failed(_));
        let values = match &*self.appraisal.read() {
            Some(Some(found)) => {
                let about = if found.is_estimate { "≈" } else { "" };
                [found.rating.value, found.luck.unwrap_or(0)].map(|value| format!("{about}{value}"))
            }
            None if !has_failed => ["…"; 2].map(String::from),
            _ => [UNKNOWN; 2].map(String::from),
        };
        let labels = self.labels.iter().map(|label| label(lang));
        labels.zip(values).collect()
    }
}
