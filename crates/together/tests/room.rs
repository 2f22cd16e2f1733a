//! A room's rules beside a plain twin, under calls in any order and at any time.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sutja_kit::{Deal, Game, Moment};
use sutja_together::room::{Head, MOST_PLAYERS, Part, Room, Ruling, View, read_code, sheet};
use sutja_together::{Code, Nickname, Problem, State};
use sutja_twenty48::{Direction, Twenty48};

const SECRET: &str = "1234";
/// The home run, and misses of which none is an out.
const GUESSES: [&str; 4] = [SECRET, "1567", "2568", "3569"];

/// A room with its database and its clock.
struct Table {
    room: Room,
    stored: BTreeMap<String, String>,
    millis: i64,
}

fn call<T: DeserializeOwned>(body: Value) -> T {
    serde_json::from_value(body).unwrap()
}

impl Table {
    fn new(terms: Value) -> Self {
        let part = Part::from(&Head::new(&call(terms), "host").unwrap());
        Self {
            stored: [(part.name.clone(), part.content.clone())].into(),
            room: Room::read(&[part]).unwrap(),
            millis: 0,
        }
    }

    fn now(&self) -> Moment {
        Moment::from_unix_millis(self.millis)
    }

    fn store<T>(&mut self, change: Ruling<T>) -> Result<T, Code> {
        let (answer, part) = change.map_err(|problem| problem.code)?;
        self.room.take_in(part.as_slice()).unwrap();
        self.stored
            .extend(part.map(|part| (part.name, part.content)));
        Ok(answer)
    }

    fn direct(
        &mut self,
        change: impl FnOnce(&mut Head, Moment) -> Result<(), Problem>,
    ) -> Result<(), Code> {
        let now = self.now();
        self.store(self.room.change_head(|head| change(head, now)))
    }

    fn join(&mut self, holder: &str, nickname: &str) -> Result<(), Code> {
        self.direct(|head, now| head.join(holder, &Nickname::read(nickname)?, now))
    }

    fn start(&mut self, round: u32, secret: Option<&str>) -> Result<(), Code> {
        self.direct(|head, now| head.start(round, secret, &7.into(), now))
    }

    fn guess(&mut self, holder: &str, round: usize, turn: usize, guess: &str) -> Result<u8, Code> {
        let body = call(json!({ "round": round, "turn": turn, "guess": guess }));
        let scored = self.store(self.room.guess(holder, &body, self.now()))?;
        Ok(scored.strikes)
    }

    fn slide(&mut self, holder: &str, from: usize, moves: &str) -> Result<(usize, u64), Code> {
        let body = call(json!({ "round": 1, "from": from, "moves": moves }));
        let replayed = self.store(self.room.slide(holder, &body, self.now()))?;
        Ok((replayed.moves, replayed.score))
    }

    fn view_of(&self, room: &Room) -> View {
        View::of(room, "id", "code", 0, self.now())
    }

    fn view(&self) -> View {
        self.view_of(&self.room)
    }

    fn parts(&self) -> Vec<Part> {
        let stored = self.stored.clone().into_iter();
        stored
            .map(|(name, content)| Part { name, content })
            .collect()
    }

    fn names(&self) -> Vec<String> {
        self.view()
            .players
            .into_iter()
            .map(|line| line.nickname)
            .collect()
    }
}

