//! The client against the server's own rules.

use sutja_kit::Game;
use sutja_together::room::{Batch, Create, GuessCall, Head, Part, Room, Ruling};
use sutja_together::{Nickname, RuleValues, Typed};
use sutja_twenty48::Direction;

use super::*;
use crate::games::baseball::keypad::state::Guesser;
use crate::games::baseball::room::Guessing;
use crate::games::twenty48::board::Slider;
use crate::games::twenty48::room::Sliding;
use crate::testing::{golden_part, now};

const SECONDS: i64 = 60;
/// The phone's clock is an hour behind.
const SKEW: i64 = 3_600_000;

struct Server {
    room: Room,
    version: u32,
    millis: i64,
}

impl Server {
    /// The host, who holds `host`, has seated `me` and `you`.
    fn of(game: &str) -> Self {
        let call = Create {
            game: Typed::Text(game.into()),
            rules: None,
            rounds: Some(2),
            seconds: Some(SECONDS as u32),
            own_nicknames: None,
            lang: None,
            token: None,
        };
        let head = Head::new(&call, "host").unwrap();
        let mut server = Self {
            room: Room::read(&[Part::from(&head)]).unwrap(),
            version: 1,
            millis: 0,
        };
        for holder in ["me", "you"] {
            server.direct(|head, now| head.join(holder, &Nickname::default(), now));
        }
        server
    }

    fn now(&self) -> Moment {
        Moment::from_unix_millis(now().unix_millis() + self.millis)
    }

    fn on_phone(&self) -> Moment {
        Moment::from_unix_millis(self.now().unix_millis() - SKEW)
    }

    fn store<A>(&mut self, change: Ruling<A>) -> Result<A, Failure> {
        let (answer, part) = change.map_err(|problem| Failure::Refused(problem.code))?;
        self.room.take_in(part.as_slice()).unwrap();
        self.version += 1;
        Ok(answer)
    }

    fn direct(
        &mut self,
        change: impl FnOnce(&mut Head, Moment) -> Result<(), sutja_together::Problem>,
    ) {
        let now = self.now();
        self.store(self.room.change_head(|head| change(head, now)))
            .unwrap();
    }

    fn start(&mut self, round: u32, secret: Option<&str>) {
        self.direct(|head, now| head.start(round, secret, &u64::from(round).into(), now));
    }

    fn event(&self) -> View {
        View::of(&self.room, "id", "123456", self.version, self.now())
    }

    fn view(&self, holder: &str) -> View {
        self.event()
            .told_to(&self.room, holder, self.now())
            .unwrap()
    }

    fn guess(&mut self, holder: &str, unsent: &Unsent) -> Result<sutja_together::Scored, Failure> {
        let call = GuessCall {
            round: unsent.round,
            turn: unsent.from + 1,
            guess: Typed::Text(unsent.text.clone()),
        };
        self.store(self.room.guess(holder, &call, self.now()))
    }

    fn slide(&mut self, unsent: &Unsent) -> Result<sutja_together::room::Replayed, Failure> {
        let call = Batch {
            round: unsent.round,
            from: unsent.from,
            moves: unsent.text.clone(),
        };
        self.store(self.room.slide("me", &call, self.now()))
    }

    fn client<T: Table>(&self, holder: &str, seat: Option<RoomSeat>) -> Client<T> {
        let view = self.view(holder);
        let contest = Contest::read(&view.game, &RuleValues::default()).unwrap();
        let seat = seat.unwrap_or(RoomSeat::new("123456", "id", holder));
        Client::new(
            Some(seat),
            contest,
            Default::default(),
            view,
            self.on_phone(),
        )
    }

    /// Sends an event, and answers the reading that it may lead to.
    fn tell<T: Table>(&self, client: &mut Client<T>) {
        client.hear(self.event());
        if std::mem::take(&mut client.wants_reading) {
            client.read(Ok(self.view(&client.token().unwrap())), self.on_phone());
        }
    }
}

fn submit(client: &mut Client<Guessing>, guess: &str) -> Unsent {
    client.table.entry.read(guess, 0);
    client.submit();
    client.unsent().unwrap()
}

fn slide_around(client: &mut Client<Sliding>, tries: usize) {
    for direction in Direction::ALL.into_iter().cycle().take(tries) {
        client.slide(direction);
    }
}

fn sliding() -> (Server, Client<Sliding>) {
    let mut server = Server::of("2048");
    let mut client = server.client("me", None);
    server.start(1, None);
    server.tell(&mut client);
    (server, client)
}

#[test]
fn a_guess_whose_answer_was_lost_outlasts_a_reload_and_counts_once() {
    for has_arrived in [false, true] {
        let mut server = Server::of("baseball");
        server.start(1, Some("1234"));
        let mut client = server.client("me", None);
        let unsent = submit(&mut client, "1243");
        if has_arrived {
            server.guess("me", &unsent).unwrap();
        }
        client.delivered(&unsent, Err(Failure::Unreachable));
        assert!(client.has_unsent() && client.outage.is_some());

        let mut client: Client<Guessing> = server.client("me", client.seat_to_keep());
        assert_eq!(client.has_unsent(), !has_arrived);
        if let Some(unsent) = client.unsent() {
            client.delivered(&unsent, server.guess("me", &unsent));
        }
        let clues = client.table.turns.iter().map(|turn| turn.clue.to_string());
        assert_eq!(Vec::from_iter(clues), ["2S2B"]);
    }
}

