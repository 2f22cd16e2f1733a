use std::collections::BTreeMap;

use proptest::strategy::ValueTree;
use sutja_kit::Grade;

use super::*;
use crate::endgame::{Chain, Lack, Tables};
use crate::ranks::Ranks;
use crate::{Endgame, Exact, Played};

/// Each with its best move and chance, from a plain recursion outside this project.
const KNOWN: [(&str, Direction, f64); 5] = [
    (
        "8192 2048 512 0/4096 1024 256 0/128 64 4 2/2 2 2 2",
        Direction::Up,
        0.990796,
    ),
    (
        "16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2",
        Direction::Right,
        0.782860,
    ),
    (
        "16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2",
        Direction::Up,
        0.811834,
    ),
    (
        "32768 16384 8192 0/4096 2048 1024 0/512 256 4 2/2 2 2 2",
        Direction::Up,
        0.172561,
    ),
    (
        "16384 8192 1024 32/4096 2048 512 16/256 128 64 2/8 4 0 2",
        Direction::Right,
        1.0,
    ),
];

fn known(index: usize) -> Board {
    read_board(KNOWN[index].0).unwrap()
}

fn exact(endgame: Option<Endgame>) -> Exact {
    match endgame {
        Some(Endgame::Exact(exact)) => exact,
        other => panic!("{other:?}"),
    }
}

/// The rules' own slides, on a board whose chain has tiles that nothing else can equal.
struct Plain {
    smallest: Tile,
    end: usize,
    chain: Vec<usize>,
    chances: BTreeMap<[u8; 16], f64>,
}

impl Plain {
    fn after(&mut self, board: &Board, way: Direction) -> Option<f64> {
        let slid = board.slid(way)?;
        let stays = |&cell: &usize| slid.cells()[cell] == board.cells()[cell];
        self.chain.iter().all(stays).then(|| self.chance(&slid))
    }

    fn chance(&mut self, slid: &Board) -> f64 {
        let end = self.end;
        let touches =
            |cell: &usize| (cell / 4).abs_diff(end / 4) + (cell % 4).abs_diff(end % 4) == 1;
        if (0..16)
            .filter(touches)
            .any(|cell| slid.cells()[cell] == Some(self.smallest))
        {
            return 1.0;
        } else if let Some(&chance) = self.chances.get(&Ranks::of(slid).unwrap().0) {
            return chance;
        }
        let mut chance = 0.0;
        for (board, odds) in new_tiles(slid) {
            let moves = Direction::ALL.map(|way| self.after(&board, way).unwrap_or(0.0));
            chance += odds * moves.into_iter().fold(0.0, f64::max);
        }
        self.chances.insert(Ranks::of(slid).unwrap().0, chance);
        chance
    }
}

#[test]
fn the_known_chances_come_out_in_every_symmetry_from_one_table() {
    for (index, (_, best, chance)) in KNOWN.into_iter().enumerate() {
        let mut engine = engine();
        let ranks = Ranks::of(&known(index)).unwrap();
        let mut sizes = Vec::new();
        for way in 0..8 {
            let turn = |ranks: Ranks| Ranks(std::array::from_fn(|cell| ranks.0[turned(cell, way)]));
            let is_same = |&other: &Direction| turn(ranks).slid(other) == turn(ranks.slid(best));
            let best = Direction::ALL.into_iter().find(is_same).unwrap();
            let exact = exact(engine.endgame(turn(ranks)));
            assert!(
                (exact.chance(best).unwrap() - chance).abs() < 1e-6,
                "{exact:?}"
            );
            assert!(exact.is_best(best));
            sizes.push(engine.tables.bytes());
        }
        // A shape that mirrors itself may add the mirrored boards, but no second table.
        assert!(sizes[7] < sizes[0] * 3 / 2, "{sizes:?}");
    }
}

