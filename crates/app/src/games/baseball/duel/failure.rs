use sutja_baseball::Rules;
use sutja_together::{Code, Problem};

use crate::words::Lang;

/// Why a call to the server did not do what it asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// No answer came, or one that is not the referee's, such as a proxy's.
    Unreachable,
    Refused(Code),
    /// What the player took back had reached the server.
    TooLateToWithdraw,
    /// The duel began while calling it off waited to be sent.
    TooLateToCallOff,
}

impl Failure {
    /// Whether the same call may succeed later.
    pub fn is_passing(self) -> bool {
        match self {
            Self::Refused(code) => code.is_passing(),
            other => other == Self::Unreachable,
        }
    }

    /// Whether the server no longer has the duel.
    pub fn is_gone(self) -> bool {
        matches!(self, Self::Refused(Code::UnknownDuel | Code::ExpiredDuel))
    }

    /// Whether it still needs saying once the duel has moved on.
    pub fn outlasts_the_turn(self) -> bool {
        matches!(
            self,
            Self::TooLateToWithdraw
                | Self::TooLateToCallOff
                | Self::Refused(Code::DuelFull | Code::TurnUsed)
        )
    }

    pub fn sentence(self, lang: Lang, rules: &Rules) -> String {
        match self {
            Self::Unreachable => lang.server_unreachable().into(),
            Self::Refused(code) => lang.duel_problem(code, rules),
            Self::TooLateToWithdraw => lang.too_late_to_withdraw().into(),
            Self::TooLateToCallOff => lang.too_late_to_call_off().into(),
        }
    }
}

impl From<Option<Code>> for Failure {
    fn from(code: Option<Code>) -> Self {
        code.map_or(Self::Unreachable, Self::Refused)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem.code)
    }
}
