use std::fmt;

use sutja_kit::text::number;

/// What the coach made of a game, as its summary caches it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The skill or accuracy, out of 100.
    pub value: u8,
    /// What each kind of fault cost, in the game's own order of them.
    pub costs: Vec<u16>,
}

impl From<u8> for Rating {
    fn from(value: u8) -> Self {
        let costs = Vec::new();
        Self { value, costs }
    }
}

impl Rating {
    /// `None` if it is on another scale. The first scale is not written.
    pub(crate) fn read(text: &str, scale: u8) -> Option<Self> {
        let (written, rest) = text.split_once(':').unwrap_or(("1", text));
        if number(written) != Some(scale) {
            return None;
        }
        let mut parts = rest.split(',');
        Some(Self {
            value: number(parts.next()?)?,
            costs: parts.map(number).collect::<Option<_>>()?,
        })
    }

    pub(crate) fn write(&self, f: &mut fmt::Formatter, scale: u8) -> fmt::Result {
        if scale > 1 {
            write!(f, "{scale}:")?;
        }
        write!(f, "{}", self.value)?;
        self.costs.iter().try_for_each(|cost| write!(f, ",{cost}"))
    }
}
