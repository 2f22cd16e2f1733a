//! Where a game stands among the player's own.

use sutja_archive::{Category, Dailies, Kind, Library, Opponent, Summary};
use sutja_kit::{Day, Outcome, Verdict};

use crate::game::GameUi;
use crate::words::Lang;

pub struct Ranking {
    /// The games that this one is counted with, itself included. None if it is not counted.
    games: Vec<Summary>,
    /// How many games against friends were won, drawn and lost.
    pub duels: [usize; Verdict::ALL.len()],
    pub streak: usize,
    /// The game whose puzzle of today is still to be played, this one's if it can be.
    pub open_puzzle: Option<Kind>,
}

impl Ranking {
    /// The library may lack `game`, or hold it as it was a move ago.
    pub fn of(game: &Summary, library: &Library, today: Day) -> Self {
        let others = library.summaries.iter().filter(|other| other.id != game.id);
        let all = others.chain([game]);
        let dailies = |kind| Dailies::new(kind, all.clone());
        let is_open = |kind: &Kind| {
            (dailies(*kind).attempt(today))
                .is_none_or(|attempt| attempt.outcome == Outcome::Undecided)
        };
        let category = Category::of(game);
        let is_compared = |other: &&Summary| {
            let is_done = other.id == game.id || library.resume_path(other).is_none();
            game.is_counted() && is_done && category.holds(other)
        };
        let duels = (all.clone().filter(|other| !other.is_branch))
            .filter_map(|other| other.rival.as_ref())
            .filter(|rival| matches!(rival.opponent, Opponent::Friend(_)));
        let ended_in = |verdict| duels.clone().filter(|duel| duel.verdict == verdict).count();
        Self {
            duels: Verdict::ALL.map(ended_in),
            games: all.clone().filter(is_compared).cloned().collect(),
            streak: dailies(game.kind()).streak(today).current,
            open_puzzle: [game.kind()].iter().chain(Kind::ALL).copied().find(is_open),
        }
    }

    /// The chart's columns: a label, how many games have it, and whether `game` is among them.
    pub fn columns<G: GameUi>(&self, game: &Summary) -> Vec<(String, usize, bool)> {
        let tiers: Vec<String> = self.games.iter().map(G::tier).collect();
        let column = |label: String| {
            let count = tiers.iter().filter(|tier| **tier == label).count();
            let is_own = label == G::tier(game);
            (label, count, is_own)
        };
        G::tiers_around(game).into_iter().map(column).collect()
    }

    pub fn sentence<G: GameUi>(&self, lang: Lang, game: &Summary) -> Option<String> {
        let merits = self.games.iter().filter_map(G::merit);
        let Some(merit) = G::merit(game) else {
            let won = Some(merits.count()).filter(|won| *won > 0)?;
            return Some(lang.won_of_games(won.into(), self.games.len().into()));
        };
        let rank = 1 + merits.clone().filter(|other| *other > merit).count();
        let is_shared = merits.filter(|other| *other == merit).count() > 1;
        Some(match (self.games.len(), rank) {
            (0, _) => return None,
            (1, _) => lang.first_on_record().into(),
            (games, _) if is_shared => lang.shared_rank_among(rank.into(), games.into()),
            (games, 1) => lang.best_of_games(games.into()),
            (games, _) => lang.rank_among(rank.into(), games.into()),
        })
    }
}

#[cfg(test)]
mod tests {
    use sutja_baseball::Baseball;

    use super::*;
    use crate::testing::{any_record, library, today};

    fn game(id: u64, fields: &str, moves: &str) -> sutja_archive::AnyRecord {
        any_record(
            id,
            &format!("game: baseball; drawn: golden; {fields}"),
            moves,
        )
    }

    #[test]
    fn a_game_is_ranked_among_finished_ones_of_its_rules_and_help() {
        let stored = library(&[
            game(1, "", "1234,7612"),
            game(2, "", "1234,5678,1256,7612"),
            game(3, "used: hint;", "7612"),
            game(4, "tries: 9;", "7612"),
            game(5, "", "1234"),
        ]);
        let said = |fields, moves| {
            let own = game(9, fields, moves).summary();
            Ranking::of(&own, &stored, today()).sentence::<Baseball>(Lang::En, &own)
        };
        assert_eq!(said("", "7612").unwrap(), "The best of your 3 games!");
        assert_eq!(
            said("", "5678,7612").unwrap(),
            "Joint no. 1 of your 3 games."
        );
        assert_eq!(
            said("", "1234,5678,7612").unwrap(),
            "No. 2 of your 3 games."
        );
        assert!(said("tries: 5;", "7612").unwrap().starts_with("Your first"));
        assert_eq!(said("tries: 1;", "1234"), None);
        assert_eq!(
            said("", "3458,3459,3489").unwrap(),
            "You have won 2 of your 3 games."
        );
    }

    #[test]
    fn a_duel_counts_once_among_those_with_any_friend() {
        let against = |id, rival| game(id, &format!("against: {rival}/;"), "1234");
        let stored = [
            against(1, "friend:a/won"),
            against(2, "friend:b/won"),
            against(3, "computer/drawn"),
            game(4, "", "7612"),
            against(5, "friend:a/lost"),
        ];
        let own = stored[4].summary();
        for filed in [4, 5] {
            let ranking = Ranking::of(&own, &library(&stored[..filed]), today());
            assert_eq!(ranking.duels, [2, 0, 1]);
        }
    }

    #[test]
    fn the_game_counts_once_and_for_the_streak_though_its_last_move_is_not_yet_stored() {
        let daily = |moves| any_record(1, "game: baseball; day: 2026-03-05;", moves);
        let stored = library(&[daily("1234")]);
        let own = Summary {
            outcome: Outcome::Won,
            is_over: true,
            ..daily("1234,5678").summary()
        };
        let ranking = Ranking::of(&own, &stored, today());
        assert!(ranking.streak == 1 && ranking.open_puzzle == Some(Kind::Twenty48));
        let mut columns = ranking.columns::<Baseball>(&own);
        columns.retain(|(_, count, _)| *count > 0);
        assert_eq!(columns, [("2".into(), 1, true)]);
    }
}
