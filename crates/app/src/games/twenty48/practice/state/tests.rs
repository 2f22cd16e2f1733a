use sutja_archive::Query;
use sutja_archive::progress::Progress;
use sutja_twenty48_engine::Coach;

use super::*;
use crate::shell::practice::course::{Course, Obstacle};
use crate::testing::{today, trainer};
use crate::words::Lang;

type Practice = Trainer<Exercise>;

/// Down takes the 512 out of its corner.
const MOMENT: &str = "512,256,128,32/16,8,4,0/2,0,0,0/0,0,2,0";

fn open(query: &str) -> Practice {
    trainer(query, &Progress::default(), today())
}

fn right_move(practice: &Practice) -> Direction {
    practice.task.rest().unwrap().sure_moves()[0]
}

fn wrong_move(practice: &Practice) -> Direction {
    let is_wrong = |way: &Direction| {
        *way != right_move(practice) && practice.task.board().slid(*way).is_some()
    };
    Direction::ALL.into_iter().find(is_wrong).unwrap()
}

fn solve(practice: &mut Practice) {
    while practice.task.status() == Status::Choosing {
        practice.slide(right_move(practice));
    }
    practice.note(today());
}

#[test]
fn the_run_climbs_with_clean_answers_and_comes_down_with_wrong_ones() {
    let mut practice = open("");
    let mut levels = String::new();
    for number in 0..50_u64 {
        if number >= 25 {
            practice.slide(wrong_move(&practice));
            practice.undo();
        }
        solve(&mut practice);
        practice.go_on((100 + number).into());
        levels += &practice.puzzle().unwrap().level.to_string();
    }
    let (up, down) = levels.as_bytes().split_at(25);
    assert!(
        up.is_sorted() && up[0] == b'1' && up[24] >= b'4',
        "{levels}"
    );
    assert!(
        down.iter().rev().is_sorted() && down[24] <= b'2',
        "{levels}"
    );
}

#[test]
fn a_chosen_level_stays_also_after_a_reload() {
    let query = open("level=3").course.query(&[]).to_string();
    let mut practice = open(&query);
    solve(&mut practice);
    practice.go_on(2.into());
    assert_eq!(practice.puzzle().unwrap().level.to_string(), "3");
}

#[test]
fn a_prepared_puzzle_needs_no_save_on_its_turn_and_gives_way_if_another_tab_solves_it() {
    let [mut first, mut second] = ["level=2&seed=a&run=level"; 2].map(open);
    solve(&mut first);
    first.prepare(2.into());
    second.hear(first.progress.clone());
    second.prepare(3.into());
    first.go_on(4.into());
    assert!(!first.has_news() && first.puzzle().unwrap().seed == 2.into());
    solve(&mut first);
    second.hear(first.progress.clone());
    second.go_on(5.into());
    assert!(second.has_news() && second.puzzle().unwrap().seed == 5.into());
}

#[test]
fn a_wrong_move_shows_its_tile_and_no_reload_takes_the_slip_away() {
    let query = "level=3&seed=a";
    let mut practice = open(query);
    practice.slide(wrong_move(&practice));
    practice.slide(Direction::Left);
    practice.note(today());
    let [
        Played {
            reply:
                Some(
                    reply @ Reply {
                        tile: Some(tile), ..
                    },
                ),
            ..
        },
    ] = practice.task.played[..]
    else {
        panic!("one move, with its tile")
    };
    let rest = practice.task.rest().unwrap();
    assert_eq!(rest.sure_moves(), []);
    assert!(Lang::En.punishment(&rest, &reply).starts_with(&format!(
        "That move fails whatever tile comes. If a {} comes",
        tile.1
    )));

    let mut reloaded: Practice = trainer(query, &practice.progress, today());
    assert_eq!(
        (reloaded.task.board(), reloaded.task.status()),
        (rest.board, Status::Wrong)
    );
    reloaded.undo();
    solve(&mut reloaded);
    assert_eq!(reloaded.progress.attempts[0].solving, Solving::Helped);
}

