use serde::{Deserialize, Serialize};
use sutja_baseball::{Baseball, Rules};
use sutja_kit::text::{excerpt, squeeze};
use sutja_kit::{Deal, Game, Secret};
use sutja_twenty48::{Setup, Size, Twenty48};

use super::LONGEST_RACE_SECONDS;
use crate::{Code, Problem, RuleValues};

/// What a room plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Named", try_from = "Named")]
pub enum Contest {
    Baseball(Rules),
    Twenty48(Size),
}

#[derive(Serialize, Deserialize)]
struct Named {
    game: String,
    rules: RuleValues,
}

impl Contest {
    pub fn read(game: &str, rules: &RuleValues) -> Result<Self, Problem> {
        match squeeze(game).to_ascii_lowercase().as_str() {
            Baseball::NAME => Ok(Self::Baseball(rules.read()?)),
            Twenty48::NAME => Ok(Self::Twenty48(rules.setup::<Setup>()?.size())),
            other => Err(Code::BadField.because(format!(
                "game cannot be \"{}\": expected baseball or 2048.",
                excerpt(other)
            ))),
        }
    }

    pub fn game(self) -> &'static str {
        match self {
            Self::Baseball(_) => Baseball::NAME,
            Self::Twenty48(_) => Twenty48::NAME,
        }
    }

    pub fn rules(self) -> RuleValues {
        match self {
            Self::Baseball(rules) => rules.into(),
            Self::Twenty48(size) => RuleValues::of(&Setup::from(size)),
        }
    }

    /// `text` is a round's secret or seed.
    pub fn deal(self, text: &str) -> Option<Deal> {
        Some(match self {
            Self::Baseball(_) => Deal::Secret(Secret::read(text)?),
            Self::Twenty48(_) => Deal::Chosen(text.parse().ok()?),
        })
    }

    pub(super) fn longest_seconds(self) -> u32 {
        match self {
            Self::Baseball(_) => 24 * 3600,
            Self::Twenty48(_) => LONGEST_RACE_SECONDS,
        }
    }

    /// For how long after the bell a batch still counts.
    pub(super) fn grace_millis(self) -> i64 {
        match self {
            Self::Baseball(_) => 0,
            Self::Twenty48(_) => 2000,
        }
    }
}

impl From<Contest> for Named {
    fn from(contest: Contest) -> Self {
        Self {
            game: contest.game().into(),
            rules: contest.rules(),
        }
    }
}

impl TryFrom<Named> for Contest {
    type Error = String;

    fn try_from(named: Named) -> Result<Self, String> {
        Self::read(&named.game, &named.rules).map_err(|problem| problem.detail.unwrap_or_default())
    }
}