/// Chains of 9 to 11 tiles, roughly in a corner, with tiles up to 32 in the other cells.
fn small_endgames() -> impl Strategy<Value = [u8; 16]> {
    let cells = (
        prop::array::uniform16(0..3_usize),
        prop::array::uniform16(0..=5_u8),
    );
    (cells, 9..=11_usize, 0..8_usize).prop_map(|((jitter, mut ranks), length, way)| {
        let mut order: [usize; 16] = std::array::from_fn(|cell| cell);
        order.sort_by_key(|&cell| cell / 4 + cell % 4 + jitter[cell]);
        for (rank, &cell) in (6..).zip(order[..length].iter().rev()) {
            ranks[turned(cell, way)] = rank;
        }
        ranks
    })
}

#[test]
fn small_chains_agree_with_a_plain_recursion_whatever_the_cache_holds() {
    let mut runner = proptest::test_runner::TestRunner::new(cases(1));
    let mut engine = engine();
    let mut undecided = 0;
    for _ in 0..160 {
        let ranks = small_endgames().new_tree(&mut runner).unwrap().current();
        let exact = exact(engine.endgame(Ranks(ranks)));
        assert_eq!(Endgame::of(&board(ranks)), Some(Endgame::Exact(exact)));
        let mut plain = Plain {
            smallest: exact.tile,
            end: ranks.iter().position(|&rank| rank == 6).unwrap(),
            chain: (0..16).filter(|&cell| ranks[cell] >= 6).collect(),
            chances: BTreeMap::new(),
        };
        let walled = board(ranks.map(|rank| if rank >= 6 { rank + 4 } else { rank }));
        for way in Direction::ALL {
            let [fast, plain] = [exact.chance(way), plain.after(&walled, way)];
            assert!(
                (fast.unwrap_or(-1.0) - plain.unwrap_or(-1.0)).abs() < 1e-7,
                "{ranks:?} {way}"
            );
            undecided += usize::from(plain.is_some_and(|chance| chance > 0.001 && chance < 0.999));
        }
    }
    assert!(undecided >= 20, "{undecided}");
}

#[test]
fn a_chain_ends_at_a_gap_or_a_twin_and_needs_few_free_cells() {
    let smallest = |text| {
        let chain = Chain::of(Ranks::of(&read_board(text).unwrap()).unwrap(), 9)?;
        Some(1 << chain.shape.smallest)
    };
    assert_eq!(
        smallest("8192 4096 2048 1024/64 128 256 512/32 16 0 0/----"),
        Some(64)
    );
    assert_eq!(
        smallest("8192 4096 2048 1024/64 128 256 512/0 64 0 0/----"),
        Some(128)
    );
    assert_eq!(
        smallest("32768 16384 8192 4096/64 512 1024 2048/128 0 0 0/----"),
        Some(512)
    );
    assert_eq!(smallest("8192 4096 2048 1024/64 0 256 512/----/----"), None);
    assert_eq!(
        smallest("8192 8192 2048 1024/64 128 256 512/----/----"),
        None
    );
    assert_eq!(smallest("32 16 8 4/2 0 0 0/----/----"), None);
}

#[test]
fn a_table_is_built_in_steps_and_is_not_used_before_it_is_done() {
    let board = known(0);
    let mut coach = Coach::with_engine(engine().never_waiting());
    let mut shares = Vec::new();
    while let Some(share) = coach.engine.as_mut().unwrap().prepare(&board) {
        shares.push(share);
        assert_eq!(
            coach.advise(&board).unwrap().endgame,
            Some(Endgame::Skipped)
        );
    }
    assert!(shares.len() > 10 && shares.is_sorted(), "{shares:?}");
    assert!(
        shares[0] < 0.3 && shares[shares.len() - 1] > 0.9,
        "{shares:?}"
    );
    assert_eq!(
        coach.advise(&board),
        Coach::with_engine(engine()).advise(&board)
    );
}

