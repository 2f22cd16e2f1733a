#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sutja_kit::{Deal, Game};
use sutja_reading::{BoardError, GameError, read_game};
use sutja_twenty48::{Board, Direction, Setup, Twenty48};

fn boards(seed: u64, moves: &[Direction]) -> Vec<Board> {
    let mut game = Twenty48::start(&Setup::default(), Deal::Chosen(seed.into()).dice());
    let mut boards = vec![*game.board()];
    for &direction in moves {
        // A key that moved nothing repeats the board, as in another app's log.
        let _ = game.play(direction);
        boards.push(*game.board());
    }
    boards
}

fn lines(boards: &[Board]) -> Vec<String> {
    boards.iter().map(Board::to_string).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_reads_alike_in_every_ordinary_form(
        seed: u64,
        moves in prop::collection::vec(select(&Direction::ALL[..]), 20..200),
        title in select(&["", "My 2048 game, 3 May\n", "a1,a2,a3,a4\r\n", "\u{feff}", "\n \n"][..]),
        between in select(&["\n", "\r\n", "\r", "\n\n", "\n,,,\n"][..]),
        separator in select(&[",", " ", "\t", "，"][..]),
    ) {
        let mut boards = boards(seed, &moves);
        let text = title.to_owned() + &lines(&boards).join(between).replace(',', separator);
        let read = read_game(&text).unwrap();
        boards.dedup();
        prop_assert_eq!(read.len(), boards.len() - 1);
        for ((before, played, after), pair) in read.into_iter().zip(boards.windows(2)) {
            prop_assert_eq!([before, after], [pair[0], pair[1]]);
            let slid = before.slid(played).unwrap();
            prop_assert_eq!((0..16).filter(|&cell| slid.cells()[cell] != after.cells()[cell]).count(), 1);
        }
    }

    #[test]
    fn no_text_makes_it_panic(text in "[0248 ,/\n.a１]{0,200}") {
        let _ = read_game(&text);
    }
}

#[test]
fn a_fault_is_named_by_its_line() {
    let mut boards = boards(1, &Direction::ALL.repeat(5));
    boards.dedup();
    let mut lines = lines(&boards);
    lines.remove(6);
    lines.insert(6, String::new());
    assert_eq!(
        read_game(&lines.join("\r\n")),
        Err(GameError::NoMove { from: 6, to: 8 })
    );
    // A slip in the first board does not make it a title.
    lines[0] = lines[0].replacen('0', "o", 1);
    let slip = GameError::Unreadable(1, BoardError::NoTile("o".into()));
    assert_eq!(read_game(&lines.join("\n")), Err(slip));
    assert_eq!(
        read_game(&format!("{0}\n{0}", lines[1])),
        Err(GameError::OneBoard)
    );
    assert_eq!(read_game("hello"), Err(GameError::NoBoards));
    assert!(matches!(
        read_game(&format!("{}\nhello", lines[1])),
        Err(GameError::Unreadable(2, _))
    ));
}
