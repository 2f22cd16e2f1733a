//! A room's client: what it knows of the room, and the player's moves until the server has them.

use sutja_archive::{Listed, Opponent, Rival, fingerprint};
use sutja_kit::{GameId, Moment, Record, Verdict};
use sutja_together::room::{Contest, LONGEST_RACE_SECONDS, Line, OwnGame, View, You};
use sutja_together::{Code, State};

use super::failure::Failure;
use super::playback::Playback;
use super::seat::RoomSeat;
use super::table::{Move, Setup, Table, Unsent, read_moves, write_moves};

/// No answer takes this long. So a view that is this much later is newer, whatever its version.
const LONGEST_DELAY_MILLIS: i64 = 15_000;

pub struct Client<T: Table> {
    /// `None` on a screen that only watches.
    pub seat: Option<RoomSeat>,
    pub view: View,
    pub you: Option<You>,
    pub contest: Contest,
    pub setup: Setup<T>,
    pub table: T,
    /// The player's, in this round.
    pub moves: Vec<Move<T>>,
    /// How many of them the server is known to have.
    sent: usize,
    pub playback: Option<Playback<T::Game>>,
    /// The server's time, in milliseconds. If anything it is a little behind.
    pub now: i64,
    clock_lead: i64,
    /// Why the server could not be reached or the room not be read, the last time that was tried.
    pub outage: Option<Failure>,
    /// Why the reader's last action was not taken.
    pub refusal: Option<Failure>,
    /// What the host is typing as the next round's secret.
    pub secret: String,
    pub wants_reading: bool,
}

fn millis(time: Option<&str>) -> i64 {
    time.and_then(Moment::read).map_or(0, Moment::unix_millis)
}

impl<T: Table> Client<T> {
    /// `view` is the answer to a call with `seat`'s token.
    pub fn new(
        seat: Option<RoomSeat>,
        contest: Contest,
        setup: Setup<T>,
        view: View,
        now: Moment,
    ) -> Self {
        let kept = seat.as_ref().filter(|seat| seat.round == view.round);
        let mut client = Self {
            moves: read_moves::<T::Game>(kept.map_or("", |seat| &seat.moves)),
            table: T::deal(&setup, &view),
            view: view.clone(),
            seat,
            you: None,
            contest,
            setup,
            sent: 0,
            playback: None,
            now: 0,
            clock_lead: 0,
            outage: None,
            refusal: None,
            secret: String::new(),
            wants_reading: false,
        };
        client.read(Ok(view), now);
        client
    }

    pub fn path(&self, call: &str) -> String {
        format!("rooms/{}{call}", self.view.id)
    }

    pub fn token(&self) -> Option<String> {
        self.seat.as_ref().map(|seat| seat.token.clone())
    }

    pub fn is_host(&self) -> bool {
        self.you.as_ref().is_some_and(|you| you.host)
    }

    pub fn own_line(&self) -> Option<&Line> {
        let seat = self.you.as_ref()?.seat?;
        self.view.players.iter().find(|line| line.seat == seat)
    }

    /// Whether the reader has a game in a round that is running.
    pub fn is_at_table(&self) -> bool {
        self.view.state == State::Playing && self.own_line().is_some_and(|line| !line.absent)
    }

    pub fn may_move(&self) -> bool {
        self.is_at_table() && self.millis_left() > 0
    }

    pub fn millis_left(&self) -> i64 {
        let whole = i64::from(self.view.seconds) * 1000;
        (millis(self.view.bell.as_deref()) - self.now).clamp(0, whole)
    }

    pub fn millis_played(&self) -> i64 {
        let joined = self.you.as_ref().and_then(|you| you.joined.as_deref());
        self.now - millis(self.view.started.as_deref()).max(millis(joined))
    }

    pub fn is_final(&self) -> bool {
        self.view.state == State::Over && self.view.round >= self.view.rounds
    }

