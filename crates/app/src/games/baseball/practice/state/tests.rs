use sutja_archive::progress::Progress;
use sutja_baseball::{Clue, Guess, Pool};
use sutja_baseball_engine::{Deduction, Solver, Step, careless_game};

use super::super::lessons::TITLES;
use super::*;
use crate::games::baseball::notes::state::{Mark, Spot};
use crate::testing::{today, trainer};

type Practice = Trainer<Exercise>;

fn open(query: &str) -> Practice {
    trainer(query, &Progress::default(), today())
}

fn answer(task: &mut Exercise, digits: &str) {
    task.entry.read(digits, 0);
    task.submit();
}

fn fitting(task: &Exercise) -> Vec<Guess> {
    let fits = |&secret: &Guess| {
        task.clues
            .iter()
            .all(|turn| Clue::score(secret, turn.guess) == turn.clue)
    };
    Pool::from(&task.rules).guesses().filter(fits).collect()
}

#[test]
fn every_wrong_answer_is_shown_a_row_that_it_breaks() {
    let mut task = open("level=3&seed=a").task;
    let [secret] = fitting(&task)[..] else {
        panic!("one secret")
    };
    answer(&mut task, "1123");
    assert!(task.entry.refusal().is_some() && task.solving == Solving::Begun);
    for wrong in Pool::from(&task.rules)
        .guesses()
        .filter(|&guess| guess != secret)
    {
        answer(&mut task, &wrong.to_string());
        let [row] = task.cited_rows()[..] else {
            panic!("one row")
        };
        assert_ne!(
            Clue::score(wrong, task.clues[row].guess),
            task.clues[row].clue
        );
    }
    answer(&mut task, &secret.to_string());
    assert_eq!(task.solving, Solving::Helped);
}

#[test]
fn the_steps_fill_the_notes_over_wrong_marks_and_survive_a_reload() {
    for query in (1..=5).map(|level| format!("level={level}&seed=a")) {
        let mut practice = open(&query);
        let secret = fitting(&practice.task)[0];
        let misplaced = Spot::at(0, secret.digits()[1]);
        practice.mark(misplaced);
        practice.mark(misplaced);
        for _ in 0..30 {
            practice.task.unfold();
            practice.note(today());
            practice = trainer(&query, &practice.progress, today());
        }
        for (place, &digit) in secret.digits().iter().enumerate() {
            assert_eq!(practice.notes().get(Spot::at(place, digit)), Mark::Certain);
        }
        assert_eq!(practice.notes().get(misplaced), Mark::Out);
        assert_eq!(practice.task.solving, Solving::Slipped);
    }
}

#[test]
fn a_reviews_mistakes_are_still_mistakes_under_any_names_and_have_a_right_answer() {
    let rules = Rules::default();
    let mut solver = Solver::new();
    let judge = |task: &mut Exercise| {
        let JudgeGuess { turns, guess, .. } = task.question_for_coach().unwrap();
        task.hear(Solver::new().review_guess(&rules, &turns, guess).unwrap());
    };
    let mut count = 0;
    for turns in (0..12).map(|seed| careless_game(&rules, seed)) {
        let review = solver.review(&rules, &turns, 0);
        for row in solver.clear_mistakes(&rules, &turns, &review) {
            let position = moment::write(rules, &turns[..row]);
            let mut task = Exercise::mistake(&position, 0).unwrap();
            answer(&mut task, &turns[row].guess.to_string());
            judge(&mut task);
            assert_eq!(task.solving, Solving::Slipped, "{position}");

            let mut renamed = Exercise::mistake(&position, 1 + count).unwrap();
            assert!(
                renamed.clues[0]
                    .guess
                    .digits()
                    .iter()
                    .zip(turns[0].guess.digits())
                    .all(|(new, old)| new != old)
            );
            assert_eq!(fitting(&renamed).len(), fitting(&task).len());
            renamed.give_up();
            judge(&mut renamed);
            assert_eq!(renamed.solving, Solving::Helped, "{position}");
            count += 1;
        }
    }
    assert!(count >= 10, "{count}");
}

#[test]
fn a_moment_keeps_its_rules_and_must_be_one_that_could_go_on() {
    let zero = Exercise::mistake("?length=3&digits=0-9&leading-zero=no;102=1S0B", 5).unwrap();
    assert_eq!(
        (zero.rules.length(), zero.clues[0].guess.digits()[1]),
        (3, 0)
    );
    for position in [
        "",
        ";",
        "1234=1S0B",
        ";1234=4S0B",
        ";1234=0S0B,5678=0S0B",
        "?tries=1;1234=1S0B",
        "?length=9;1234=1S0B",
    ] {
        assert!(Exercise::mistake(position, 0).is_none(), "{position}");
    }
}

/// A lesson says no more of its rows than their answers, their steps and a counterexample.
#[test]
fn each_deduction_has_a_lesson_whose_questions_need_it_and_whose_sentences_are_true() {
    for deduction in Deduction::ALL {
        let is_on_it = |(name, _): &_| *name == deduction.name();
        let lesson = TITLES.iter().position(is_on_it).unwrap();
        for stage in 0..Exercise::stages(lesson) {
            let mut task = Exercise::stage(lesson, stage).unwrap();
            let secrets = fitting(&task);
            let Sought::Digits(quiz) = &mut task.sought else {
                panic!("a question")
            };
            let kinds = Vec::from_iter(quiz.steps.iter().map(Step::deduction));
            let hardest = deduction.max(Deduction::OnlyStrikes);
            let name = format!("{deduction:?} {stage}: {:?} by {kinds:?}", quiz.answers);
            println!("{name}");
            assert!(
                kinds.contains(&deduction) && kinds.iter().all(|&kind| kind <= hardest),
                "{name}"
            );
            let proved = Vec::from_iter(
                quiz.steps
                    .iter()
                    .flat_map(|step| step.proves().spelled_out().facts()),
            );
            assert!(
                proved
                    .iter()
                    .all(|fact| secrets.iter().all(|&secret| fact.is_true_of(secret)))
            );
            for digit in 1..=9 {
                let fact = quiz.claim.about(digit);
                assert_eq!(
                    quiz.pick(digit),
                    proved.contains(&fact),
                    "{digit} in {name}"
                );
                if let Some((_, secret)) = quiz.refuted {
                    assert!(secrets.contains(&secret) && !fact.is_true_of(secret));
                }
            }
            assert_eq!(quiz.to_find(), 0);
        }
    }
}
