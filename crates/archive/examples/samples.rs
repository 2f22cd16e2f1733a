//! Prints sample games for the golden files and the benchmarks.
//!
//! - `samples game QUERY MOVES DEPTH`: a 2048 record of up to MOVES moves, each chosen by
//!   looking DEPTH moves ahead. QUERY is as in an address, such as `size=6&seed=a`.
//! - `samples backup GAMES MOVES`: a backup of that many 6×6 games.

use std::error::Error;

use sutja_archive::backup::{Entry, Writer};
use sutja_archive::{Address, AnyRecord, Query};
use sutja_kit::{Day, Game, Moment, Record};
use sutja_twenty48::{Direction, Twenty48};

const FIRST_START_MILLIS: i64 = 1_767_225_600_000;
const HOUR_MILLIS: i64 = 3_600_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["game", query, moves, depth] => {
            print!("{}", play(query, 0, moves.parse()?, depth.parse()?))
        }
        ["backup", games, moves] => {
            let mut backup = Writer::default();
            for number in 1..=games.parse()? {
                let record = AnyRecord::Twenty48(play("size=6", number, moves.parse()?, 1));
                backup.push(&Entry::Game(Box::new(record), None));
            }
            print!("{}", backup.finish());
        }
        _ => {
            return Err(
                "usage: samples game QUERY MOVES DEPTH | samples backup GAMES MOVES".into(),
            );
        }
    }
    Ok(())
}

fn play(query: &str, number: u32, moves: usize, lookahead: u32) -> Record<Twenty48> {
    let started =
        Moment::from_unix_millis(FIRST_START_MILLIS + i64::from(number) * HOUR_MILLIS / 2);
    let (address, _) = Address::<Twenty48>::read(&Query::read(query), Day::in_seoul(started));
    let deal = address.deal(u64::from(number).into());
    let id = u64::from(deal.dice().roll(u64::MAX).below(u32::MAX)) << 32 | u64::from(number);
    let mut record = Record::new(id.into(), started, deal, address.setup);
    while record.moves().len() < moves
        && let Some((_, direction)) = roomiest(record.game(), lookahead)
        && record.play(direction).is_ok()
    {}
    record
}

/// The move that leaves the most empty cells `depth` moves on. It peeks at the coming tiles.
fn roomiest(game: &Twenty48, depth: u32) -> Option<(usize, Direction)> {
    let rate = |direction| {
        let mut next = game.clone();
        next.play(direction).ok()?;
        let room = match depth {
            1 => {
                1 + next
                    .board()
                    .cells()
                    .iter()
                    .filter(|cell| cell.is_none())
                    .count()
            }
            _ => roomiest(&next, depth - 1).map_or(0, |(room, _)| room),
        };
        Some((room, direction))
    };
    Direction::ALL
        .into_iter()
        .filter_map(rate)
        .max_by_key(|(room, _)| *room)
}
