use sutja_archive::{AnySetup, Kind, Library, Query, Summary};
use sutja_kit::Day;

use crate::games::baseball::duel::seat::HeldSeat;
use crate::shell::practice::agenda::Agenda;

#[derive(Default)]
pub struct Home {
    pub library: Library,
    /// The rules that each game was last played by.
    pub remembered: Vec<AnySetup>,
    /// The paths of the games' other pages on which something is under way.
    pub tools_in_use: Vec<&'static str>,
    pub seats: Vec<HeldSeat>,
    pub agenda: Agenda,
}

impl Home {
    pub fn last_rules(&self, kind: Kind) -> AnySetup {
        let remembered = self.remembered.iter().find(|rules| rules.kind() == kind);
        remembered.map_or_else(|| AnySetup::read(kind, &Query::default()), Clone::clone)
    }

    /// Where the game's card leads.
    pub fn usual_path(&self, kind: Kind) -> String {
        format!("{}/{}", kind.name(), self.last_rules(kind).query())
    }

    fn under_way(&self) -> impl Iterator<Item = (&Summary, &str)> {
        let games = self.library.summaries.iter();
        games.filter_map(|game| Some((game, self.library.resume_path(game)?)))
    }

    /// The game under way there.
    pub fn usual_game(&self, kind: Kind) -> Option<&Summary> {
        let usual = self.usual_path(kind);
        let (game, _) = self.under_way().find(|(_, path)| *path == usual)?;
        Some(game)
    }

    /// Those under way that have no card, each with its address.
    pub fn other_games(&self, today: Option<Day>) -> impl Iterator<Item = (&Summary, &str)> {
        self.under_way().filter(move |(game, path)| {
            let is_todays_puzzle = today.is_some() && game.day == today && game.rules.is_default();
            !is_todays_puzzle && *path != self.usual_path(game.kind())
        })
    }

    /// The latest that the coach can review.
    pub fn last_finished(&self) -> Option<&Summary> {
        let mut games = self.library.summaries.iter();
        games.find(|game| game.is_over && game.is_counted() && game.rules.has_coach())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{any_record, library, today};

    #[test]
    fn every_game_under_way_is_offered_once_whichever_rules_are_remembered() {
        let deals = [
            "drawn: golden;",
            "drawn: golden;",
            "seed: golden;",
            "day: 2026-03-05;",
            "day: 2026-03-04;",
            "drawn: golden; tries: 1;",
            "drawn: golden; tries: 5;",
        ];
        let game = |(id, deal)| any_record(id, &format!("game: baseball; {deal}"), "1234");
        let mut home = Home {
            library: library(&(1..).zip(deals).map(game).collect::<Vec<_>>()),
            ..Home::default()
        };
        for (rules, usual, other) in [("", 2, "baseball/?tries=5"), ("tries=5", 7, "baseball/")] {
            home.remembered = vec![AnySetup::read(Kind::Baseball, &Query::read(rules))];
            assert_eq!(home.usual_game(Kind::Baseball).unwrap().id, usual.into());
            let mut paths = Vec::from_iter(home.other_games(Some(today())).map(|(_, path)| path));
            paths.retain(|path| *path != other);
            assert_eq!(paths, ["baseball/?day=2026-03-04", "baseball/?seed=golden"]);
            assert_eq!(home.other_games(Some(today())).count(), 3);
        }
        assert_eq!(home.last_finished().unwrap().id, 6.into());
    }
}
