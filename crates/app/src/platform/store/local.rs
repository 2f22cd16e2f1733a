//! Reading and writing the [`Item`]s of `localStorage`, under the site's prefix.

use web_sys::Storage;

use super::StorageFailure;
use super::list::{ITEMS, Item};
use crate::platform::browser::{listen, on_return, property, window};

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Item {
    /// The name and the text of all that a backup carries.
    pub fn parts() -> Vec<(String, String)> {
        let mut parts = Vec::new();
        for item in ITEMS.iter().filter(|item| item.is_in_backups) {
            let mut keys = item.keys();
            keys.sort_unstable();
            let part = |key: &String| Some(([item.name, key].concat(), item.get_at(key)?));
            parts.extend(keys.iter().filter_map(part));
        }
        parts
    }

    /// The item and the key of a backup's part, unless this release does not know it.
    pub fn of_part(name: &str) -> Option<(Self, &str)> {
        ITEMS
            .iter()
            .filter(|item| item.is_in_backups)
            .find_map(|item| {
                let key = name.strip_prefix(item.name)?;
                (key.is_empty() != item.name.ends_with('.')).then_some((*item, key))
            })
    }

    pub fn get(self) -> Option<String> {
        self.get_at("")
    }

    pub fn set(self, value: Option<&str>) -> Result<(), StorageFailure> {
        self.set_at("", value)
    }

    pub fn get_at(self, key: &str) -> Option<String> {
        storage()?.get_item(&self.full_name(key)).ok()?
    }

    /// Keeps `value`, or for `None` forgets what was there.
    pub fn set_at(self, key: &str, value: Option<&str>) -> Result<(), StorageFailure> {
        let storage = storage().ok_or(StorageFailure)?;
        let name = self.full_name(key);
        match value {
            Some(value) => Ok(storage.set_item(&name, value)?),
            None => Ok(storage.remove_item(&name)?),
        }
    }

    pub fn keys(self) -> Vec<String> {
        let Some(storage) = storage() else {
            return Vec::new();
        };
        let prefix = self.full_name("");
        let key = |index| Some(storage.key(index).ok()??.strip_prefix(&prefix)?.to_owned());
        (0..storage.length().unwrap_or(0)).filter_map(key).collect()
    }

    /// Calls `look_again` when another tab changes this item, or may have while the page was cached.
    pub fn follow(self, look_again: impl Fn() + Copy + 'static) {
        on_return(look_again);
        listen(&window(), "storage", move |event| {
            let name = property(&event, "key").as_string();
            if name.is_some_and(|name| name.starts_with(&self.full_name(""))) {
                look_again();
            }
        });
    }

    fn full_name(self, key: &str) -> String {
        ["sutja.", self.name, key].concat()
    }
}