    /// Whether the host's page may ring the bell. A round of a day, or of one player, waits for more.
    pub fn have_all_finished(&self) -> bool {
        self.is_host()
            && self.view.state == State::Playing
            && self.millis_left() > 0
            && self.view.seconds <= LONGEST_RACE_SECONDS
            && self.view.seated > 1
            && self.view.playing == 0
            && self.view.players.iter().any(|line| line.done)
    }

    pub fn set_clock(&mut self, now: Moment) {
        self.now = now.unix_millis() + self.clock_lead;
    }

    pub fn expects_more(&self) -> bool {
        self.outage.is_none_or(Failure::is_passing)
    }

    /// Takes the answer to a reading of the room.
    pub fn read(&mut self, answer: Result<View, Failure>, now: Moment) {
        let mut view = match answer {
            Ok(view) => view,
            Err(failure) => return self.outage = Some(failure),
        };
        self.clock_lead = millis(Some(&view.now)) - now.unix_millis();
        self.set_clock(now);
        let round = view.round;
        let you = view.you.take();
        self.show(view);
        if let Some(you) = you
            && round == self.view.round
        {
            let at_server = read_moves::<T::Game>(&you.moves);
            self.sent = at_server.len();
            // Another tab or device has played on, and its moves stand.
            if !self.moves.starts_with(&at_server) {
                self.moves = at_server;
            }
            self.table.resume(&self.moves, &you.guesses);
            self.you = Some(you);
        }
    }

    /// Takes an event, which says nothing that only the reader may know.
    pub fn hear(&mut self, view: View) {
        let phase = (self.view.round, self.view.state);
        self.show(view);
        let Some(you) = &self.you else {
            return;
        };
        let count = self.own_line().and_then(|line| line.turns.or(line.moves));
        // A line that has gone is a player who was removed.
        let is_out_of_step =
            you.seat.is_some() && count.is_none_or(|count| count > self.moves.len());
        self.wants_reading |= is_out_of_step || phase != (self.view.round, self.view.state);
    }

    fn show(&mut self, view: View) {
        self.outage.take_if(|outage| outage.is_passing());
        let order = |view: &View| (view.version, view.state == State::Over);
        let delay = millis(Some(&view.now)) - millis(Some(&self.view.now));
        if order(&view) < order(&self.view) && delay < LONGEST_DELAY_MILLIS {
            return;
        }
        if view.round != self.view.round {
            self.table = T::deal(&self.setup, &view);
            self.moves.clear();
            self.sent = 0;
            self.secret.clear();
            self.refusal = None;
        }
        self.view = view;
        if let Some(seat) = &mut self.seat {
            if seat.round != self.view.round {
                seat.moves.clear();
                seat.marks.clear();
            }
            seat.round = self.view.round;
            seat.game = Some(T::Game::KIND);
        }
        let shown = self.playback.take();
        self.playback = self.winners_playback(shown);
    }

    fn note_moves(&mut self) {
        if let Some(seat) = &mut self.seat {
            seat.moves = write_moves::<T::Game>(&self.moves);
        }
    }

    /// Takes what another tab has stored, so that this one does not write over it.
    pub fn follow(&mut self, stored: RoomSeat) {
        if let Some(seat) = &mut self.seat
            && (&seat.token, seat.round) == (&stored.token, stored.round)
        {
            *seat = stored;
        }
    }

    pub fn filed(&mut self, round: u32) {
        if let Some(seat) = &mut self.seat {
            seat.filed = round;
        }
    }

    /// The seat as it is to be stored. Its time changes only by the minute, to spare writes.
    pub fn seat_to_keep(&mut self) -> Option<RoomSeat> {
        if self.has_unsent() {
            self.note_moves();
        }
        Some(RoomSeat {
            heard: millis(Some(&self.view.now)) / 60_000 * 60_000,
            ..self.seat.clone()?
        })
    }

    pub fn has_unsent(&self) -> bool {
        self.sent < self.moves.len() && self.expects_more()
    }

