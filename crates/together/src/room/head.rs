//! All of a room but the moves: its terms, its players and its rounds.

use serde::{Deserialize, Serialize};
use sutja_kit::{Deal, Moment, Seed};

use super::names::{self, Language};
use super::{Contest, Create, MOST_PLAYERS, MOST_ROUNDS};
use crate::{Code, Nickname, Problem, State};

const MOVES_A_SECOND: usize = 15;
const USUAL_ROUNDS: u32 = 3;
const USUAL_SECONDS: u32 = 180;
/// A removed player's seat is kept, so that they can be told.
const MOST_SEATS: usize = 5 * MOST_PLAYERS;

// This and what it holds are stored as JSON. Times are in milliseconds since 1970.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub(super) contest: Contest,
    pub(super) planned_rounds: u32,
    pub(super) seconds: u32,
    pub(super) own_nicknames: bool,
    pub(super) language: Language,
    /// The hash of the host's token.
    host: String,
    pub(super) locked: bool,
    /// By seat.
    pub(super) players: Vec<Player>,
    pub(super) rounds: Vec<Round>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Player {
    holder: String,
    pub nickname: String,
    joined: i64,
    removed: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    /// The secret, or the seed.
    pub deal: String,
    /// Whether the host typed the secret.
    typed: bool,
    pub started: i64,
    pub bell: i64,
}

/// How many moves of 2048 fit in a time. A second that has begun counts.
pub fn moves_allowed(millis_played: i64) -> usize {
    (millis_played.max(0) / 1000 + 1) as usize * MOVES_A_SECOND
}

impl Head {
    pub fn new(call: &Create, host: &str) -> Result<Self, Problem> {
        let rules = call.rules.clone().unwrap_or_default();
        let contest = Contest::read(&call.game.text(), &rules)?;
        let within = |name: &str, value: u32, most: u32| {
            let refusal = || Code::BadField.because(format!("{name} is from 1 to {most}."));
            (1..=most)
                .contains(&value)
                .then_some(value)
                .ok_or_else(refusal)
        };
        let seconds = call.seconds.unwrap_or(USUAL_SECONDS);
        Ok(Self {
            contest,
            planned_rounds: within("rounds", call.rounds.unwrap_or(USUAL_ROUNDS), MOST_ROUNDS)?,
            seconds: within("seconds", seconds, contest.longest_seconds())?,
            own_nicknames: call.own_nicknames.unwrap_or(true),
            language: call
                .lang
                .as_deref()
                .map_or(Ok(Language::Ko), Language::read)?,
            host: host.into(),
            locked: false,
            players: Vec::new(),
            rounds: Vec::new(),
        })
    }

    pub(super) fn read(stored: &str) -> Option<Self> {
        let head: Self = serde_json::from_str(stored).ok()?;
        let is_time = |millis| Moment::from_unix_millis(millis).unix_millis() == millis;
        let rounds = head
            .rounds
            .iter()
            .flat_map(|round| [round.started, round.bell]);
        let joins = head.players.iter().map(|player| player.joined);
        rounds.chain(joins).all(is_time).then_some(head)
    }

    pub fn has_terms_of(&self, other: &Self) -> bool {
        let terms = |head: &Self| {
            (
                head.contest,
                head.seconds,
                head.own_nicknames,
                head.language,
            )
        };
        terms(self) == terms(other) && self.planned_rounds == other.planned_rounds
    }

    pub fn is_host(&self, holder: &str) -> bool {
        self.host == holder
    }

    /// Also a player who was removed.
    fn find(&self, holder: &str) -> Option<usize> {
        self.players
            .iter()
            .position(|player| player.holder == holder)
    }

    /// The seat of the token with this hash, or `None` for a host who does not play.
    pub fn seat_of(&self, holder: &str) -> Result<Option<usize>, Problem> {
        match self.find(holder) {
            Some(seat) if !self.players[seat].removed => Ok(Some(seat)),
            _ if self.is_host(holder) => Ok(None),
            Some(_) => Err(Code::Removed.into()),
            None => Err(Code::WrongToken.into()),
        }
    }

