//! A game that was opened for a replay or a review.

use sutja_archive::{AnyRecord, Summary, link, with_inner};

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