    pub fn unsent(&self) -> Option<Unsent> {
        let moves = self
            .moves
            .get(self.sent..)?
            .chunks(T::MOST_IN_A_CALL)
            .next()?;
        Some(Unsent {
            round: self.view.round,
            from: self.sent,
            count: moves.len(),
            text: write_moves::<T::Game>(moves),
        })
    }

    /// What is left at the bell goes at once.
    pub fn pause_before_sending(&self) -> i32 {
        T::GATHER_MILLIS.min(self.millis_left()) as i32
    }

    pub fn delivered(&mut self, unsent: &Unsent, answer: Result<T::Answer, Failure>) {
        match answer {
            _ if unsent.round != self.view.round => {}
            Ok(answer) => {
                self.outage.take_if(|outage| outage.is_passing());
                if unsent.from == self.sent {
                    self.sent = self.moves.len().min(unsent.from + unsent.count);
                    self.table.answered(answer);
                }
                self.wants_reading |= self.view.state == State::Over;
            }
            Err(failure) if failure.is_passing() => self.outage = Some(failure),
            // This clock ran ahead. A later try fits, unless the bell has rung.
            Err(Failure::Refused(Code::TooFast)) if self.may_move() => self.wants_reading = true,
            Err(failure) => {
                self.moves.truncate(self.sent);
                self.note_moves();
                self.refusal = Some(failure);
                self.wants_reading = true;
            }
        }
    }

    /// The same on every device.
    pub fn own_game_id(&self, round: u32) -> GameId {
        let seat = self.you.as_ref().and_then(|you| you.seat).unwrap_or(0);
        fingerprint(&format!("{}/{round}/{seat}", self.view.id)).into()
    }

    fn record(
        &self,
        id: GameId,
        started: &str,
        deal: &str,
        moves: &str,
    ) -> Option<Record<T::Game>> {
        let deal = self.contest.deal(deal)?;
        let mut record = Record::new(id, Moment::read(started)?, deal, self.setup.clone());
        for chosen in read_moves::<T::Game>(moves) {
            record.play(chosen).ok()?;
        }
        Some(record)
    }

    /// The one that is `shown`, if it is of the same game.
    fn winners_playback(&self, shown: Option<Playback<T::Game>>) -> Option<Playback<T::Game>> {
        let View {
            results,
            seed,
            started,
            round,
            ..
        } = &self.view;
        let results = results.as_ref()?;
        let winner = results.winner.as_ref()?;
        let deal = results.secret.as_ref().or(seed.as_ref())?;
        let id = fingerprint(&format!("{}/{round}:{}", self.view.id, winner.moves));
        let id = GameId::from(id);
        let replayed = || self.record(id, started.as_ref()?, deal, &winner.moves);
        let same = shown.filter(|shown| shown.record.id() == id);
        same.or_else(|| replayed().map(Playback::new))
    }

    /// The player's game of a round that is over.
    pub fn own_record(&self, game: &OwnGame) -> Option<Record<T::Game>> {
        let record = self.record(
            self.own_game_id(game.round),
            &game.started,
            &game.deal,
            &game.moves,
        )?;
        let has_won = game.rank == Some(1) && game.entrants > 1;
        let rival = Rival {
            opponent: Opponent::Room {
                rank: game.rank,
                players: game.entrants,
            },
            verdict: if has_won { Verdict::Won } else { Verdict::Lost },
        };
        Some(rival.noted_in(record, ""))
    }

    /// The next game for the history. The latest waits until the server's copy is the player's.
    pub fn game_to_file(&self) -> Option<&OwnGame> {
        let filed = self.seat.as_ref()?.filed;
        let game = self
            .you
            .as_ref()?
            .games
            .iter()
            .find(|game| game.round > filed)?;
        let is_settled =
            game.round < self.view.round || game.moves == write_moves::<T::Game>(&self.moves);
        is_settled.then_some(game)
    }
}

#[cfg(test)]
mod tests;