/// For each player: their guesses, and when the last came.
type PlainRound = Vec<(Vec<&'static str>, i64)>;

/// Each player's rank and points, by counting the others.
fn plain_standings(round: &PlainRound, is_race: bool) -> Vec<(usize, usize)> {
    let result = |(guesses, time): &(Vec<&str>, i64)| match guesses.last() {
        Some(&SECRET) => (guesses.len(), if is_race { *time } else { 0 }),
        _ => (usize::MAX, 0),
    };
    let standing = |own| {
        let ahead = round.iter().filter(|other| result(other) < result(own));
        let behind = round.iter().filter(|other| result(other) > result(own));
        let has_solved = result(own).0 != usize::MAX;
        (
            1 + ahead.count(),
            usize::from(has_solved) * (1 + behind.count()),
        )
    };
    round.iter().map(standing).collect()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(15), failure_persistence: None, cases: 150, ..Config::default() })]

    #[test]
    fn any_calls_agree_with_the_plain_twin_and_leak_nothing(
        seconds in prop::sample::select(&[10, 3600, 3601][..]),
        calls in prop::collection::vec((0..20_u8, 0..4_usize, -1..2_i32, prop::sample::select(&GUESSES[..]), 0..3_i64), 0..90),
    ) {
        let mut table = Table::new(json!({ "game": "baseball", "seconds": seconds, "rules": { "tries": 3 } }));
        (0..4).for_each(|player| table.join(&player.to_string(), "").unwrap());
        let mut rounds: Vec<PlainRound> = Vec::new();
        let mut bell = 0;
        for (kind, player, offset, guess, wait) in calls {
            table.millis += 1 + wait * 500;
            let is_running = table.millis < bell;
            let before = table.stored.clone();
            let round = rounds.len();
            if kind < 3 {
                prop_assert_eq!(table.start(round as u32 + 1, Some(SECRET)).is_ok(), !is_running);
                if !is_running {
                    rounds.push(vec![Default::default(); 4]);
                    bell = table.millis + seconds * 1000;
                }
            } else if kind == 3 {
                prop_assert_eq!(table.direct(|head, now| head.end(round as u32, now)).is_ok(), round > 0);
                bell = bell.min(table.millis);
            } else if let Some((own, time)) = rounds.last_mut().map(|round| &mut round[player]) {
                let is_repeat = offset < 0 && own.last() == Some(&guess);
                let is_new = offset == 0 && is_running && own.len() < 3 && !own.contains(&guess) && !own.contains(&SECRET);
                let turn = (own.len() as i32 + 1 + offset) as usize;
                prop_assert_eq!(table.guess(&player.to_string(), round, turn, guess).is_ok(), is_new || is_repeat);
                prop_assert_eq!(table.stored != before, is_new);
                if is_new {
                    own.push(guess);
                    *time = table.millis;
                }
            }

            let is_running = table.millis < bell;
            let standings: Vec<_> = rounds.iter().map(|round| plain_standings(round, seconds <= 3600)).collect();
            let over = &standings[..standings.len() - usize::from(is_running)];
            let view = table.view();
            for line in &view.players {
                prop_assert_eq!((line.rank, line.gain), standings.last().map_or((1, 0), |latest| latest[line.seat]));
                prop_assert_eq!(line.points, over.iter().map(|round| round[line.seat].1).sum::<usize>());
                prop_assert_eq!(line.place, 1 + view.players.iter().filter(|other| other.points > line.points).count());
            }
            prop_assert_eq!(view.results.is_some(), !is_running && !rounds.is_empty());
            if is_running {
                let mut told = view.clone().told_to(&table.room, &player.to_string(), table.now()).unwrap();
                told.you.as_mut().unwrap().games.retain(|game| game.round as usize == rounds.len());
                let told = serde_json::to_string(&told).unwrap();
                for digits in GUESSES {
                    prop_assert_eq!(told.contains(digits), rounds.last().unwrap()[player].0.contains(&digits));
                }
            }
        }
        prop_assert_eq!(table.view_of(&Room::read(&table.parts()).unwrap()), table.view());
    }

    #[test]
    fn batches_that_overlap_repeat_or_skip_give_the_plain_game(cuts in prop::collection::vec((0..40_usize, 0..12_usize), 0..40)) {
        let (moves, scores) = plain_2048(52);
        let mut table = sliding();
        table.millis = 9000;
        let mut had = 0;
        for (from, length) in cuts {
            let answer = table.slide("a", from, &moves[from..from + length]);
            if from <= had {
                had = had.max(from + length);
                prop_assert_eq!(answer, Ok((had, scores[had])));
            } else {
                prop_assert_eq!(answer, Err(Code::MovesDiffer));
            }
        }
        prop_assert_eq!(table.view_of(&Room::read(&table.parts()).unwrap()), table.view());
    }

    #[test]
    fn a_damaged_part_is_refused_or_read_without_a_panic(part in 0..2_usize, at in 0..400_usize, with in "-?[0-9]{0,19}|[\\[\\]\",]|null") {
        let mut table = sliding();
        table.slide("a", 0, &plain_2048(9).0).unwrap();
        let mut parts = table.parts();
        let content = &mut parts[part].content;
        let at = content.char_indices().cycle().nth(at).unwrap().0;
        content.insert_str(at, &with);
        table.millis = 99_000;
        if let Some(room) = Room::read(&parts) {
            prop_assert!(table.view_of(&room).players.len() == 1 && sheet(&room, table.now()).lines().count() == 2);
        }
    }
}

