//! The stored contest and tallies.
#![cfg(target_family = "wasm")]

use sutja_archive::Query;

use super::contest::Contest;
use super::tally::Tally;
use crate::platform::store::list::{CONTEST, Item, TALLIES};
use crate::shell::storage;

pub fn tally(strength: &str) -> Tally {
    Tally::read(&TALLIES.get_at(strength).unwrap_or_default())
}

/// Without replaying it, which would bring the solver to home.
pub fn is_under_way() -> bool {
    let contest = Query::read(&CONTEST.get().unwrap_or_default());
    contest.get("filed").is_none()
        && contest
            .get("record")
            .is_some_and(|record| !record.split('\n').any(|line| line == "count: 0;"))
}

pub async fn merge(item: Item, own: &str, imported: &str) -> Option<String> {
    match item {
        TALLIES => Some(
            Tally::read(own)
                .or_higher(Tally::read(imported))
                .to_string(),
        ),
        CONTEST => {
            let contest = Contest::read(imported)?;
            let is_newer =
                contest.supersedes(&Contest::read(own)?) && !has_ended_since(&contest).await;
            is_newer.then(|| imported.into())
        }
        _ => None,
    }
}

async fn has_ended_since(contest: &Contest) -> bool {
    let id = contest.record.id();
    !contest.is_filed
        && storage::read_library()
            .await
            .summaries
            .iter()
            .any(|game| game.id == id)
}
