//! Puts the coach to the test. `docs/2048-coach.md` has the commands and their results.

use std::collections::BTreeMap;
use std::error::Error;

use sutja_kit::Grade;
use sutja_twenty48_engine::trial::{Script, calibrate, review, roll_out, seeded_games};
use sutja_twenty48_engine::{Coach, Estimate, Goal, MomentKind, Pattern};

const USAGE: &str = "usage: trials accuracy GAMES SEED
       trials calibration 2048|4096|8192 GAMES BOARDS_FROM_EACH SEED
       trials rollouts blunder|mistake|inaccuracy MOVES PAIRS SEED";

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["accuracy", games, seed] => {
            for script in Script::ALL {
                review_games(script, games.parse()?, seed);
            }
        }
        ["calibration", goal, games, boards, seed] => {
            let goal = Goal::above(goal.parse::<u64>()? / 2).ok_or(USAGE)?;
            print!(
                "{}",
                calibrate(goal, games.parse()?, boards.parse()?, seed.parse()?)
            );
        }
        ["rollouts", name, moves, pairs, seed] => {
            let grades = [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy];
            let grade = grades
                .into_iter()
                .find(|grade| grade.name() == name)
                .ok_or(USAGE)?;
            println!("{}", roll_out(grade, moves.parse()?, pairs.parse()?, seed));
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn review_games(script: Script, games: usize, seed: &str) {
    let mut coach = Coach::default();
    let played = seeded_games(script, seed).take(games);
    let reviews: Vec<_> = played.map(|game| review(&mut coach, &game)).collect();
    let accuracy = Estimate::of(reviews.iter().map(|review| review.accuracy.into()));
    let highest = reviews
        .iter()
        .map(|review| review.accuracy)
        .max()
        .unwrap_or(0);
    let is_won = |review: &&_| sutja_twenty48_engine::Review::goal_made(review).is_some();
    let mut patterns = BTreeMap::new();
    for review in &reviews {
        for moment in review
            .moments
            .iter()
            .filter(|moment| moment.kind == MomentKind::Fault)
        {
            let name = review.moves[moment.place]
                .pattern()
                .map_or("none", Pattern::name);
            *patterns.entry(name).or_insert(0) += 1;
        }
    }
    let won = reviews.iter().filter(is_won).count();
    println!("{script:?}: won {won}, accuracy {accuracy:.1}, at most {highest}\n  {patterns:?}");
}
