//! IndexedDB is asynchronous, so a reload could lose the last moves. Each tab therefore first
//! writes its unconfirmed saves to `localStorage`, and the next page to open finishes them.

use sutja_archive::{Save, StoredGame};
use sutja_kit::GameId;

use super::list::JOURNALS;
use super::{StorageFailure, database, games, tabs};
use crate::platform::browser;

/// One tab's journal, by its key.
#[derive(PartialEq)]
pub struct Journal(String);

/// What finishing an earlier page's journal found.
#[derive(PartialEq)]
pub enum Recovered {
    Sound,
    /// Its text is now in the history, as a damaged game.
    Damaged,
}

impl Journal {
    pub fn begin() -> Self {
        Self(GameId::from(browser::random()).to_string())
    }

    /// Those that are stored, which earlier pages left unless their tabs are still open.
    pub fn all() -> impl Iterator<Item = Self> {
        JOURNALS.keys().into_iter().map(Self)
    }

    /// `None` if it is gone or damaged.
    pub fn saves(&self) -> Option<Vec<Save>> {
        Save::read_journal(&JOURNALS.get_at(&self.0)?)
    }

    /// Returns whether it could. If not, the database may still take the saves.
    pub fn write(&self, saves: &[Save]) -> bool {
        let text = (!saves.is_empty()).then(|| Save::write_journal(saves));
        JOURNALS.set_at(&self.0, text.as_deref()).is_ok()
    }

    /// Carries out its saves. After a failure it stays for the next page.
    pub async fn recover(&self) -> Result<Recovered, StorageFailure> {
        let Some(text) = JOURNALS.get_at(&self.0) else {
            return Ok(Recovered::Sound);
        };
        let recovered = finish(&text).await?;
        // Otherwise its tab is alive, and has written more meanwhile.
        if JOURNALS.get_at(&self.0) == Some(text) {
            self.write(&[]);
            tabs::announce();
        }
        Ok(recovered)
    }
}

async fn finish(journal: &str) -> Result<Recovered, StorageFailure> {
    let Some(saves) = Save::read_journal(journal) else {
        let id = GameId::from(browser::random()).to_string();
        let damaged = StoredGame::damaged(id, journal);
        database::write(async |transaction| games::write_game(transaction, &damaged)).await?;
        return Ok(Recovered::Damaged);
    };
    for save in &saves {
        games::apply(save, true).await?;
    }
    Ok(Recovered::Sound)
}
