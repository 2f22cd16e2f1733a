use crate::{Code, Problem};

/// What a player is called: one line of visible text, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Nickname(String);

impl Nickname {
    pub const MAX_CHARS: usize = 20;

    pub fn read(text: &str) -> Result<Self, Problem> {
        // These would reorder the text around the name.
        let steers =
            |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
        let words = text.split(|c: char| c.is_whitespace() || c.is_control() || steers(c));
        let name = words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ");
        if name.chars().count() <= Self::MAX_CHARS {
            Ok(Self(name))
        } else {
            Err(Code::NicknameTooLong.into())
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
