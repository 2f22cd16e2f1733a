use sutja_together::Code;

/// Why a call did not do what it asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Unreachable,
    Refused(Code),
}

impl Failure {
    /// Whether the same call may succeed later.
    pub fn is_passing(self) -> bool {
        match self {
            Self::Unreachable => true,
            Self::Refused(code) => code.is_passing(),
        }
    }
}

impl From<Option<Code>> for Failure {
    fn from(code: Option<Code>) -> Self {
        code.map_or(Self::Unreachable, Self::Refused)
    }
}