#[test]
fn two_tabs_follow_each_other_and_a_puzzle_counts_once() {
    let [mut first, mut second] = ["level=2&seed=a"; 2].map(open);
    first.slide(right_move(&first));
    first.note(today());
    second.hear(first.progress.clone());
    second.catch_up();
    assert_eq!(second.task.board(), first.task.board());
    solve(&mut second);
    first.task.ask_for_help();
    first.hear(second.progress.clone());
    first.note(today());
    assert_eq!(first.progress, second.progress);
}

#[test]
fn a_mistake_comes_back_turned_at_growing_intervals_and_any_good_move_is_right() {
    let mut progress = Progress::default();
    let mut query = format!("mistakes={MOMENT}");
    let mut seen = Vec::new();
    for day in (0..60).map(|days| today().plus(days)) {
        let Ok(mut practice) =
            Practice::open(&Query::read(&query), progress.clone(), day, 1.into())
        else {
            continue;
        };
        let board = practice.task.board();
        let advice = Coach::default().advise(&board).unwrap();
        for (way, prospect) in advice.moves() {
            let mut task = Exercise::mistake(&board.to_string(), 0).unwrap();
            task.play(way);
            task.hear(advice);
            assert_eq!(
                task.solving == Solving::Clean,
                prospect.grade <= Grade::Good
            );
        }
        practice.task.hear(advice);
        practice.slide(advice.best.unwrap());
        practice.note(day);
        assert!(seen.iter().all(|(_, other)| *other != board));
        seen.push((day, board));
        progress = practice.progress;
        query = "mistakes=due".into();
    }
    assert_eq!(seen[0].1.to_string(), MOMENT);
    let days = Vec::from_iter(seen.iter().map(|(day, _)| *day));
    assert_eq!(days, [0, 1, 4, 11, 32].map(|days| today().plus(days)));
}

#[test]
fn a_lesson_is_learned_with_its_last_stage() {
    let mut practice = open("lesson=Chain&stage=3");
    solve(&mut practice);
    assert!(!practice.progress.has_learned("chain"));
    practice.go_on(2.into());
    solve(&mut practice);
    assert!(practice.progress.has_learned("chain") && practice.progress.attempts.is_empty());
    assert_eq!(open("lesson=chain&stage=99").course, Course::Lesson(2, 3));
}

#[test]
fn what_names_no_task_is_refused_by_name() {
    let long_seed = format!("seed={}", "가".repeat(201));
    for (query, cause) in [
        ("level=0", "no level 0"),
        ("level=6&seed=a", "no level 6"),
        ("level=two", "no level two"),
        (&long_seed, "200 characters"),
        ("generator=2&level=9&seed=a", "generator 2"),
        ("lesson=endgames", "endgames"),
        ("mistakes=2,4,8", "cannot be read"),
        ("mistakes=due", "No mistake is due"),
    ] {
        let opened = Practice::open(&Query::read(query), Progress::default(), today(), 1.into());
        let obstacle: Obstacle = opened.err().unwrap();
        assert!(Lang::En.obstacle(&obstacle).contains(cause), "{query}");
    }
    assert_eq!(
        open("level=%20３&seed=a").puzzle(),
        open("LEVEL=3&seed=a&generator=1").puzzle()
    );
}

#[test]
fn a_reload_after_a_wrong_answer_stays_at_that_mistake() {
    let kept = open(&format!(
        "mistakes=2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0+{MOMENT}"
    ))
    .progress;
    let mut practice: Practice = trainer("mistakes=due", &kept, today());
    practice.go_on(2.into());
    practice.task.ask_for_help();
    practice.note(today());
    let reloaded: Practice = trainer(
        &practice.course.query(&[]).to_string(),
        &practice.progress,
        today(),
    );
    assert_eq!(reloaded.course, practice.course);
}
