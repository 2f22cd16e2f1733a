//! Reading and writing single games.

use sutja_archive::{Rating, Save, SaveOutcome, SlotEntry, StoredGame, Summary};
use web_sys::IdbKeyRange;

use super::StorageFailure;
use super::connection::is_known_absent;
use super::database::{self, Transaction};
use super::list::{HEADS, MOVES, SLOTS, SUMMARIES};

/// What a slot holds.
#[derive(Default)]
pub struct SlotContent {
    /// The slot's text; empty for an empty slot.
    pub text: String,
    /// The game that it names, unless the slot is empty or damaged.
    pub game: StoredGame,
}

/// Reads a slot, unless it still holds the text `known`.
pub async fn read_slot(
    slot: &str,
    known: Option<&str>,
) -> Result<Option<SlotContent>, StorageFailure> {
    // Should another tab have been quicker, the first save finds out.
    if known.is_none() && is_known_absent() {
        return Ok(Some(SlotContent::default()));
    }
    database::read(async |transaction| {
        let text = transaction.get(SLOTS, slot).await?;
        if known == Some(&text) {
            return Ok(None);
        }
        let game = match SlotEntry::read(&text) {
            Some(entry) => read_game(transaction, entry.game.to_string()).await?,
            None => StoredGame::default(),
        };
        Ok(Some(SlotContent { text, game }))
    })
    .await
}

pub async fn read_summaries() -> Result<Vec<Summary>, StorageFailure> {
    if is_known_absent() {
        return Ok(Vec::new());
    }
    Ok(database::read(sound_summaries).await?.0)
}

/// The summaries that can be read, and how many there are in all.
pub(super) async fn sound_summaries(
    transaction: &Transaction,
) -> Result<(Vec<Summary>, usize), StorageFailure> {
    let texts = transaction.values(SUMMARIES, None).await?;
    let sound = texts.iter().filter_map(|text| Summary::read(text));
    Ok((sound.collect(), texts.len()))
}

/// Drops a game's summary, so that the history looks at its record again and lists the damage.
pub async fn mark_damaged(id: &str) -> Result<(), StorageFailure> {
    database::write(async |transaction| transaction.put(SUMMARIES, id, "")).await
}

/// Caches the coach's rating beside a game, unless the game has changed since `reviewed`.
pub async fn keep_rating(reviewed: Summary, rating: Rating) -> Result<(), StorageFailure> {
    let id = reviewed.id.to_string();
    let deal = reviewed.deal;
    let rated = |summary| Summary {
        rating: Some(rating.clone()),
        deal,
        ..summary
    };
    let reviewed = rated(reviewed);
    database::write(async |transaction| {
        let held = transaction.get(SUMMARIES, &id).await?;
        if Summary::read(&held).map(rated).as_ref() == Some(&reviewed) {
            transaction.put(SUMMARIES, &id, &reviewed.to_string())?;
        }
        Ok(())
    })
    .await
}

/// Carries out a save. One that `is_late` was held up by a failure or a closed page, so if it is
/// overtaken it has lost more than a race, and its moves are kept as a branch of the game.
pub(super) async fn apply(save: &Save, is_late: bool) -> Result<SaveOutcome, StorageFailure> {
    let Save { slot, game } = save;
    database::write(async |transaction| {
        let mut outcome = SaveOutcome::Write;
        if let Some(slot) = slot {
            outcome = slot.outcome(&transaction.get(SLOTS, &slot.name).await?);
            if outcome == SaveOutcome::Write {
                transaction.put(SLOTS, &slot.name, &slot.entry.to_string())?;
                write_game(transaction, game)?;
            }
            if outcome != SaveOutcome::Overtaken {
                return Ok(outcome);
            }
        }
        let stored = read_game(transaction, game.id.clone()).await?;
        if stored.head.is_empty() {
            if slot.is_none() || game.is_whole_with_moves() {
                write_game(transaction, game)?;
            }
        } else if is_late && let Some(branch) = game.branch_from(&stored) {
            write_game(transaction, &branch)?;
        }
        Ok(outcome)
    })
    .await
}

/// The pieces of a game's record, without its summary.
pub(super) async fn read_game(
    transaction: &Transaction,
    id: String,
) -> Result<StoredGame, StorageFailure> {
    Ok(StoredGame {
        head: transaction.get(HEADS, &id).await?,
        chunks: transaction
            .values(MOVES, Some(&chunks_from(&id, 0)?))
            .await?,
        id,
        ..StoredGame::default()
    })
}

pub(super) fn write_game(
    transaction: &Transaction,
    game: &StoredGame,
) -> Result<(), StorageFailure> {
    transaction.put(HEADS, &game.id, &game.head)?;
    transaction.put(SUMMARIES, &game.id, &game.summary)?;
    for (number, chunk) in (game.first_chunk..).zip(&game.chunks) {
        transaction.put(MOVES, &chunk_key(&game.id, number), chunk)?;
    }
    // An undo can leave the game a chunk shorter.
    let stale = chunks_from(&game.id, game.first_chunk + game.chunks.len())?;
    transaction.delete(MOVES, &stale)
}

fn chunk_key(id: &str, number: usize) -> String {
    format!("{id}/{number:04}")
}

pub(super) fn chunks_from(id: &str, first: usize) -> Result<IdbKeyRange, StorageFailure> {
    let lowest = chunk_key(id, first);
    let highest = format!("{id}/~");
    Ok(IdbKeyRange::bound(&lowest.into(), &highest.into())?)
}
