//! A record's `against` field: the other side of a game for two, or a room.

use std::fmt;

use sutja_kit::text::{escape, number, unescape};
use sutja_kit::{Game, Record, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// With a nickname, which may be empty.
    Friend(String),
    Computer,
    /// With the player's rank among so many, unless they solved or scored nothing.
    Room {
        rank: Option<usize>,
        players: usize,
    },
}

/// Whom a game was played against, and how it came out for the record's own player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub opponent: Opponent,
    pub verdict: Verdict,
}

impl Rival {
    /// Reads a rival as it displays.
    pub fn read(text: &str) -> Option<Self> {
        let (who, verdict) = text.split_once('/')?;
        let (kind, name) = who.split_once(':').unwrap_or((who, ""));
        let opponent = match (kind.to_ascii_lowercase().as_str(), unescape(name)?) {
            ("friend", name) if !name.contains(char::is_control) => Opponent::Friend(name),
            ("computer", name) if name.is_empty() => Opponent::Computer,
            ("room", standing) => {
                let (rank, players) = standing.split_once('-')?;
                let (rank, players) = (number(rank)?, number(players)?);
                let rank = (rank <= players).then_some(rank)?;
                Opponent::Room {
                    rank: (rank > 0).then_some(rank),
                    players,
                }
            }
            _ => return None,
        };
        let verdict = Verdict::ALL
            .into_iter()
            .find(|known| known.name().eq_ignore_ascii_case(verdict))?;
        Some(Self { opponent, verdict })
    }

    /// The record's rival, and the text of that rival's turns.
    pub fn of<G: Game>(record: &Record<G>) -> Option<(Self, &str)> {
        let (rival, turns) = record.against()?.rsplit_once('/')?;
        Some((Self::read(rival)?, turns))
    }

    /// The record with this rival, who played `turns`.
    pub fn noted_in<G: Game>(&self, record: Record<G>, turns: &str) -> Record<G> {
        record.with_against(format!("{self}/{turns}"))
    }
}

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = self.verdict.name();
        match &self.opponent {
            Opponent::Friend(name) => write!(f, "friend:{}/{verdict}", escape(name)),
            Opponent::Computer => write!(f, "computer/{verdict}"),
            Opponent::Room { rank, players } => {
                write!(f, "room:{}-{players}/{verdict}", rank.unwrap_or(0))
            }
        }
    }
}
