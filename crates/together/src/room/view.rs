//! What may be known of a room. No other message carries a secret or a rival's guess out.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sutja_kit::{Game, Kept, Moment};

use super::play::Position;
use super::standings::{self, Placing, Totals};
use super::{Contest, Room};
use crate::{Problem, RuleValues, Scored, State};

/// How many lines a phone gets, besides its own.
pub const TOP: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub id: String,
    pub code: String,
    /// Grows with every change, but not at the bell.
    pub version: u32,
    /// The server's time when it made this view.
    pub now: String,
    pub game: String,
    pub rules: RuleValues,
    pub rounds: u32,
    pub seconds: u32,
    pub own_nicknames: bool,
    pub locked: bool,
    /// Of the latest round.
    pub state: State,
    /// The latest, or 0.
    pub round: u32,
    pub started: Option<String>,
    pub bell: Option<String>,
    pub seed: Option<String>,
    pub results: Option<Results>,
    /// How many players the room has.
    pub seated: usize,
    /// How many of them can still move in this round, or could at its bell.
    pub playing: usize,
    /// How many have found the secret, or scored.
    pub ranked: usize,
    pub players: Vec<Line>,
    pub you: Option<You>,
}

/// A player in the standings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Line {
    pub seat: usize,
    pub nickname: String,
    /// In this round.
    pub rank: usize,
    /// What that rank is worth. It is 0 until the secret is found or a point scored.
    pub gain: usize,
    /// Of the rounds that are over.
    pub points: usize,
    /// By those points.
    pub place: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<usize>,
    /// The strikes and balls of the closest guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closest: Option<[u8; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u64>,
    /// Whether the player's game has ended.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub done: bool,
    /// Whether the player has no part in this round.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub absent: bool,
}

/// Of a round that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub secret: Option<String>,
    /// How many took part.
    pub entrants: usize,
    /// Of those who are ranked: each number of guesses, or each highest tile, and how many had it.
    pub spread: Vec<(u64, usize)>,
    /// Their guesses or scores, added up.
    pub total: u64,
    pub winner: Option<Winner>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Winner {
    pub nickname: String,
    pub moves: String,
}

/// What only a token's holder is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct You {
    pub host: bool,
    pub seat: Option<usize>,
    pub joined: Option<String>,
    /// It names the reader to a stream of events, and opens nothing.
    pub key: String,
    /// In this round.
    pub guesses: Vec<Scored>,
    /// In this round, as a record writes them.
    pub moves: String,
    /// Those of the rounds that are over.
    pub games: Vec<OwnGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnGame {
    pub round: u32,
    pub started: String,
    /// The secret, or the seed.
    pub deal: String,
    pub moves: String,
    /// `None` for a secret that was not found, or no score.
    pub rank: Option<usize>,
    pub entrants: usize,
}

impl View {
    /// A spectator's, with every player. While a round runs they are in its order, else by points.
    pub fn of(room: &Room, id: &str, code: &str, version: u32, now: Moment) -> Self {
        let head = &room.head;
        let state = head.state(now);
        let round = head.rounds.last();
        let placings = standings::of_round(room, head.latest_round());
        let mut players = lines(room, &placings, now);
        players.sort_by_key(|line| {
            let place = if state == State::Over { line.place } else { 0 };
            let closeness = line.closest.map(closeness);
            (place, line.rank, line.absent, line.done, Reverse(closeness))
        });
        let is_playing = |line: &&Line| !line.done && !line.absent;
        Self {
            id: id.into(),
            code: code.into(),
            version,
            now: now.to_string(),
            game: head.contest.game().into(),
            rules: head.contest.rules(),
            rounds: head.planned_rounds.max(head.latest_round()),
            seconds: head.seconds,
            own_nicknames: head.own_nicknames,
            locked: head.locked,
            state,
            round: head.latest_round(),
            started: round.map(|round| time(round.started)),
            bell: round.map(|round| time(round.bell)),
            seed: match head.contest {
                Contest::Baseball(_) => None,
                Contest::Twenty48(_) => round.map(|round| round.deal.clone()),
            },
            results: (state == State::Over).then(|| results(room, &placings)),
            seated: players.len(),
            playing: players.iter().filter(is_playing).count(),
            ranked: players.iter().filter(|line| line.gain > 0).count(),
            players,
            you: None,
        }
    }

    /// The lines that a phone gets: the top ten, and that of `seat`.
    pub fn few_of(lines: &[Line], seat: Option<usize>) -> Vec<Line> {
        let (top, rest) = lines.split_at(TOP.min(lines.len()));
        let own = rest.iter().find(|line| Some(line.seat) == seat);
        top.iter().chain(own).cloned().collect()
    }

