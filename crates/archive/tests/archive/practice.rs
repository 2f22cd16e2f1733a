use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sutja_archive::backup::{Entry, Reader};
use sutja_archive::progress::{Attempt, Progress, Solving};
use sutja_kit::Day;
use sutja_kit::puzzle::PuzzleId;

fn day(days: i32) -> Day {
    Day::read("2026-03-05").unwrap().plus(days)
}

/// What a player may have done, under a clock that jumps by years.
fn progress() -> impl Strategy<Value = Progress> {
    let seeds = prop::sample::select(&["a", "b c", "줄\n바꿈", "100%"]);
    let acts = prop::collection::vec((0..7_usize, seeds, prop_oneof![0..40, -4000..4000]), 0..25);
    acts.prop_map(|acts| {
        let mut progress = Progress::default();
        for (act, seed, days) in acts {
            let name = seed.len().to_string();
            let id = PuzzleId::read("1", "2", seed).unwrap();
            match [
                Solving::Begun,
                Solving::Slipped,
                Solving::Helped,
                Solving::Clean,
            ]
            .get(act)
            {
                Some(&solving) => progress.note(Attempt {
                    id,
                    solving,
                    work: String::new(),
                }),
                None if act == 4 => progress.learn(&name),
                None => progress
                    .keep_mistake(&name, day(days))
                    .answer(act == 5, day(days)),
            }
        }
        progress
    })
}

fn sorted_lines(progress: &Progress) -> Vec<String> {
    let mut lines = Vec::from_iter(progress.to_string().lines().map(String::from));
    lines.sort();
    lines
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Default::default() })]

    #[test]
    fn it_reads_back_and_merges_alike_either_way_and_a_second_time_changes_nothing(own in progress(), other in progress()) {
        prop_assert_eq!(&Progress::read(&own.to_string().replace('\n', "\r\n\n")), &own);
        let merged = own.clone().merged(other.clone());
        prop_assert_eq!(sorted_lines(&merged), sorted_lines(&other.clone().merged(own.clone())));
        for part in [own, other] {
            for attempt in &part.attempts {
                prop_assert!(merged.attempt(&attempt.id).unwrap().solving >= attempt.solving);
            }
            prop_assert_eq!(&merged.clone().merged(part), &merged);
        }
    }

    #[test]
    fn lines_that_cannot_be_read_are_kept(words in "(puzzle|mistake|riddle)( [a-z0-9%-]{1,20}){0,6}") {
        let mut progress = Progress::read(&words);
        progress.learn("corner");
        prop_assert!(progress.to_string().starts_with(&words));
    }

    #[test]
    fn an_answer_under_a_wrong_clock_loses_no_rung_and_keeps_no_mistake_away(jump in -9000..9000, answers in 0..4_usize) {
        let mut progress = Progress::default();
        let mistake = progress.keep_mistake("m", day(-200));
        (1..=answers).for_each(|answer| mistake.answer(true, day(30 * answer as i32 - 200)));
        mistake.answer(true, day(jump));
        let wait = mistake.days_to_go(day(0)).unwrap();
        prop_assert!(wait <= 21);
        mistake.answer(true, day(wait));
        prop_assert!(mistake.days_to_go(day(wait)).is_none_or(|next| next >= [1, 3, 7, 21][answers]));
    }

    #[test]
    fn a_clean_answer_raises_the_rating_however_long_ago_its_puzzle_was_opened(
        since in prop::collection::vec((1..=5_u8, any::<bool>()), 0..30),
    ) {
        let attempt = |level: u8, seed: usize, solving| Attempt {
            id: PuzzleId::read("1", &level.to_string(), &seed.to_string()).unwrap(),
            solving,
            work: String::new(),
        };
        let mut progress = Progress::default();
        progress.note(attempt(1, 99, Solving::Begun));
        for (seed, (level, is_right)) in since.into_iter().enumerate() {
            progress.note(attempt(level, seed, if is_right { Solving::Clean } else { Solving::Helped }));
        }
        let before = progress.rating().0;
        progress.note(attempt(1, 99, Solving::Clean));
        let gain = progress.rating().0 - before;
        prop_assert!(gain > 0);
        progress.note(attempt(1, 100, Solving::Helped));
        prop_assert_eq!(progress.rating_gain(&attempt(1, 99, Solving::Clean).id), gain);
    }
}

#[test]
fn a_wrong_answer_brings_a_mistake_back_the_next_day_and_an_early_right_one_changes_nothing() {
    let mut progress = Progress::default();
    let mistake = progress.keep_mistake("m", day(0));
    let waits = [
        (true, 0),
        (true, 0),
        (true, 1),
        (true, 2),
        (false, 2),
        (true, 9),
    ]
    .map(|(is_right, days)| {
        mistake.answer(is_right, day(days));
        mistake.days_to_go(day(days)).unwrap()
    });
    assert_eq!(waits, [1, 1, 3, 2, 1, 3]);
}

#[test]
fn the_golden_backups_practice_reads_whole() {
    let entries = Reader::new(include_str!("../golden/2/practice.backup")).unwrap();
    let summary = |entry| {
        let Ok(Entry::Parts(parts)) = entry else {
            panic!("a part")
        };
        let (name, text) = &parts[0];
        let progress = Progress::read(text);
        assert_eq!(progress.to_string(), *text);
        let learned = ["out", "corner"].map(|lesson| progress.has_learned(lesson));
        let due = progress.due(day(0)).count();
        format!(
            "{name}: {} puzzles, {due} of {} due, {learned:?}",
            progress.attempts.len(),
            progress.mistakes.len()
        )
    };
    assert_eq!(
        Vec::from_iter(entries.map(summary)),
        [
            "practice.2048: 3 puzzles, 1 of 2 due, [false, true]",
            "practice.baseball: 3 puzzles, 1 of 1 due, [true, false]"
        ]
    );
}
