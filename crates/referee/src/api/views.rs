//! Several seats' views in one call, for a page that lists duels.

use axum::Json;
use axum::extract::State;
use sutja_duel::{Code, Reading, Readings, Seats};

use super::extract::Body;
use super::{Answer, Shared};
use crate::keys;

pub async fn read(State(referee): Shared, Body(call): Body<Seats>) -> Answer<Readings> {
    if call.seats.len() > Seats::MOST {
        let limit = format!("A call asks about at most {} seats.", Seats::MOST);
        return Err(Code::BadField.because(limit).into());
    }
    let mut duels = Vec::new();
    for seat in call.seats {
        let view = match keys::read_id(seat.id.trim()) {
            Some(id) => referee.view(&id, Some(seat.token.trim())).await,
            None => Err(Code::UnknownDuel.into()),
        };
        duels.push(match view {
            Ok(view) => Reading::View(Box::new(view)),
            // Each further seat would wait for the database in turn.
            Err(problem) if problem.code == Code::Unavailable => return Err(problem.into()),
            Err(problem) => Reading::Problem(problem),
        });
    }
    Ok(Json(Readings { duels }))
}