/// So many legal moves of the deal that [`Table::start`] draws, and the score after each number of them.
fn plain_2048(count: usize) -> (String, Vec<u64>) {
    let mut game = Twenty48::start(&Default::default(), Deal::Chosen(7.into()).dice());
    let mut moves = String::new();
    let mut scores = vec![0];
    for direction in Direction::ALL.into_iter().cycle().take(4 * count) {
        if moves.len() < count && game.play(direction).is_ok() {
            moves += &direction.to_string();
            scores.push(game.score());
        }
    }
    (moves, scores)
}

/// A round of 10 seconds that `a` plays.
fn sliding() -> Table {
    let mut table = Table::new(json!({ "game": 2048, "seconds": 10, "lang": "en" }));
    table.join("a", "a").unwrap();
    table.start(1, None).unwrap();
    table
}

#[test]
fn the_clock_allows_fifteen_moves_a_second_and_two_seconds_after_the_bell() {
    let (moves, _) = plain_2048(60);
    let mut table = sliding();
    assert_eq!(table.slide("a", 0, &moves[..16]), Err(Code::TooFast));
    assert!(table.slide("a", 0, &moves[..15]).is_ok());

    table.millis = 8000;
    table.join("late", "").unwrap();
    table.millis = 11_999;
    assert_eq!(table.slide("late", 0, &moves[..31]), Err(Code::TooFast));
    let counted = table.slide("late", 0, &moves[..30]);
    table.join("after the bell", "").unwrap();
    assert_eq!(
        table.slide("after the bell", 0, &moves[..1]),
        Err(Code::RoundOver)
    );
    assert_eq!(table.view().state, State::Playing);

    table.millis = 12_000;
    assert_eq!(table.slide("a", 15, &moves[15..16]), Err(Code::RoundOver));
    assert_eq!(table.slide("late", 0, &moves[..30]), Ok(counted.unwrap()));
    assert_eq!(
        table.view().results.unwrap().winner.unwrap().moves,
        moves[..30]
    );
}

#[test]
fn a_batch_is_read_in_its_usual_forms_and_one_illegal_move_refuses_all_of_it() {
    let (moves, scores) = plain_2048(3);
    let mut table = sliding();
    let before = table.stored.clone();
    for illegal in ["X", "한", &"L".repeat(12)] {
        assert_eq!(
            table.slide("a", 0, &[&moves, illegal].concat()),
            Err(Code::IllegalMove)
        );
    }
    assert_eq!(table.guess("a", 1, 1, SECRET), Err(Code::WrongGame));
    assert_eq!(table.stored, before);
    let wide = |letter: char| format!("{}, ", char::from_u32(letter as u32 + 0xff00).unwrap());
    let varied: String = moves.chars().map(wide).collect();
    assert_eq!(table.slide("a", 0, &varied), Ok((3, scores[3])));
}

