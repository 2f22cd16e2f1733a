use sutja_kit::Grade;

use super::*;
use crate::coach::sure::SURE_MOVES;
use crate::grid::Grid;
use crate::proof::could_make;
use crate::ranks::Ranks;
use crate::{Advice, Goal, MODEL, Reason};

fn advise(text: &str) -> Advice {
    Coach::default().advise(&read_board(text).unwrap()).unwrap()
}

/// Whether `direction` makes `goal` within `moves`, by trying every tile and move.
pub fn is_sure(board: &Board, direction: Direction, goal: u64, moves: u8) -> bool {
    let Some(slid) = slide(board, direction) else {
        return false;
    };
    let goes_on = |(board, _): &(Board, f64)| {
        Direction::ALL
            .iter()
            .any(|&way| is_sure(board, way, goal, moves - 1))
    };
    slid.highest().unwrap().value() >= goal || moves > 1 && new_tiles(&slid).iter().all(goes_on)
}

#[test]
fn the_model_is_small() {
    assert!(MODEL.len() <= 500_000);
}

#[test]
fn the_goal_is_twice_the_highest_tile_and_only_the_last_needs_the_engine() {
    for (tile, goal) in [(2, 2048), (1024, 2048), (2048, 4096), (4096, 8192)] {
        let advice = advise(&format!("{tile} 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
        assert_eq!(advice.goal.map(Goal::value), Some(goal));
        assert!((0.25..0.65).contains(&advice.outlook()), "{advice:?}");
    }
    let beyond = read_board("8192 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0").unwrap();
    assert_eq!(Coach::default().advise(&beyond), None);
    let advice = Coach::with_engine(engine()).advise(&beyond).unwrap();
    assert_eq!(
        (advice.goal, advice.best),
        (None, engine().values(&beyond, 3).best())
    );
}

#[test]
fn a_win_in_eight_is_sure_and_never_marked_down() {
    let advice = advise("128 256 512 1024/64 32 16 8/2 4 8 8/0 2 4 2");
    let up = advice.of(Direction::Up).unwrap();
    assert_eq!(
        (up.sure_within, up.outlook, up.grade),
        (Some(8), 1.0, Grade::Best)
    );
    let others = advice
        .moves()
        .filter(|(_, prospect)| prospect.sure_within.is_none());
    assert!(
        others
            .map(|(_, prospect)| prospect.outlook)
            .all(|chance| chance < 1.0)
    );
}

#[test]
fn following_the_hint_through_a_sure_win_makes_the_goal_in_time() {
    let mut coach = Coach::default();
    for seed in 0..20 {
        let mut setup = Setup::default();
        setup
            .set("position", "128,256,512,1024/64,32,16,8/2,4,8,8/0,2,4,2")
            .unwrap();
        let mut game = Twenty48::start(&setup, dice(seed));
        let moves = (1..=SURE_MOVES).find(|_| {
            game.play(coach.advise(game.board()).unwrap().best.unwrap())
                .unwrap();
            game.board().highest() == Some(Tile::GOAL)
        });
        assert!(moves.is_some(), "{seed}");
    }
}

#[test]
fn a_missed_win_is_named_only_where_the_chance_drops() {
    let is_named = |prospect: crate::Prospect| {
        matches!(
            prospect.drawback.map(|drawback| drawback.reason),
            Some(Reason::MissedWin { .. })
        )
    };
    // The two 1024s stay side by side whatever moves.
    let roomy = advise("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 2");
    assert!(
        roomy
            .moves()
            .all(|(_, prospect)| prospect.grade == Grade::Best)
    );
    assert_eq!(roomy.of(roomy.best.unwrap()).unwrap().sure_within, Some(1));
    let crowded = advise("2 4 8 0/2 32 4 4/32 64 128 16/1024 512 256 128");
    assert!(
        is_named(crowded.of(Direction::Left).unwrap()),
        "{crowded:?}"
    );
}

#[test]
fn a_game_that_is_already_lost_has_no_mistakes() {
    let advice = advise("2 512 4 256/128 8 64 2/4 32 8 16/16 64 2 0");
    assert!(
        advice.moves().any(|(_, prospect)| prospect.loss > 0.2),
        "{advice:?}"
    );
    assert!(
        advice
            .moves()
            .all(|(_, prospect)| prospect.grade < Grade::Mistake)
    );
}

#[test]
fn counting_rules_out_a_sure_win_on_nearly_all_boards() {
    let boards = engine().play(dice("counting"), 2).boards;
    let open: Vec<_> = boards
        .iter()
        .filter_map(|board| Some((Ranks::of(board)?, Goal::of(board)?)))
        .collect();
    let searched = open
        .iter()
        .filter(|(ranks, goal)| could_make(Grid::of(ranks.0), goal.rank(), SURE_MOVES));
    assert!((1..open.len() / 40).contains(&searched.count()));
}

/// Crowded boards with the makings of a 2048 somewhere on them.
fn near_the_goal() -> impl Strategy<Value = [u8; 16]> {
    let chains = prop::sample::select(vec![
        vec![10, 10],
        vec![10, 9, 9],
        vec![9, 9, 9, 9],
        vec![10, 9, 8, 8],
    ]);
    let cells = Just((0..8).collect::<Vec<usize>>()).prop_shuffle();
    (prop::array::uniform16(0..7_u8), chains, cells).prop_map(|(mut ranks, chain, cells)| {
        chain
            .into_iter()
            .zip(cells)
            .for_each(|(rank, cell)| ranks[cell] = rank);
        ranks
    })
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn sure_wins_are_those_of_a_plain_search(ranks in near_the_goal()) {
        let board = board(ranks);
        for (way, prospect) in Coach::default().advise(&board).unwrap().moves() {
            let plain = (1..=4).find(|&moves| is_sure(&board, way, 2048, moves));
            prop_assert_eq!(prospect.sure_within.filter(|&moves| moves <= 4), plain);
            prop_assert_eq!(prospect.outlook == 1.0, prospect.sure_within.is_some());
        }
    }

    #[test]
    fn a_verdict_is_the_same_in_every_corner(ranks in ranks_up_to(12)) {
        let mut coach = Coach::default();
        let mut verdicts = |ranks| {
            let advice = coach.advise(&board(ranks)).unwrap();
            let all = advice.moves().map(|(_, prospect)| (prospect.outlook.to_bits(), prospect.grade));
            all.collect::<std::collections::BTreeSet<_>>()
        };
        let first = verdicts(ranks);
        for way in 1..8 {
            prop_assert_eq!(&verdicts(std::array::from_fn(|cell| ranks[turned(cell, way)])), &first);
        }
    }
}

/// A change that only makes the coach faster leaves this number alone.
#[test]
fn the_fingerprint_stands_whatever_was_asked_before() {
    let mut coach = Coach::default();
    assert_eq!(
        [coach.fingerprint(200), coach.fingerprint(200)],
        [1_606_669_909; 2]
    );
}
