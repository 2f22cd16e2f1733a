//! Who did how well: in a round, and over all rounds.

use std::cmp::Reverse;

use sutja_kit::{Game, Kept, Outcome};

use super::play::{Play, Position};
use super::{LONGEST_RACE_SECONDS, Room};

/// How a player stands in a round.
pub struct Placing<'a> {
    pub seat: usize,
    /// `None` for a player who has not moved.
    pub play: Option<&'a Play>,
    /// From 1. Equals share one.
    pub rank: usize,
    /// One for solving or scoring, and one for each player beaten. Else none.
    pub points: usize,
}

/// Those who take part in round `number`, the best first.
pub fn of_round(room: &Room, number: u32) -> Vec<Placing<'_>> {
    let head = &room.head;
    let Ok(round) = head.round(number) else {
        return Vec::new();
    };
    let is_race = head.seconds <= LONGEST_RACE_SECONDS;
    let entrants = head.seats().filter(|seat| head.takes_part(round, *seat));
    let mut entrants: Vec<_> = entrants
        .map(|seat| {
            let play = room.plays.get(&(number, seat));
            (play.and_then(|play| merit(play, is_race)), seat, play)
        })
        .collect();
    entrants.sort_by_key(|(merit, ..)| Reverse(*merit));
    let placings = entrants.iter().map(|&(merit, seat, play)| {
        let not_beaten = entrants.partition_point(|(other, ..)| *other >= merit);
        Placing {
            seat,
            play,
            rank: 1 + entrants.partition_point(|(other, ..)| *other > merit),
            points: merit.map_or(0, |_| 1 + entrants.len() - not_beaten),
        }
    });
    placings.collect()
}

/// More is better. `None` for a secret that was not found, or no score.
fn merit(play: &Play, is_race: bool) -> Option<(i64, i64)> {
    match &play.position {
        Position::Baseball(game) => {
            let time = if is_race { play.moved } else { 0 };
            (game.outcome() == Outcome::Won).then_some((-(game.result() as i64), -time))
        }
        Position::Twenty48(game) => (game.score() > 0).then_some((game.score() as i64, 0)),
    }
}

/// The points of the rounds that are over.
pub struct Totals {
    /// By seat.
    pub points: Vec<usize>,
    highest_first: Vec<usize>,
}

impl Totals {
    pub fn after(room: &Room, rounds: u32) -> Self {
        let mut points = vec![0; room.head.players.len()];
        for placing in (1..=rounds).flat_map(|round| of_round(room, round)) {
            points[placing.seat] += placing.points;
        }
        let mut highest_first = points.clone();
        highest_first.sort_by_key(|points| Reverse(*points));
        Self {
            points,
            highest_first,
        }
    }

    /// From 1. Equals share one.
    pub fn place(&self, seat: usize) -> usize {
        let own = self.points[seat];
        1 + self.highest_first.partition_point(|other| *other > own)
    }
}
