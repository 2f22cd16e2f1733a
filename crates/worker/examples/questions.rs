//! Prints questions as a page would ask them, with the native coach's answers, for the browser's
//! tests and benchmark: `questions baseball GAMES` or `questions 2048 GAMES`.
//!
//! Each line is `GAME KIND MICROSECONDS QUESTION ANSWER`, the last two in hexadecimal.
#![allow(clippy::disallowed_methods, clippy::unwrap_used)]

use std::time::Instant;

use sutja_archive::{Address, Query};
use sutja_baseball::Baseball;
use sutja_baseball_engine::careless_game;
use sutja_kit::{Deal, Game};
use sutja_twenty48_engine::{Engine, Network, WEIGHTS};
use sutja_worker::{Question, baseball, twenty48};

const RULES: [&str; 3] = ["digits=1-9", "digits=0-9", "digits=0-9&leading-zero=no"];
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
        _ => panic!("usage: questions baseball|2048 GAMES"),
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
