use sutja_archive::{Kind, Library, Summary};
use sutja_kit::Day;

use crate::games::baseball::duel::seat::HeldSeat;

#[derive(Default)]
pub struct Home {
    pub library: Library,
    /// The paths of the games' other pages on which something is under way.
    pub tools_in_use: Vec<&'static str>,
    pub has_referee: bool,
    pub seats: Vec<HeldSeat>,
}

/// A game's unfinished games, but for today's puzzle, which has a card of its own.
#[derive(Default)]
pub struct UnderWay<'a> {
    /// The one at the game's plain address.
    pub usual: Option<&'a Summary>,
    /// Each with its address.
    pub others: Vec<(&'a Summary, &'a str)>,
}

impl Home {
    pub fn under_way(&self, kind: Kind, today: Option<Day>) -> UnderWay<'_> {
        let mut under_way = UnderWay::default();
        for summary in self.library.games_of(kind) {
            let is_todays_puzzle =
                today.is_some() && summary.day == today && summary.rules.is_default();
            match self.library.resume_path(summary) {
                Some(_) if is_todays_puzzle => {}
                Some(path) if path.ends_with('/') => under_way.usual = Some(summary),
                Some(path) => under_way.others.push((summary, path)),
                None => {}
            }
        }
        under_way
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{any_record, library, today};

    #[test]
    fn every_game_under_way_is_offered_once() {
        let deals = [
            "drawn: golden;",
            "drawn: golden;",
            "seed: golden;",
            "day: 2026-03-05;",
            "day: 2026-03-04;",
            "drawn: golden; tries: 1;",
        ];
        let game = |(id, deal)| any_record(id, &format!("game: baseball; {deal}"), "1234");
        let home = Home {
            library: library(&(1..).zip(deals).map(game).collect::<Vec<_>>()),
            ..Home::default()
        };
        let under_way = home.under_way(Kind::Baseball, Some(today()));
        assert_eq!(under_way.usual.unwrap().id, 2.into());
        let paths: Vec<&str> = under_way.others.iter().map(|(_, path)| *path).collect();
        assert_eq!(paths, ["baseball/?day=2026-03-04", "baseball/?seed=golden"]);
    }
}
