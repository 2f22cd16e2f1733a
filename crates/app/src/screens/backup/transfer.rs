//! Writing a backup from the store, and reading one into it.
#![cfg(target_family = "wasm")]

use sutja_archive::backup::{Entry, Reader, Writer};
use sutja_archive::progress::Progress;
use sutja_archive::{InputError, Kind, Limit, with_game};

use super::state::{Action, Backup, Status};
use crate::game::GameUi;
use crate::platform::browser;
use crate::platform::handover::{self, Handover};
use crate::platform::store::list::{Item, PRACTICE};
use crate::platform::store::{StorageFailure, library};
use crate::platform::ui::Model;
use crate::shell::text_source::Fault;
use crate::shell::{settings, storage};

impl From<StorageFailure> for Status {
    fn from(_: StorageFailure) -> Self {
        Self::StorageFailed
    }
}

/// Lets the page draw and answer during a long action, since every game in it is replayed.
struct ProgressReporter {
    this: Model<Backup>,
    last_millis: i64,
}

impl ProgressReporter {
    fn new(this: Model<Backup>) -> Self {
        let last_millis = browser::now().unix_millis();
        Self { this, last_millis }
    }

    async fn report(&mut self, done: usize, total: usize) {
        const WORK_MILLIS: u64 = 40;
        if browser::now().unix_millis().abs_diff(self.last_millis) >= WORK_MILLIS {
            self.this.update(|backup| backup.advance(done, total));
            browser::sleep(0).await;
            self.last_millis = browser::now().unix_millis();
        }
    }
}

pub async fn export(this: Model<Backup>, action: Action) -> Result<Status, Status> {
    let clipboard = (action != Action::SaveFile).then(handover::Reservation::make);
    // What cannot be recovered, the shelf takes from the journals.
    let _ = storage::recover().await;
    let shelf = library::read_shelf().await?;
    let mut writer = Writer::default();
    let mut progress = ProgressReporter::new(this);
    writer.push(&Entry::Parts(Item::parts()));
    for (done, entry) in shelf.entries().enumerate() {
        writer.push(&entry);
        progress.report(done, shelf.games.len()).await;
    }
    let text = writer.finish();
    let fits = Limit::BACKUP.check(text.len());
    let status = match clipboard {
        None => {
            handover::download(&format!("sutja-backup-{}.txt", browser::today()), &text);
            Status::FileSaved
        }
        Some(clipboard) => match clipboard.fill(text).await {
            Handover::ByHand(text) => Status::ToCopyByHand(text),
            Handover::Copied | Handover::Shared => Status::Copied,
        },
    };
    fits.map(|()| status).map_err(|_| Status::TooLargeToImport)
}

/// Reads the whole backup before storing any of it. Each is half of the progress.
pub async fn import(this: Model<Backup>, text: Result<String, Fault>) -> Result<Status, Status> {
    let text = text.map_err(Status::Refused)?;
    let lines = text.lines().count();
    let mut reader = Reader::new(&text)?;
    let mut progress = ProgressReporter::new(this);
    let mut games = Vec::new();
    let mut parts = Vec::new();
    while let Some(entry) = reader.next() {
        match entry.map_err(InputError::from)? {
            Entry::Parts(more) => parts.extend(more),
            game => games.push(game),
        }
        progress.report(reader.line(), 2 * lines).await;
    }
    storage::recover().await?;
    let total = games.len();
    let report = |done| this.update(|backup| backup.advance(total + done, 2 * total));
    let changes = library::merge(&games, report).await?;
    let parts_before = Item::parts();
    let mut unknown = 0;
    for (name, value) in &parts {
        match Item::of_part(name) {
            Some((item, key)) => merge_part(item, key, value).await?,
            None => unknown += 1,
        }
    }
    Ok(Status::Imported {
        added: changes.games.len(),
        known: changes.known,
        has_more: Item::parts() != parts_before,
        unknown,
    })
}

/// What is here stays, unless the two can be joined.
async fn merge_part(item: Item, key: &str, imported: &str) -> Result<(), StorageFailure> {
    let own = item.get_at(key).unwrap_or_default();
    if own.is_empty() {
        return settings::adopt(item, key, imported).await;
    }
    if item == PRACTICE {
        let merged = Progress::read(&own).merged(Progress::read(imported));
        return item.set_at(key, Some(&merged.to_string()));
    }
    for kind in Kind::ALL {
        if let Some(merged) = with_game!(kind, G => G::merge_part(item, &own, imported).await) {
            return item.set_at(key, Some(&merged));
        }
    }
    Ok(())
}