    /// The same view for the token with this hash. Only the host keeps every line.
    pub fn told_to(mut self, room: &Room, holder: &str, now: Moment) -> Result<Self, Problem> {
        let head = &room.head;
        let seat = head.seat_of(holder)?;
        if !head.is_host(holder) {
            self.players = Self::few_of(&self.players, seat);
        }
        let play = seat.and_then(|seat| room.plays.get(&(self.round, seat)));
        let guesses = match play.map(|play| &play.position) {
            Some(Position::Baseball(game)) => game.turns(),
            Some(Position::Twenty48(_)) | None => &[],
        };
        let games = (1..=head.rounds_over(now)).filter_map(|round| own_game(room, round, seat?));
        self.you = Some(You {
            host: head.is_host(holder),
            seat,
            joined: seat.map(|seat| head.joined(seat).to_string()),
            key: holder.into(),
            guesses: guesses.iter().copied().map(Scored::from).collect(),
            moves: play.map(|play| play.moves.clone()).unwrap_or_default(),
            games: games.collect(),
        });
        Ok(self)
    }
}

fn time(millis: i64) -> String {
    Moment::from_unix_millis(millis).to_string()
}

/// By seat.
fn lines(room: &Room, placings: &[Placing], now: Moment) -> Vec<Line> {
    let head = &room.head;
    let totals = Totals::after(room, head.rounds_over(now));
    let by_seat: BTreeMap<_, _> = placings.iter().map(|one| (one.seat, one)).collect();
    let line = |seat: usize| {
        let placing = by_seat.get(&seat);
        let mut line = Line {
            seat,
            nickname: head.players[seat].nickname.clone(),
            rank: placing.map_or(placings.len() + 1, |placing| placing.rank),
            gain: placing.map_or(0, |placing| placing.points),
            points: totals.points[seat],
            place: totals.place(seat),
            absent: placing.is_none() && !head.rounds.is_empty(),
            ..Line::default()
        };
        let play = placing.and_then(|placing| placing.play);
        let count = Some(play.map_or(0, |play| play.count()));
        match head.contest {
            Contest::Baseball(_) => line.turns = count,
            Contest::Twenty48(_) => {
                line.moves = count;
                line.score = Some(0);
            }
        }
        match play.map(|play| &play.position) {
            Some(Position::Baseball(game)) => {
                let clues = game.turns().iter().map(|turn| turn.clue);
                let clues = clues.map(|clue| [clue.strikes(), clue.balls()]);
                line.closest = clues.max_by_key(|&clue| closeness(clue));
                line.done = game.is_over();
            }
            Some(Position::Twenty48(game)) => {
                line.score = Some(game.score());
                line.done = game.is_over();
            }
            None => {}
        }
        line
    };
    head.seats().map(line).collect()
}

fn results(room: &Room, placings: &[Placing]) -> Results {
    let head = &room.head;
    let ranked = placings.iter().filter(|placing| placing.points > 0);
    let mut spread = BTreeMap::new();
    let mut total = 0;
    for play in ranked.clone().filter_map(|placing| placing.play) {
        let (tier, result) = match &play.position {
            Position::Baseball(game) => (game.result(), game.result()),
            Position::Twenty48(game) => (game.highest_tile(), game.result()),
        };
        *spread.entry(tier).or_default() += 1;
        total += result;
    }
    let winner = |placing: &Placing| {
        Some(Winner {
            nickname: head.players[placing.seat].nickname.clone(),
            moves: placing.play?.moves.clone(),
        })
    };
    Results {
        secret: match head.contest {
            Contest::Baseball(_) => head.rounds.last().map(|round| round.deal.clone()),
            Contest::Twenty48(_) => None,
        },
        entrants: placings.len(),
        spread: spread.into_iter().collect(),
        total,
        winner: ranked.into_iter().find_map(winner),
    }
}

fn own_game(room: &Room, number: u32, seat: usize) -> Option<OwnGame> {
    let round = room.head.round(number).ok()?;
    let placings = standings::of_round(room, number);
    let own = placings.iter().find(|placing| placing.seat == seat)?;
    Some(OwnGame {
        round: number,
        started: time(round.started),
        deal: round.deal.clone(),
        moves: own.play?.moves.clone(),
        rank: (own.points > 0).then_some(own.rank),
        entrants: placings.len(),
    })
}

/// How near a clue is to a home run, which has twice the secret's length.
pub fn closeness([strikes, balls]: [u8; 2]) -> u8 {
    strikes.saturating_mul(2).saturating_add(balls)
}
