use sutja_kit::Grade;
use sutja_reading::read_game;

use super::*;
use crate::{Goal, MomentKind, Move, Pattern, Played, Review, Sentence};

fn review(moves: impl IntoIterator<Item = Move>) -> Review {
    let mut coach = Coach::with_engine(engine());
    Review::new(
        moves
            .into_iter()
            .map(|turn| coach.judge(&turn).unwrap())
            .collect(),
    )
}

fn review_of(boards: &str) -> Review {
    review(read_game(boards).unwrap())
}

/// Games that end at all stages, with their reviews.
static GAMES: LazyLock<Vec<(Played, Review)>> = LazyLock::new(|| {
    let games = (0..12).map(|seed| engine().play_carelessly(dice(seed)));
    let with_review = |game: Played| {
        let review = review(game.turns());
        (game, review)
    };
    games.map(with_review).collect()
});

#[test]
fn a_review_gives_each_move_the_grade_of_a_hint_and_each_board_its_chance() {
    let (game, review) = &GAMES[0];
    let mut coach = Coach::default();
    // From the end back, so that nothing is asked in the review's order.
    for (place, judged) in review.moves.iter().enumerate().rev() {
        let [after, before] = [1, 0].map(|step| coach.advise(&game.boards[place + step]).unwrap());
        assert_eq!(before.of(judged.played), Some(judged.prospect));
        assert_eq!(
            judged.outlook,
            if before.goal == after.goal {
                after.outlook()
            } else {
                1.0
            }
        );
    }
}

#[test]
fn the_move_that_makes_a_goal_has_chance_one_and_past_the_last_there_is_none() {
    let made = review_of(
        "4096 4096 0 0/----/----/----\n8192 0 0 0/2 0 0 0/----/----\n0 0 0 8192/0 0 0 2/2 0 0 0/----",
    );
    assert_eq!(
        [0, 1].map(|place| made.moves[place].chance()),
        [Some(1.0), None]
    );
    assert_eq!(
        made.story()[0],
        Sentence::Made {
            goal: Goal::Tile8192,
            place: 0
        }
    );
    let next = review_of(
        "1024 1024 0 0/----/----/----\n2048 0 0 0/2 0 0 0/----/----\n0 0 0 2048/0 0 0 2/2 0 0 0/----",
    );
    assert!(next.moves[1].advice.goal == Some(Goal::Tile4096) && next.moves[1].outlook < 0.7);
}

#[test]
fn accuracy_is_100_for_the_coach_and_0_for_its_worst_moves() {
    let mut coach = Coach::default();
    for (is_best, accuracy) in [(true, 100), (false, 0)] {
        let mut left = 60;
        let game = Played::new(dice("scale"), |board| {
            left -= 1;
            let advice = coach.advise(board).filter(|_| left > 0)?;
            let worst = advice
                .moves()
                .max_by(|a, b| a.1.loss.total_cmp(&b.1.loss))?
                .0;
            if is_best { advice.best } else { Some(worst) }
        });
        assert_eq!(review(game.turns()).accuracy, accuracy);
    }
    assert_eq!(Review::new(Vec::new()).accuracy, 100);
}

#[test]
fn the_story_of_a_few_easy_moves_says_that_they_tell_little() {
    let opening = review(GAMES[0].0.turns().take(10));
    assert!(matches!(
        opening.story()[..],
        [Sentence::StillOpen { .. }, Sentence::TooShort]
    ));
}

#[test]
fn a_tile_is_unlucky_only_if_it_was_unlikely() {
    let unlucky = GAMES.iter().flat_map(|(game, review)| {
        let places = (0..review.moves.len()).filter(|&place| review.moves[place].is_unlucky);
        places.map(move |place| (game, place, review.moves[place]))
    });
    let mut coach = Coach::default();
    let mut count = 0;
    for (game, place, judged) in unlucky {
        let tiles = new_tiles(&slide(&game.boards[place], judged.played).unwrap());
        let as_bad = tiles
            .iter()
            .filter(|(board, _)| coach.advise(board).unwrap().outlook() <= judged.outlook);
        assert!(as_bad.map(|(_, chance)| chance).sum::<f64>() <= 0.5);
        count += 1;
    }
    assert!(count > 0);
}

