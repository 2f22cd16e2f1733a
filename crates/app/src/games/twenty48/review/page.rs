#![cfg(target_family = "wasm")]

use sutja_archive::Rating;
use sutja_kit::Record;
use sutja_reading::{GameError, GameReader};
use sutja_twenty48::Twenty48;
use sutja_twenty48_engine::{Endgame, Judgement, Move, Review, moves_of};
use sutja_worker::twenty48::ReviewMoves;

use super::state::Reviewer;
use crate::games::twenty48::board::input;
use crate::games::twenty48::coach::tables;
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::platform::{browser, workers};
use crate::shell::opened::Opened;
use crate::shell::{place, screen};
use crate::words::Phrase;

/// Few enough that the progress moves, and that a review can be cancelled.
const MOVES_IN_A_QUESTION: usize = 100;

pub fn show_record(record: &Record<Twenty48>, opened: Opened) {
    show(moves_of(record).collect(), Some(opened));
}

/// `None` if `text` does not look like boards at all.
pub async fn show_boards(text: &str) -> Option<Result<(), Phrase>> {
    let mut reader = GameReader::new(text);
    let moves = loop {
        match reader.read_on() {
            Ok(Some(moves)) => break moves,
            Ok(None) => browser::sleep(0).await,
            Err(GameError::NoBoards) => return None,
            Err(error) => return Some(Err(Box::new(move |lang| lang.game_error(&error)))),
        }
    };
    place::keep_text(text);
    show(moves, None);
    Some(Ok(()))
}

pub async fn rate(record: &Record<Twenty48>) -> Rating {
    rating(&ask_coach(&moves_of(record).collect::<Vec<_>>(), |_| {}).await)
}

fn show(moves: Vec<Move>, opened: Option<Opened>) {
    let this = Model::new(Reviewer::new(moves, opened));
    input::listen_for_swipes(this);
    let mut reviewing = Job::idle();
    screen::show(this, move |reviewer| {
        reviewing.run(Some(()), |()| review(this, reviewer.moves.clone()));
    });
}

async fn review(this: Model<Reviewer>, moves: Vec<Move>) {
    let report = |judged| this.update(|reviewer| reviewer.judged = judged);
    let review = ask_coach(&moves, report).await;
    let is_estimate = |judged: &Judgement| judged.advice.endgame == Some(Endgame::Skipped);
    if let Some(opened) = &this.read().opened
        && !review.moves.iter().any(is_estimate)
    {
        opened.keep_rating(rating(&review));
    }
    this.update(|reviewer| {
        reviewer.finish(review);
        reviewer.seek(place::remembered().unwrap_or(reviewer.position));
    });
}

/// `report` hears how many moves have been judged.
async fn ask_coach(moves: &[Move], report: impl Fn(usize)) -> Review {
    let mut judged = Vec::new();
    let mut is_skipped = false;
    // An endgame's moves go one by one, so that their tables are still there when they are judged.
    let is_ordinary = |(before, _, after): &Move| {
        !Endgame::may_need_table(before) && !Endgame::may_need_table(after)
    };
    let runs = moves.chunk_by(|a, b| is_ordinary(a) && is_ordinary(b));
    for slice in runs.flat_map(|run| run.chunks(MOVES_IN_A_QUESTION)) {
        let (before, _, after) = slice[0];
        is_skipped = is_skipped || tables::prepare(before).await || tables::prepare(after).await;
        judged.extend(workers::ask(ReviewMoves(slice.into())).await);
        report(judged.len());
    }
    Review::new(judged)
}

fn rating(review: &Review) -> Rating {
    Rating {
        value: review.accuracy,
        costs: review.costs(),
    }
}
