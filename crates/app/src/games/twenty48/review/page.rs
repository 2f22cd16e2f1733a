#![cfg(target_family = "wasm")]

use sutja_kit::Record;
use sutja_twenty48::Twenty48;
use sutja_twenty48_engine::{Review, moves_from};
use sutja_worker::twenty48::ReviewMoves;

use super::state::Reviewer;
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::platform::workers;
use crate::shell::opened::Opened;
use crate::shell::{place, screen};

/// Few enough that the progress moves, and that a review can be cancelled.
const MOVES_IN_A_QUESTION: usize = 100;

pub fn show(record: Record<Twenty48>, opened: Opened) {
    let this = Model::new(Reviewer::new(record, opened));
    let mut reviewing = Job::idle();
    screen::show(this, move |reviewer| {
        reviewing.run(Some(()), |()| review(this, reviewer.record.clone()));
    });
}

async fn review(this: Model<Reviewer>, record: Record<Twenty48>) {
    let report = |judged| this.update(|reviewer| reviewer.judged = judged);
    let review = ask_coach(&record, report).await;
    this.read().opened.keep_rating(review.accuracy);
    this.update(|reviewer| {
        reviewer.finish(review);
        reviewer.seek(place::remembered().unwrap_or(reviewer.position));
    });
}

/// `report` hears how many moves have been judged.
pub async fn ask_coach(record: &Record<Twenty48>, report: impl Fn(usize)) -> Review {
    let mut judged = Vec::new();
    while judged.len() < record.moves().len() {
        let moves = moves_from(record, judged.len()).take(MOVES_IN_A_QUESTION);
        judged.extend(workers::ask(ReviewMoves(moves.collect())).await);
        report(judged.len());
    }
    Review::new(judged)
}
