//! Prints questions as a page would ask them, with the native coach's answers, for the browser's
//! tests and benchmark: `questions baseball GAMES`, `questions 2048 GAMES` or `questions endgames BOARDS`.
//!
//! Each line is `GAME KIND MICROSECONDS QUESTION ANSWER`, the last two in hexadecimal.
#![allow(clippy::disallowed_methods, clippy::unwrap_used)]

use std::time::Instant;

use sutja_archive::{Address, Query};
use sutja_baseball::Baseball;
use sutja_baseball_engine::careless_game;
use sutja_kit::{Deal, Game};
use sutja_reading::read_board;
use sutja_twenty48_engine::{Engine, Network, WEIGHTS};
use sutja_worker::{Question, baseball, twenty48};

const RULES: [&str; 3] = ["digits=1-9", "digits=0-9", "digits=0-9&leading-zero=no"];
/// Swapping two of their large tiles makes more shapes.
const ENDGAMES: [&str; 4] = [
    "8192 2048 512 0/4096 1024 256 0/128 64 4 2/2 2 2 2",
    "16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2",
    "16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2",
    "32768 16384 8192 0/4096 2048 1024 0/512 256 4 2/2 2 2 2",
];
const MOVES_IN_A_REVIEW: usize = 1000;
const MOVES_BETWEEN_HINTS: usize = 20;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match (
        words.first().map(String::as_str),
        words.get(1).map(|games| games.parse()),
    ) {
        (Some("baseball"), Some(Ok(games))) => (0..games).for_each(baseball_game),
        (Some("2048"), Some(Ok(games))) => twenty48_games(games),
        (Some("endgames"), Some(Ok(boards))) => endgames(boards),
        _ => panic!("usage: questions baseball|2048|endgames COUNT"),
    }
}

fn print(
    game: u64,
    kind: &str,
    question: &impl Question,
    answer: impl FnOnce(&[u8]) -> Option<Vec<u8>>,
) {
    let hex = |bytes: &[u8]| {
        bytes
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect::<String>()
    };
    let question = question.write();
    let started = Instant::now();
    let answer = answer(&question).unwrap();
    println!(
        "{game} {kind} {} {} {}",
        started.elapsed().as_micros(),
        hex(&question),
        hex(&answer)
    );
}

fn baseball_game(game: u64) {
    let (setup, _) =
        Address::<Baseball>::read_setup(&Query::read(RULES[game as usize % RULES.len()]));
    let turns = careless_game(setup.rules(), game);
    let dice = Deal::Chosen(game.to_string().parse().unwrap()).dice();
    let mut coach = baseball::Coach::default();
    // From the last position back, so that no hint finds its work done by the one before.
    for played in (0..turns.len()).rev() {
        let mut position = Baseball::start(&setup, dice);
        turns[..played]
            .iter()
            .for_each(|turn| assert_eq!(position.play(turn.guess), Ok(turn.clue)));
        print(
            game,
            "hint",
            &baseball::Advise::in_game(&position),
            |bytes| coach.answer(bytes),
        );
    }
    print(
        game,
        "review",
        &baseball::ReviewGuesses::turns(*setup.rules(), turns),
        |bytes| baseball::Coach::default().answer(bytes),
    );
}

fn twenty48_games(games: u64) {
    let mut player = Engine::new(Network::read(WEIGHTS).unwrap());
    let played = (0..).map(|seed: u64| player.play_carelessly(Deal::Chosen(seed.into()).dice()));
    for (game, played) in
        (0..games).zip(played.filter(|played| played.moves.len() >= MOVES_IN_A_REVIEW))
    {
        let moves = played.turns().take(MOVES_IN_A_REVIEW);
        print(
            game,
            "review",
            &twenty48::ReviewMoves(moves.collect()),
            |bytes| twenty48::Coach::default().answer(bytes),
        );
        // A new coach, so that no hint finds its work done by the review.
        let mut coach = twenty48::Coach::default();
        coach.load(WEIGHTS);
        for board in played.boards.iter().step_by(MOVES_BETWEEN_HINTS) {
            print(game, "hint", &twenty48::Advise(*board), |bytes| {
                coach.answer(bytes)
            });
        }
    }
}

/// Each step of a board's tables, its hint and the move of autoplay.
fn endgames(boards: u64) {
    let mut coach = twenty48::Coach::default();
    coach.load(WEIGHTS);
    for (game, text) in (0..boards).zip(ENDGAMES.iter().cycle()) {
        let mut board = read_board(text).unwrap();
        let smallest = if game % 4 == 1 { 7 } else { 9 };
        let other = [smallest, 6, 5, 2][game as usize / 4 % 4];
        let tiles = [smallest, other].map(|cell| board.cells()[cell]);
        board = board.with(smallest, tiles[1]).with(other, tiles[0]);
        let mut is_building = true;
        while is_building {
            print(game, "table", &twenty48::PrepareTables(board), |bytes| {
                let answer = coach.answer(bytes)?;
                is_building = twenty48::PrepareTables::read_answer(&answer)?.is_some();
                Some(answer)
            });
        }
        print(game, "hint", &twenty48::Advise(board), |bytes| {
            coach.answer(bytes)
        });
        let choose = twenty48::ChooseMove {
            board,
            is_hurried: true,
        };
        print(game, "move", &choose, |bytes| coach.answer(bytes));
    }
}
