use proptest::prelude::*;
use sutja_archive::{AnyRecord, Category, Dailies, Kind, Rating, Statistics, Streak, Summary};
use sutja_kit::{Aid, Day, Outcome};

use crate::fixtures::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Attempt {
    None,
    Unfinished,
    Late,
    Lost,
    Won,
}

fn daily(day: Day, attempt: Attempt) -> Option<Summary> {
    Some(Summary {
        day: Some(day),
        started: day.plus((attempt == Attempt::Late).into()).start(),
        outcome: match attempt {
            Attempt::None => return None,
            Attempt::Unfinished => Outcome::Undecided,
            Attempt::Lost => Outcome::Lost,
            Attempt::Late | Attempt::Won => Outcome::Won,
        },
        ..BASEBALL.parse::<AnyRecord>().unwrap().summary()
    })
}

fn figures<'a>(all: &'a [(Category, Statistics)], summary: &Summary) -> &'a Statistics {
    let found = all
        .iter()
        .find(|(category, _)| *category == Category::of(summary));
    &found.unwrap().1
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn streaks_agree_with_counting_day_by_day(
        attempts in prop::collection::vec(
            prop::sample::select(&[Attempt::None, Attempt::Unfinished, Attempt::Late, Attempt::Lost, Attempt::Won, Attempt::Won][..]),
            1..20,
        ),
    ) {
        // The first attempt is today's, the second yesterday's, and so on.
        let today = Day::read("2026-03-05").unwrap();
        let summaries: Vec<_> = (0..).zip(&attempts).filter_map(|(ago, attempt)| daily(today.plus(-ago), *attempt)).collect();
        let counts = |attempt: &Attempt| matches!(attempt, Attempt::Won | Attempt::Lost);
        let still_open = usize::from(!counts(&attempts[0]));
        let expected = Streak {
            current: attempts[still_open..].iter().take_while(|attempt| counts(attempt)).count(),
            longest: attempts.split(|attempt| !counts(attempt)).map(<[_]>::len).max().unwrap(),
        };
        prop_assert_eq!(Dailies::new(Kind::Baseball, summaries.iter()).streak(today), expected);
        prop_assert_eq!(Dailies::new(Kind::Twenty48, summaries.iter()).streak(today), Streak::default());
    }

    #[test]
    fn every_ended_game_is_counted_once_among_its_like(games in prop::collection::vec((any_game(), any::<bool>()), 0..12)) {
        let games: Vec<(Summary, bool)> = games.iter().map(|(game, under_way)| (game.summary(), *under_way)).collect();
        let all = Statistics::by_category(games.iter().map(|(summary, under_way)| (summary, *under_way)));
        for (summary, _) in games.iter().filter(|(summary, _)| !summary.aids.has(Aid::Autoplay) && summary.moves > 0) {
            let alike = games.iter().filter(|(other, _)| {
                let helped = |game: &Summary| [Aid::Undo, Aid::Hint, Aid::Repeat].into_iter().any(|aid| game.aids.has(aid));
                other.moves > 0 && !other.aids.has(Aid::Autoplay)
                    && (other.kind(), &other.rules, helped(other)) == (summary.kind(), &summary.rules, helped(summary))
            });
            let ended = alike.clone().filter(|(_, under_way)| !under_way);
            let statistics = figures(&all, summary);
            prop_assert_eq!(statistics.played(), ended.clone().count());
            prop_assert_eq!(statistics.won(), ended.filter(|(other, _)| other.outcome == Outcome::Won).count());
            prop_assert_eq!(Some(statistics.highest_result), alike.map(|(other, _)| other.result).max());
        }
    }
}

#[test]
fn a_rating_is_cached_with_its_summary_and_charted() {
    let unrated = BASEBALL.parse::<AnyRecord>().unwrap().summary();
    let rated = Summary {
        rating: Some(87.into()),
        ..unrated.clone()
    };
    assert_eq!(Summary::read(&rated.to_string()).as_ref(), Some(&rated));
    let all = Statistics::by_category([(&rated, false), (&unrated, false)].into_iter());
    assert_eq!(figures(&all, &rated).ratings, [(rated.started, 87)]);
}

#[test]
fn a_rating_on_an_earlier_scale_is_dropped_and_the_rest_of_its_summary_kept() {
    let unrated = TWENTY48.parse::<AnyRecord>().unwrap().summary();
    assert_eq!(
        Summary::read(&format!("{unrated} 41")).as_ref(),
        Some(&unrated)
    );
    let rating = Some(Rating {
        value: 41,
        costs: vec![0, 300, 7],
    });
    let rated = Summary { rating, ..unrated };
    assert_eq!(Summary::read(&rated.to_string()), Some(rated));
}
