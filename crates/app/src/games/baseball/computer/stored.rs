//! What other pages need of the stored contest and tallies.
#![cfg(target_family = "wasm")]

use sutja_archive::{Library, Query};

use super::contest::Contest;
use super::tally::Tally;
use crate::platform::store::list::{CONTEST, Item, TALLIES};

/// Without replaying it, which would bring the solver to home.
pub fn is_under_way() -> bool {
    let contest = Query::read(&CONTEST.get().unwrap_or_default());
    contest.get("filed").is_none()
        && contest
            .get("record")
            .is_some_and(|record| !record.contains("count: 0;"))
}

pub fn merge(item: Item, own: &str, imported: &str, history: &Library) -> Option<String> {
    match item {
        TALLIES => Some(
            Tally::read(own)
                .or_higher(Tally::read(imported))
                .to_string(),
        ),
        CONTEST => {
            let contest = Contest::read(imported)?;
            let id = contest.record.id();
            let has_ended_since =
                !contest.is_filed && history.summaries.iter().any(|game| game.id == id);
            (contest.supersedes(&Contest::read(own)?) && !has_ended_since).then(|| imported.into())
        }
        _ => None,
    }
}
