//! A game that was opened for a replay or a review.

use sutja_archive::{AnyRecord, Summary, link, with_game, with_inner};

use crate::game::GameUi;
use crate::words::{Lang, Word};

pub struct Opened {
    pub record: AnyRecord,
    pub summary: Summary,
    /// The record as a link's fragment, unless the game is stored here.
    fragment: Option<String>,
}

impl Opened {
    pub fn own(record: AnyRecord) -> Self {
        Self {
            summary: record.summary(),
            record,
            fragment: None,
        }
    }

    pub fn foreign(record: AnyRecord) -> Self {
        Self {
            fragment: Some(with_inner!(AnyRecord, &record, record => link::write(record))),
            ..Self::own(record)
        }
    }

    pub fn is_own(&self) -> bool {
        self.fragment.is_none()
    }

    /// Why it gets no review, if it does not. A link is no way round a daily puzzle's ban on hints.
    pub fn why_no_review(&self) -> Option<Word> {
        if !self.summary.rules.has_coach() {
            Some(with_game!(self.summary.kind(), G => G::why_no_coach))
        } else if (self.is_own() || self.summary.day.is_some())
            && self.summary.would_review_be_a_hint()
        {
            Some(Lang::finish_before_review)
        } else if self.summary.moves == 0 {
            Some(Lang::nothing_to_review)
        } else {
            None
        }
    }

    /// The link that shows this same game on the page at `path`.
    #[cfg(target_family = "wasm")]
    pub fn link_on(&self, path: &str) -> String {
        match &self.fragment {
            Some(fragment) => format!("{}#{fragment}", super::links::link(path)),
            None => super::links::link_to_game(path, self.summary.id),
        }
    }

    /// A rating is only a cache, so one that cannot be kept is no loss.
    #[cfg(target_family = "wasm")]
    pub fn keep_rating(&self, rating: impl Into<sutja_archive::Rating>) {
        if self.is_own() {
            let keeping =
                crate::platform::store::games::keep_rating(self.summary.clone(), rating.into());
            wasm_bindgen_futures::spawn_local(async {
                let _ = keeping.await;
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::any_record;

    #[test]
    fn a_review_needs_a_coach_and_a_move_and_must_be_no_hint() {
        let why = |game: Opened| {
            game.why_no_review()
                .map(|why| why(Lang::En))
                .unwrap_or_default()
        };
        let own = |fields, moves| why(Opened::own(any_record(1, fields, moves)));
        assert!(own("game: 2048; seed: golden; size: 5;", "").contains("4×4"));
        assert!(own("game: 2048; seed: golden;", "").contains("no move"));
        assert!(own("game: baseball; seed: golden;", "1234").contains("Finish"));
        assert_eq!(own("game: 2048; seed: golden;", "L"), "");
        for open in [Opened::own, Opened::foreign] {
            let daily = any_record(1, "game: 2048; day: 2026-03-05;", "");
            assert!(why(open(daily)).contains("Finish"));
        }
        assert_eq!(
            why(Opened::foreign(any_record(
                1,
                "game: baseball; seed: golden;",
                "1234"
            ))),
            ""
        );
    }
}
