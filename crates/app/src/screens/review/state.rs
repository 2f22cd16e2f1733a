use sutja_archive::with_game;

use crate::game::GameUi;
use crate::shell::opened::Opened;
use crate::words::{Lang, Word};

/// Why a game gets no review, if it does not. A link is no way round a daily puzzle's ban on hints.
pub fn obstacle(game: &Opened) -> Option<Word> {
    if !game.summary.rules.has_coach() {
        Some(with_game!(game.summary.kind(), G => G::why_no_coach))
    } else if (game.is_own() || game.summary.day.is_some()) && game.summary.would_review_be_a_hint()
    {
        Some(Lang::finish_before_review)
    } else if game.summary.moves == 0 {
        Some(Lang::nothing_to_review)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::any_record;

    #[test]
    fn a_review_needs_a_coach_and_a_move_and_must_be_no_hint() {
        let why = |game: Opened| obstacle(&game).map(|why| why(Lang::En)).unwrap_or_default();
        let own = |fields, moves| why(Opened::own(any_record(1, fields, moves)));
        assert!(own("game: 2048; seed: golden; size: 5;", "").contains("4×4"));
        assert!(own("game: 2048; seed: golden;", "").contains("no move"));
        assert!(own("game: baseball; seed: golden;", "1234").contains("Finish"));
        assert_eq!(own("game: 2048; seed: golden;", "L"), "");
        for open in [Opened::own, Opened::foreign] {
            let daily = any_record(1, "game: 2048; day: 2026-03-05;", "");
            assert!(why(open(daily)).contains("Finish"));
        }
        assert_eq!(
            why(Opened::foreign(any_record(
                1,
                "game: baseball; seed: golden;",
                "1234"
            ))),
            ""
        );
    }
}
