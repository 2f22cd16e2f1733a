//! Things to have done once. They are read from the records, so a backup carries them too.

use sutja_archive::{Dailies, Kind, Library, Summary, with_game};
use sutja_kit::{Day, Verdict};

use crate::game::GameUi;
use crate::words::{Lang, Word};

const MANY_GAMES: usize = 50;
const WEEK: usize = 7;

pub struct Milestone {
    pub name: Word,
    pub done: usize,
    pub needed: usize,
}

impl Milestone {
    pub fn is_reached(&self) -> bool {
        self.done >= self.needed
    }
}

/// Those of each game, which count only games without help, and then those of all.
pub fn all(library: &Library, today: Day) -> Vec<Milestone> {
    let games = || library.summaries.iter();
    let milestone = |name: Word, done, needed| Milestone { name, done, needed };
    let mut all = Vec::new();
    for &kind in Kind::ALL {
        for (name, reaches) in with_game!(kind, G => G::MILESTONES) {
            let mut own = library.games_of(kind);
            let is_reached = own.any(|game| game.is_counted() && !game.is_aided() && reaches(game));
            all.push(milestone(*name, is_reached.into(), 1));
        }
    }
    let streak = |kind: &Kind| Dailies::new(*kind, games()).streak(today).longest;
    let longest = Kind::ALL.iter().map(streak).max().unwrap_or(0);
    let finished = games().filter(|game| game.is_over && game.is_counted());
    let beat_rival = |game: &Summary| {
        let verdict = game.rival.as_ref().map(|rival| rival.verdict);
        verdict == Some(Verdict::Won) && !game.is_aided()
    };
    all.extend([
        milestone(Lang::milestone_rival, games().any(beat_rival).into(), 1),
        milestone(Lang::milestone_week, longest, WEEK),
        milestone(Lang::milestone_many, finished.count(), MANY_GAMES),
    ]);
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{any_record, library, today};

    fn reached(fields: &str, moves: &str) -> Vec<&'static str> {
        let game = any_record(1, &format!("game: baseball; seed: golden; {fields}"), moves);
        let all = all(&library(&[game]), today());
        let reached = all.iter().filter(|milestone| milestone.is_reached());
        reached
            .map(|milestone| (milestone.name)(Lang::En))
            .collect()
    }

    #[test]
    fn a_milestone_needs_a_game_that_reached_it_without_help() {
        assert_eq!(
            reached("", "1234,7612"),
            ["First home run", "Solved within 4"]
        );
        assert_eq!(reached("", "1234,5678,1256,1267,7612"), ["First home run"]);
        assert_eq!(reached("used: hint;", "1234,7612"), [""; 0]);
        assert_eq!(reached("", "1234"), [""; 0]);
        assert_eq!(
            reached("against: computer/won/1234=1S0B;", "7612"),
            ["Win a duel"]
        );
    }
}
