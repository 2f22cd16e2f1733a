use std::fmt;

use sutja_kit::text::{escape, unescape};

/// The `key=value` pairs of an address. It displays with its `?`, or as nothing if empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    /// Reads what follows the `?` in `text`, or all of `text` if it has none.
    pub fn read(text: &str) -> Self {
        let decode = |part: &str| {
            let spaced = part.replace('+', " ");
            unescape(&spaced).unwrap_or(spaced)
        };
        let pairs = text.split_once('?').map_or(text, |(_, pairs)| pairs);
        let pairs = pairs.split('&').filter_map(|pair| pair.split_once('='));
        let decoded = pairs.map(|(key, value)| (decode(key).to_ascii_lowercase(), decode(value)));
        Self(decoded.collect())
    }

    /// The first value under `key`. An empty one, as a form sends, counts as none.
    pub fn get(&self, key: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(name, _)| name == key)?;
        Some(value.as_str()).filter(|value| !value.is_empty())
    }

    pub fn into_pairs(self) -> Vec<(String, String)> {
        self.0
    }

    /// This query with `key` set to `value`, or without it for `None`.
    pub fn with(mut self, key: &str, value: Option<&str>) -> Self {
        self.0.retain(|(name, _)| name != key);
        if let Some(value) = value {
            self.0.push((key.to_owned(), value.to_owned()));
        }
        self
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (key, value)) in self.0.iter().enumerate() {
            let separator = if index == 0 { "?" } else { "&" };
            write!(f, "{separator}{}={}", escape(key), escape(value))?;
        }
        Ok(())
    }
}