#[test]
fn the_moments_hold_the_worst_move_and_are_few_and_apart() {
    for (_, review) in GAMES.iter() {
        let faults: Vec<_> = review
            .moments
            .iter()
            .filter(|moment| moment.kind == MomentKind::Fault)
            .collect();
        // The costliest pattern's move is there whatever lies near it.
        let close = faults
            .windows(2)
            .filter(|pair| pair[0].place + 4 > pair[1].place);
        assert!(faults.len() <= 6 && close.count() <= 2);
        assert!(
            faults
                .iter()
                .all(|fault| review.moves[fault.place].is_marked_down())
        );
        let mistakes = review
            .moves
            .iter()
            .filter(|judged| judged.prospect.grade >= Grade::Mistake);
        let worst = mistakes.map(|judged| judged.cost()).fold(0.0, f32::max);
        assert!(worst == 0.0 || faults.iter().any(|fault| fault.stake >= worst));
    }
}

#[test]
fn a_moment_goes_back_to_the_move_that_allowed_the_corner_to_be_lost() {
    let allowed = GAMES.iter().flat_map(|(_, review)| {
        let with_exile = review
            .moments
            .iter()
            .filter_map(|moment| Some((moment, moment.exile?)));
        with_exile.filter(|(moment, exile)| {
            moment.kind == MomentKind::Fault && moment.place < exile.place
        })
    });
    assert!(allowed.count() > 0);
}

#[test]
fn every_sentence_of_a_story_is_true_of_its_game() {
    let is_cornered = |board: &Board| {
        [0, 3, 12, 15]
            .iter()
            .any(|&cell| board.cells()[cell] == board.highest())
    };
    for (game, review) in GAMES.iter() {
        let story = review.story();
        assert!((2..=3).contains(&story.len()), "{story:?}");
        let highest = |place: usize| game.boards[place].highest().unwrap().value();
        let last = highest(game.moves.len());
        for sentence in story {
            let is_true = match sentence {
                Sentence::Made { goal, place } => {
                    [highest(place) * 2, highest(place + 1)] == [goal.value(); 2]
                }
                Sentence::InSightUntil { goal, place } => {
                    let had = review.moves[place].advice.outlook();
                    last < goal.value()
                        && had >= 0.2
                        && review.moves[place..]
                            .iter()
                            .all(|later| later.outlook < had)
                }
                Sentence::Then(moment) => review.moments.contains(&moment),
                Sentence::SlippedAway { goal } => last < goal.value(),
                Sentence::EndedEarly { top } | Sentence::WentOn { top } => last == top.value(),
                Sentence::Exile(exile) => {
                    highest(exile.place) == exile.tile.value()
                        && is_cornered(&game.boards[exile.place])
                        && !game.boards[exile.place + 1..].iter().any(is_cornered)
                }
                Sentence::NeverBack => {
                    let place = review.turning_point().unwrap().place;
                    !game.boards[place + 1..].iter().any(is_cornered)
                }
                Sentence::Costliest(pattern, count) => {
                    let places = || {
                        (0..review.moves.len())
                            .filter(|&place| review.moves[place].pattern() == Some(pattern))
                    };
                    assert_eq!(places().count(), count);
                    assert!(places().any(|place| review.moment_at(place).is_some()));
                    let cost = |pattern| -> f32 {
                        let alike = review.moves.iter().filter(|judged| {
                            judged.pattern() == Some(pattern)
                                && (pattern != Pattern::WinMissed
                                    || judged.advice.goal.unwrap().value() > last)
                        });
                        alike.map(|judged| judged.cost()).sum()
                    };
                    Pattern::ALL
                        .into_iter()
                        .all(|other| cost(other) <= cost(pattern) + 0.01)
                }
                Sentence::Found { place } => {
                    let judged = review.moves[place];
                    let trap = judged.advice.of(judged.trap.unwrap()).unwrap();
                    judged.prospect.grade == Grade::Best && trap.grade >= Grade::Mistake
                }
                Sentence::Faultless => !review.moves.iter().any(|judged| judged.is_marked_down()),
                Sentence::NoHabit => review.costs().iter().all(|&cost| cost == 0),
                // These games are all over.
                Sentence::StillOpen { .. } | Sentence::TooShort => false,
            };
            assert!(is_true, "{sentence:?}");
        }
    }
}

#[test]
fn only_costly_moments_with_a_pattern_are_kept_for_practice() {
    let [mut kept, mut left_out] = [0; 2];
    for (_, review) in GAMES.iter() {
        let clear = Vec::from_iter(review.clear_mistakes());
        for place in review.moments.iter().map(|moment| moment.place) {
            let judged = &review.moves[place];
            if clear.contains(&place) {
                assert!(
                    judged.pattern().is_some()
                        && (judged.cost() >= 0.06 || judged.advice.goal.is_none())
                );
                kept += 1;
            } else {
                assert!(judged.pattern().is_none() || judged.prospect.grade == Grade::Inaccuracy);
                left_out += 1;
            }
        }
    }
    assert!(kept >= 12 && left_out > 0, "{kept} and {left_out}");
}
