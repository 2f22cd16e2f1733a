/// A kind of help that a record notes. Internal to Sutja's own crates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// A move was taken back.
    Undo,
    /// A hint was shown.
    Hint,
    /// The engine made some of the moves.
    Autoplay,
    /// The player had seen the deal before.
    Repeat,
}

impl Aid {
    /// In the order in which a record lists them.
    pub const ALL: [Self; 4] = [Self::Undo, Self::Hint, Self::Autoplay, Self::Repeat];

    /// The word in a record's `used` field.
    pub fn name(self) -> &'static str {
        match self {
            Self::Undo => "undo",
            Self::Hint => "hint",
            Self::Autoplay => "autoplay",
            Self::Repeat => "repeat",
        }
    }
}

/// A set of [`Aid`]s. Internal to Sutja's own crates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids(u8);

impl Aids {
    /// The set with `aid` in it.
    pub fn with(self, aid: Aid) -> Self {
        Self(self.0 | 1 << aid as u8)
    }

    /// Whether `aid` is in the set.
    pub fn has(self, aid: Aid) -> bool {
        self.with(aid) == self
    }

    /// Whether there was no help.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The names with commas between them, as [`read`](Self::read) takes them.
    pub fn names(self, comma: &str) -> String {
        self.iter().map(Aid::name).collect::<Vec<_>>().join(comma)
    }

    /// The aids in the set.
    pub fn iter(self) -> impl Iterator<Item = Aid> {
        Aid::ALL.into_iter().filter(move |aid| self.has(*aid))
    }

    /// Reads names with commas between them, in any order and letter case.
    pub fn read(text: &str) -> Option<Self> {
        text.split(',').try_fold(Self::default(), |aids, name| {
            let named = |aid: &Aid| aid.name().eq_ignore_ascii_case(name) && !aids.has(*aid);
            Some(aids.with(Aid::ALL.into_iter().find(named)?))
        })
    }
}
