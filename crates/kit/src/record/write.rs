use std::fmt::{self, Write};
use std::ops::Range;

use super::{FORMAT, Record};
use crate::text::escape;
use crate::{Aid, Deal, Game, Setup};

impl<G: Game> Record<G> {
    /// The record's text up to its first move. Internal: saves store it apart from the moves.
    #[doc(hidden)]
    pub fn head_text(&self) -> String {
        let mut head = String::new();
        let mut field = |name: &str, value: &dyn fmt::Display| {
            let _ = writeln!(head, "{name}: {value};");
        };
        // The oldest version that holds the game, so that earlier releases open what they can.
        let against = self.against.as_deref().and_then(|against| against.get(..5));
        let version = match self.deal {
            _ if against.is_some_and(|who| who.eq_ignore_ascii_case("room:")) => 4,
            _ if self.aids.has(Aid::Repeat) => 3,
            Deal::Secret(_) => 2,
            _ => 1,
        };
        field(FORMAT.0, &version);
        field("game", &G::NAME);
        field("id", &self.id);
        field("started", &self.started);
        match &self.deal {
            Deal::Drawn(seed) => field("drawn", &escape(seed.as_str())),
            Deal::Chosen(seed) => field("seed", &escape(seed.as_str())),
            Deal::Daily(day) => field("day", day),
            Deal::Secret(secret) => field("secret", secret),
        }
        for key in G::Setup::KEYS {
            if let Some(value) = self.setup.get(key) {
                field(key, &value);
            }
        }
        if !self.aids.is_empty() {
            field("used", &self.aids.names(", "));
        }
        if let Some(against) = &self.against {
            field("against", against);
        }
        field("count", &self.moves.len());
        head + "moves:"
    }

    /// The text of the moves in `range`. Internal: the texts of adjoining ranges join up.
    #[doc(hidden)]
    pub fn moves_text(&self, range: Range<usize>) -> String {
        let mut text = String::new();
        for index in range.start..range.end.min(self.moves.len()) {
            if index > 0 {
                text.extend(G::MOVE_SEPARATOR);
            }
            let _ = write!(text, "{}", self.moves[index]);
        }
        text
    }
}

impl<G: Game> fmt::Debug for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Record").field(&self.to_string()).finish()
    }
}

impl<G: Game> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const MOVES_PER_LINE: usize = 64;
        f.write_str(&self.head_text())?;
        for start in (0..self.moves.len()).step_by(MOVES_PER_LINE) {
            write!(f, "\n{}", self.moves_text(start..start + MOVES_PER_LINE))?;
        }
        f.write_str(";\n")
    }
}