#[test]
fn an_answer_that_a_reading_has_overtaken_adds_no_second_row() {
    let mut server = Server::of("baseball");
    server.start(1, Some("1234"));
    let mut client = server.client("me", None);
    let unsent = submit(&mut client, "1243");
    let answer = server.guess("me", &unsent);
    client.read(Ok(server.view("me")), server.on_phone());
    client.delivered(&unsent, answer);
    assert_eq!((client.table.turns.len(), client.has_unsent()), (1, false));
}

#[test]
fn the_page_makes_no_move_that_the_server_would_refuse() {
    let (mut server, mut client) = sliding();
    for (millis, allowed) in [(0, 15), (999, 15), (1000, 30), (1000 * SECONDS, 30)] {
        server.millis = millis;
        client.set_clock(server.on_phone());
        slide_around(&mut client, 100);
        assert_eq!(client.moves.len(), allowed);
        if let Some(unsent) = client.unsent() {
            assert_eq!(
                server.slide(&unsent).unwrap().score,
                client.table.game.score()
            );
            client.delivered(&unsent, server.slide(&unsent));
        }
    }
}

#[test]
fn moves_made_in_another_tab_stand() {
    let (mut server, mut client) = sliding();
    let mut other: Client<Sliding> = server.client("me", None);
    slide_around(&mut other, 9);
    server.slide(&other.unsent().unwrap()).unwrap();
    for direction in Direction::ALL.into_iter().rev() {
        client.slide(direction);
    }
    let unsent = client.unsent().unwrap();
    client.delivered(&unsent, server.slide(&unsent));
    server.tell(&mut client);
    assert_eq!(client.refusal, Some(Failure::Refused(Code::MovesDiffer)));
    assert_eq!(client.table.game.board(), other.table.game.board());
    assert!(!client.has_unsent());
}

#[test]
fn a_tab_that_only_looks_on_writes_over_nothing_that_another_has_stored() {
    let (mut server, mut playing) = sliding();
    let mut idle: Client<Sliding> = server.client("me", playing.seat_to_keep());
    slide_around(&mut playing, 4);
    server.slide(&playing.unsent().unwrap()).unwrap();
    slide_around(&mut playing, 4);
    playing.seat.as_mut().unwrap().marks = "-x".into();
    idle.follow(playing.seat_to_keep().unwrap());
    server.tell(&mut idle);
    assert!(idle.moves.len() < playing.moves.len());
    assert_eq!(idle.seat_to_keep(), playing.seat_to_keep());
}

#[test]
fn the_history_gets_what_the_server_counted_and_each_round_once() {
    let (mut server, mut client) = sliding();
    slide_around(&mut client, 8);
    let counted = client.unsent().unwrap();
    client.delivered(&counted, server.slide(&counted));
    slide_around(&mut client, 4);
    server.millis = 1000 * SECONDS + 2000;
    server.tell(&mut client);
    assert_eq!(client.game_to_file(), None);

    let late = client.unsent().unwrap();
    client.delivered(&late, server.slide(&late));
    assert_eq!(client.refusal, Some(Failure::Refused(Code::RoundOver)));
    let record = client.own_record(client.game_to_file().unwrap()).unwrap();
    assert_eq!(record.moves().len(), counted.count);
    assert_eq!(record.against(), Some("room:1-2/won/"));

    // A phone that slept through the end of the round.
    server.start(2, None);
    let mut woken: Client<Sliding> = server.client("me", client.seat_to_keep());
    assert!(woken.moves.is_empty() && !woken.table.game.is_over());
    let again = woken.own_record(woken.game_to_file().unwrap()).unwrap();
    assert_eq!(again.to_string(), record.to_string());
    woken.seat.as_mut().unwrap().filed = 1;
    assert_eq!(woken.game_to_file(), None);
}

#[test]
fn an_older_view_is_passed_over_unless_a_backup_was_restored() {
    let (mut server, mut client) = sliding();
    let running = server.event();
    server.millis = 1000 * SECONDS + 2000;
    server.tell(&mut client);
    client.hear(running);
    assert_eq!(client.view.state, State::Over);

    let mut restored = Server::of("2048");
    restored.millis = server.millis + LONGEST_DELAY_MILLIS;
    restored.tell(&mut client);
    assert_eq!(client.view.state, State::Waiting);
}

#[test]
fn only_the_hosts_page_rings_the_bell_and_only_when_all_have_finished() {
    let mut server = Server::of("baseball");
    server.direct(|head, now| head.join("host", &Nickname::default(), now));
    server.start(1, Some("1234"));
    let mut host: Client<Guessing> = server.client("host", None);
    assert!(!host.is_at_table());
    for (holder, is_last) in [("me", false), ("you", true)] {
        let mut client = server.client(holder, None);
        server.guess(holder, &submit(&mut client, "1234")).unwrap();
        server.tell(&mut host);
        server.tell(&mut client);
        assert_eq!(
            (host.have_all_finished(), client.have_all_finished()),
            (is_last, false)
        );
    }
}

#[test]
fn a_stored_seat_opens_whole() {
    let stored = golden_part("room.482913");
    let seat = RoomSeat::read("482913", &stored).unwrap();
    assert_eq!(
        (seat.round, seat.filed, seat.moves.as_str()),
        (2, 1, "1234,5678")
    );
    assert_eq!(seat.write(), stored);
}