#[test]
fn the_cache_keeps_to_its_size_and_a_table_that_cannot_fit_is_given_up() {
    const MOST_BYTES: usize = 24_000_000;
    let chain = |index| Chain::of(Ranks::of(&known(index)).unwrap(), 8).unwrap();
    let mut tables = Tables::new(MOST_BYTES);
    let first = tables.chances(&chain(0), usize::MAX);
    tables.chances(&chain(1), usize::MAX).unwrap();
    assert!(tables.bytes() <= MOST_BYTES);
    assert!(matches!(
        tables.chances(&chain(0), 0),
        Err(Lack::Unfinished(_))
    ));
    assert_eq!(tables.chances(&chain(0), usize::MAX), first);

    let mut engine = engine();
    engine.tables = Tables::new(MOST_BYTES / 2);
    let searched = engine
        .search
        .values(Ranks::of(&known(0)).unwrap().downgraded(), 2);
    assert_eq!(engine.values(&known(0), 2).0, searched);
    let mut coach = Coach::with_engine(engine);
    assert_eq!(
        coach.advise(&known(0)).unwrap().endgame,
        Some(Endgame::OutOfMemory)
    );
    let mut tables = coach.engine.unwrap().tables;
    assert!(tables.chances(&chain(4), usize::MAX).is_ok());
}

#[test]
fn a_move_that_a_table_shows_to_be_best_is_never_marked_down() {
    let mut runner = proptest::test_runner::TestRunner::new(cases(1));
    let drawn = (0..200).map(|_| board(small_endgames().new_tree(&mut runner).unwrap().current()));
    let mut coach = Coach::with_engine(engine());
    let mut checked = 0;
    for board in drawn.chain((0..KNOWN.len()).map(known)) {
        let advice = coach.advise(&board).unwrap();
        for (way, prospect) in advice.moves() {
            let is_best = advice.exact().is_some_and(|exact| exact.is_best(way));
            assert!(!is_best || prospect.grade <= Grade::Good, "{board} {way}");
            checked += usize::from(is_best);
        }
    }
    assert!(checked > 20, "{checked}");
}

#[test]
fn only_boards_past_the_last_goal_may_need_a_table() {
    let needs = |text| Endgame::may_need_table(&read_board(text).unwrap());
    assert!(!needs("4096 2048 1024 512/256 128 64 64/128 256 0 0/----"));
    assert!(needs("16384 8192 2048 1024/64 128 256 512/64 0 0 0/----"));
}

#[test]
fn twins_whose_tables_do_not_fit_together_end_in_an_excuse() {
    let twins = read_board("8192 4096 2048 1024/64 128 256 512/2 0 0 64/0 2 0 0").unwrap();
    let mut excuses = 0;
    for megabytes in [10, 16, 22, 88] {
        let mut engine = engine().never_waiting();
        engine.tables = Tables::new(megabytes * 1_000_000);
        assert!((0..200).any(|_| engine.prepare(&twins).is_none()));
        let endgame = engine.endgame(Ranks::of(&twins).unwrap()).unwrap();
        assert_ne!(endgame, Endgame::Skipped);
        excuses += usize::from(endgame == Endgame::OutOfMemory);
    }
    assert!((1..4).contains(&excuses));
}

#[test]
fn the_engine_makes_the_next_tile_about_as_often_as_best_play() {
    const GAMES: usize = 150;
    let mut engine = engine();
    for (index, (text, best, chance)) in KNOWN.into_iter().enumerate() {
        let start = known(index);
        assert_eq!(engine.values(&start, 2).best(), Some(best), "{text}");
        let mut setup = Setup::default();
        setup.set("position", &start.to_string()).unwrap();
        let is_won = |board: &Board| board.highest() > start.highest();
        let mut wins = |seed| {
            let game = Twenty48::start(&setup, dice(seed));
            let choose = |board: &Board| engine.values(board, 2).best().filter(|_| !is_won(board));
            Played::continuing(game, choose).boards.iter().any(is_won)
        };
        let share = (0..GAMES).filter(|&seed| wins(seed)).count() as f64 / GAMES as f64;
        assert!(share > chance - 0.1, "{text}: {share}");
    }
}