#[test]
fn a_host_plays_unless_they_typed_the_secret_and_cannot_try_for_a_drawn_one() {
    let mut table = Table::new(json!({ "game": "baseball", "seconds": 1 }));
    table.start(1, Some(SECRET)).unwrap();
    assert_eq!(table.guess("host", 1, 1, SECRET), Err(Code::NotPlayer));
    table.join("host", "").unwrap();
    assert_eq!(table.guess("host", 1, 1, SECRET), Err(Code::KnowsSecret));
    assert_eq!(table.start(1, Some("1 2 3 4")), Ok(()));

    table.millis = 1000;
    table.start(2, None).unwrap();
    assert!(table.guess("host", 2, 1, SECRET).is_ok());
    table.millis = 2000;
    let drawn = table.view().results.unwrap().secret.unwrap();
    for tried in [SECRET, &drawn] {
        assert_eq!(table.start(2, Some(tried)), Err(Code::SecretChosen));
    }
}

#[test]
fn two_hundred_get_names_of_their_own_and_a_removal_frees_a_seat() {
    for lang in ["ko", "en"] {
        let mut table =
            Table::new(json!({ "game": "baseball", "lang": lang, "own_nicknames": false }));
        (0..MOST_PLAYERS).for_each(|player| table.join(&player.to_string(), "mine").unwrap());
        let names: BTreeSet<_> = table.names().into_iter().collect();
        assert!(
            names.len() == MOST_PLAYERS
                && !names
                    .iter()
                    .any(|name| name.contains("mine") || name.contains('('))
        );
        assert_eq!(table.join("one more", ""), Err(Code::RoomFull));
        table.direct(|head, _| head.remove(7)).unwrap();
        assert_eq!(table.join("7", ""), Err(Code::Removed));
        assert_eq!(table.join("one more", ""), Ok(()));
    }
}

#[test]
fn names_that_look_alike_are_told_apart() {
    let mut table = Table::new(json!({ "game": "baseball" }));
    let longest = "가".repeat(20);
    let wishes = ["Min", "min", "Ｍ in\u{200b}", "Min (2)", &longest, &longest];
    for _ in 0..2 {
        for (holder, wish) in wishes.iter().enumerate() {
            table.join(&holder.to_string(), wish).unwrap();
        }
    }
    table.join("0", "\u{3164}").unwrap();
    let cut = "가".repeat(16) + " (2)";
    assert_eq!(
        table.names(),
        [
            "Min",
            "min (2)",
            "Ｍ in\u{200b} (3)",
            "Min (2) (2)",
            &longest,
            &cut
        ]
    );
}

#[test]
fn a_code_is_read_in_its_usual_forms() {
    for text in [
        "482913",
        " 482 913\r\n",
        "48-29-13",
        "４８２　９１３",
        "\u{feff}482–913",
    ] {
        assert_eq!(read_code(text), Ok("482913".into()));
    }
    for text in ["", "48291", "4829130", "48291x", "482.913"] {
        assert_eq!(read_code(text), Err(Code::BadCode));
    }
}

#[test]
fn the_sheet_has_each_round_and_keeps_every_name_as_text() {
    let mut table = Table::new(json!({ "game": "baseball", "seconds": 9 }));
    let names = [
        "김\"민,수",
        "=1+1",
        "+82",
        "-1",
        "@x",
        "007",
        "3/4",
        "TRUE",
        "May 5",
        "＝１",
        "p1",
    ];
    names
        .iter()
        .for_each(|name| table.join(name, name).unwrap());
    table.start(1, Some(SECRET)).unwrap();
    table.millis = 4200;
    table.guess(names[0], 1, 1, SECRET).unwrap();
    table.guess(names[1], 1, 1, GUESSES[1]).unwrap();
    table.millis = 9000;
    table.start(2, None).unwrap();
    let csv = sheet(&table.room, table.now());
    let rows: Vec<&str> = csv.split_terminator("\r\n").collect();
    assert_eq!(
        rows[..3],
        [
            "\u{feff}순위,별명,승점,1회 순위,1회 승점,1회 시도,1회 시간(초)",
            "1,\"김\"\"민,수\",11,1,11,1,4",
            "2,\"'=1+1\",0,,0,1,",
        ]
    );
    for (row, name) in rows[3..].iter().zip(&names[2..]) {
        let guard = if *name == "p1" { "" } else { "'" };
        assert_eq!(*row, format!("2,\"{guard}{name}\",0,,0,,"));
    }
}
