//! IndexedDB as four tables from text to text.

use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;
use web_sys::{IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode};

use super::list::{SLOTS, Table};
use super::{StorageFailure, connection};
use crate::platform::browser::{promised, set_timeout};

/// For any one step of a transaction that has begun, such as committing a large import.
const PATIENCE_MILLIS: i32 = 60_000;

/// Runs `work` in a transaction. It must await nothing else, or the browser would end that.
pub async fn read<T>(
    work: impl AsyncFn(&Transaction) -> Result<T, StorageFailure>,
) -> Result<T, StorageFailure> {
    run(IdbTransactionMode::Readonly, work).await
}

/// The same, and commits what `work` wrote: all of it, or on failure none.
pub async fn write<T>(
    work: impl AsyncFn(&Transaction) -> Result<T, StorageFailure>,
) -> Result<T, StorageFailure> {
    run(IdbTransactionMode::Readwrite, work).await
}

/// A second try on a new connection outlasts one that was closed, and a stay in the page cache.
async fn run<T>(
    mode: IdbTransactionMode,
    work: impl AsyncFn(&Transaction) -> Result<T, StorageFailure>,
) -> Result<T, StorageFailure> {
    for _ in 0..2 {
        if let Ok(transaction) = Transaction::begin(mode).await
            && let Ok(result) = work(&transaction).await
            && (mode == IdbTransactionMode::Readonly || transaction.commit().await.is_ok())
        {
            return Ok(result);
        }
        connection::give_up();
    }
    Err(StorageFailure)
}

pub struct Transaction(IdbTransaction);

impl Transaction {
    async fn begin(mode: IdbTransactionMode) -> Result<Self, JsValue> {
        let transaction = Self(connection::begin(mode).await?);
        // The first answer comes only when no other page holds the tables.
        let request = transaction.table(SLOTS)?.get(&"".into())?;
        answer(request, connection::START_WITHIN_MILLIS).await?;
        Ok(transaction)
    }

    /// The text under `key`; empty if there is none.
    pub async fn get(&self, table: Table, key: &str) -> Result<String, StorageFailure> {
        Ok(text(
            answer(self.table(table)?.get(&key.into())?, PATIENCE_MILLIS).await?,
        ))
    }

    /// The values in `range`, or all for `None`, in the order of their keys.
    pub async fn values(
        &self,
        table: Table,
        range: Option<&IdbKeyRange>,
    ) -> Result<Vec<String>, StorageFailure> {
        let range = range.map(JsValue::from).unwrap_or_default();
        texts(self.table(table)?.get_all_with_key(&range)?).await
    }

    pub async fn keys(&self, table: Table) -> Result<Vec<String>, StorageFailure> {
        texts(self.table(table)?.get_all_keys()?).await
    }

    pub async fn count(&self, table: Table) -> Result<usize, StorageFailure> {
        let count = answer(self.table(table)?.count()?, PATIENCE_MILLIS).await?;
        Ok(count.as_f64().unwrap_or_default() as usize)
    }

    pub fn put(&self, table: Table, key: &str, value: &str) -> Result<(), StorageFailure> {
        self.table(table)?
            .put_with_key(&value.into(), &key.into())?;
        Ok(())
    }

    /// Deletes one key, or a range of them.
    pub fn delete(&self, table: Table, keys: &JsValue) -> Result<(), StorageFailure> {
        self.table(table)?.delete(keys)?;
        Ok(())
    }

    pub fn clear(&self, table: Table) -> Result<(), StorageFailure> {
        self.table(table)?.clear()?;
        Ok(())
    }

    async fn commit(&self) -> Result<JsValue, JsValue> {
        let ended = promised(&mut |resolve, reject| {
            self.0.set_oncomplete(Some(&resolve));
            self.0.set_onabort(Some(&reject));
            set_timeout(&reject, PATIENCE_MILLIS);
        });
        ended.await
    }

    fn table(&self, table: Table) -> Result<IdbObjectStore, JsValue> {
        self.0.object_store(table.0)
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        connection::end(&self.0);
    }
}

async fn answer(request: IdbRequest, within_millis: i32) -> Result<JsValue, JsValue> {
    let answered = promised(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
        set_timeout(&reject, within_millis);
    });
    answered.await?;
    request.result()
}

async fn texts(request: IdbRequest) -> Result<Vec<String>, StorageFailure> {
    let values: Array = answer(request, PATIENCE_MILLIS).await?.unchecked_into();
    Ok(values.iter().map(text).collect())
}

/// A value that is not text is damage, which is kept as well as it can be.
fn text(value: JsValue) -> String {
    let as_json = || JSON::stringify(&value).ok()?.as_string();
    value.as_string().or_else(as_json).unwrap_or_default()
}
