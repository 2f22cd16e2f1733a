use sutja_archive::{Kind, Library, Summary};

use crate::words::{Lang, Word};

const PAGE_LENGTH: usize = 30;

pub struct History {
    /// `None` until it has been read.
    pub library: Option<Library>,
    /// `None` for all games.
    pub kind: Option<Kind>,
    pub shown: usize,
}

impl History {
    pub fn new(kind: Option<Kind>) -> Self {
        Self {
            library: None,
            kind,
            shown: PAGE_LENGTH,
        }
    }

    pub fn choose(&mut self, kind: Option<Kind>) {
        self.kind = kind;
        self.shown = PAGE_LENGTH;
    }

    pub fn show_more(&mut self) {
        self.shown += 4 * PAGE_LENGTH;
    }

    /// What deleting the game `id` would cost.
    pub fn warning_for(&self, id: &str) -> Word {
        let game = self.games().find(|game| game.id.to_string() == id);
        match game.and_then(|game| game.day) {
            Some(_) => Lang::delete_daily_warning,
            None => Lang::delete_warning,
        }
    }

    /// Those of the chosen game, shown or not.
    pub fn games(&self) -> impl Iterator<Item = &Summary> {
        let all = self.library.iter().flat_map(|library| &library.summaries);
        all.filter(|summary| self.kind.is_none_or(|kind| kind == summary.kind()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{any_record, library};

    #[test]
    fn the_newest_played_game_comes_first_and_a_tab_starts_from_the_top() {
        let mut history = History::new(None);
        history.library = Some(library(&[
            any_record(1, "game: 2048; seed: golden;", "L"),
            any_record(2, "game: baseball; seed: a;", "1234"),
            any_record(3, "game: baseball; seed: b;", ""),
        ]));
        let ids = |history: &History| history.games().map(|game| game.id).collect::<Vec<_>>();
        assert_eq!(ids(&history), [2.into(), 1.into()]);
        history.show_more();
        history.choose(Some(Kind::Twenty48));
        assert_eq!(
            (ids(&history), history.shown),
            (vec![1.into()], PAGE_LENGTH)
        );
    }
}