    /// Those of the players who are in the room.
    pub(super) fn seats(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|seat| !self.players[*seat].removed)
    }

    /// Seats `holder`, or renames a player who is seated. The same call again changes nothing.
    pub fn join(&mut self, holder: &str, nickname: &Nickname, now: Moment) -> Result<(), Problem> {
        let known = self.find(holder);
        let is_seated = known.is_some_and(|seat| !self.players[seat].removed);
        if !is_seated {
            self.admit(holder, known.is_some())?;
        }
        let seat = known.unwrap_or(self.players.len());
        let wish = match names::visible(nickname).filter(|_| self.own_nicknames) {
            Some(own) => own.to_owned(),
            None if is_seated => return Ok(()),
            None => names::generated(self.language, &self.host, seat),
        };
        let others = self.seats().filter(|other| *other != seat);
        let nickname = names::told_apart(wish, others.map(|other| &*self.players[other].nickname));
        match self.players.get_mut(seat) {
            Some(player) => {
                player.nickname = nickname;
                player.removed = false;
            }
            None => self.players.push(Player {
                holder: holder.into(),
                nickname,
                joined: now.unix_millis(),
                removed: false,
            }),
        }
        Ok(())
    }

    fn admit(&self, holder: &str, was_removed: bool) -> Result<(), Code> {
        let is_guest = !self.is_host(holder);
        if is_guest && was_removed {
            Err(Code::Removed)
        } else if is_guest && self.locked {
            Err(Code::RoomLocked)
        } else if self.seats().count() >= MOST_PLAYERS || self.players.len() >= MOST_SEATS {
            Err(Code::RoomFull)
        } else {
            Ok(())
        }
    }

    pub fn lock(&mut self, locked: bool) {
        self.locked = locked;
    }

    pub fn remove(&mut self, seat: usize) -> Result<(), Problem> {
        let unknown = || Code::BadField.because("There is no such seat.");
        self.players.get_mut(seat).ok_or_else(unknown)?.removed = true;
        Ok(())
    }

    /// Starts round `number`, which may be one more than was planned. `drawn` deals it, unless the
    /// host typed a secret. The same call again changes nothing.
    pub fn start(
        &mut self,
        number: u32,
        typed: Option<&str>,
        drawn: &Seed,
        now: Moment,
    ) -> Result<(), Problem> {
        let deal = match (self.contest, typed) {
            (Contest::Baseball(rules), Some(typed)) => rules.read_guess(typed)?.to_string(),
            (Contest::Baseball(rules), None) => {
                let mut roll = Deal::Drawn(drawn.clone()).dice().roll(0);
                rules.draw_secret(&mut roll).to_string()
            }
            (Contest::Twenty48(_), None) => drawn.as_str().into(),
            (Contest::Twenty48(_), Some(_)) => {
                return Err(Code::BadField.because("2048 has no secret."));
            }
        };
        if let Ok(begun) = self.round(number) {
            // A drawn secret is never compared, or a host who plays could try them all.
            if typed.is_some() && !(begun.typed && begun.deal == deal) {
                return Err(Code::SecretChosen.because("That round has begun with another secret."));
            }
            return Ok(());
        }
        if number != self.latest_round() + 1 || number > MOST_ROUNDS {
            let rule = format!("Rounds go in order, from 1 to at most {MOST_ROUNDS}.");
            return Err(Code::WrongRound.because(rule));
        }
        if self.state(now) == State::Playing {
            return Err(Code::RoundRunning.into());
        }
        self.rounds.push(Round {
            deal,
            typed: typed.is_some(),
            started: now.unix_millis(),
            bell: now.unix_millis() + i64::from(self.seconds) * 1000,
        });
        Ok(())
    }

    /// Rings the bell of round `number`, unless it has rung.
    pub fn end(&mut self, number: u32, now: Moment) -> Result<(), Problem> {
        let bell = self.round(number)?.bell.min(now.unix_millis());
        self.rounds[number as usize - 1].bell = bell;
        Ok(())
    }

    /// 0 before the first.
    pub(super) fn latest_round(&self) -> u32 {
        self.rounds.len() as u32
    }

    pub(super) fn round(&self, number: u32) -> Result<&Round, Problem> {
        let round = self.rounds.get((number as usize).wrapping_sub(1));
        Ok(round.ok_or(Code::WrongRound)?)
    }

    /// How long the running round still takes moves.
    pub fn millis_to_close(&self, now: Moment) -> Option<u64> {
        let closes = self.rounds.last()?.bell + self.contest.grace_millis();
        u64::try_from(closes - now.unix_millis())
            .ok()
            .filter(|left| *left > 0)
    }

    pub fn state(&self, now: Moment) -> State {
        match self.millis_to_close(now) {
            Some(_) => State::Playing,
            None if self.rounds.is_empty() => State::Waiting,
            None => State::Over,
        }
    }

    pub(super) fn rounds_over(&self, now: Moment) -> u32 {
        self.latest_round() - u32::from(self.state(now) == State::Playing)
    }

    /// Not a host who typed the secret, nor a player who came after the bell.
    pub(super) fn takes_part(&self, round: &Round, seat: usize) -> bool {
        let player = &self.players[seat];
        player.joined < round.bell && !(round.typed && self.is_host(&player.holder))
    }

    /// How many moves `seat` may have made in round `number` by now, or why none.
    pub(super) fn allowance(
        &self,
        number: u32,
        seat: usize,
        now: Moment,
    ) -> Result<usize, Problem> {
        let round = self.round(number)?;
        let joined = self.players[seat].joined;
        if number <= self.rounds_over(now) || joined >= round.bell {
            return Err(Code::RoundOver.into());
        }
        if !self.takes_part(round, seat) {
            return Err(Code::KnowsSecret.into());
        }
        Ok(match self.contest {
            Contest::Baseball(rules) => rules.tries(),
            Contest::Twenty48(_) => {
                moves_allowed(now.unix_millis().min(round.bell - 1) - round.started.max(joined))
            }
        })
    }

    pub(super) fn joined(&self, seat: usize) -> Moment {
        Moment::from_unix_millis(self.players[seat].joined)
    }
}
