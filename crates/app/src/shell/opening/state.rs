use std::pin::Pin;

use sutja_archive::{InputError, Query, link};
use sutja_kit::Cause;

use crate::shell::opened::Opened;
use crate::shell::text_source::Fault;
use crate::words::{Lang, Phrase};

/// Why the page has no game yet.
pub enum Wait {
    /// For the stored game with this id.
    ForStore(String),
    ForText,
    AfterMissingGame,
    AfterFault(Fault),
    /// The text was meant as a game played elsewhere.
    AfterRefusal(Phrase),
}

impl From<InputError> for Wait {
    fn from(error: InputError) -> Self {
        Self::AfterFault(Fault::Input(error))
    }
}

impl Wait {
    pub fn problem(&self, lang: Lang) -> Option<String> {
        match self {
            Self::ForStore(_) | Self::ForText => None,
            Self::AfterMissingGame => Some(lang.replay_missing().into()),
            Self::AfterFault(fault) => Some(fault.sentence(lang)),
            Self::AfterRefusal(why) => Some(why(lang)),
        }
    }
}

pub fn game_in_address(query: &Query, fragment: &str) -> Result<Opened, Wait> {
    match (fragment.strip_prefix('#'), query.get("game")) {
        (Some(fragment), _) => Ok(Opened::foreign(link::read(fragment)?)),
        (None, Some(id)) => Err(Wait::ForStore(id.to_ascii_lowercase())),
        (None, None) => Err(Wait::ForText),
    }
}

/// What a page takes besides records and links: games that were played elsewhere.
#[derive(Clone, Copy)]
pub struct Elsewhere {
    pub invitations: fn(Lang) -> Vec<&'static str>,
    /// Shows such a game, or says why not. `None` if the text is no such thing.
    pub show: fn(&str) -> Showing<'_>,
}

type Showing<'a> = Pin<Box<dyn Future<Output = Option<Result<(), Phrase>>> + 'a>>;

impl Elsewhere {
    pub const NOTHING: Self = Self {
        invitations: |_| Vec::new(),
        show: |_| Box::pin(async { None }),
    };
}

/// `None` if `elsewhere` has shown it.
pub async fn game_in_text(text: &str, elsewhere: Elsewhere) -> Option<Result<Opened, Wait>> {
    let opened = link::open(text);
    if let Err(InputError::Unreadable(error)) = &opened
        && error.cause == Cause::Unrecognised
        && let Some(shown) = (elsewhere.show)(text).await
    {
        return shown.err().map(|why| Err(Wait::AfterRefusal(why)));
    }
    Some(opened.map(Opened::foreign).map_err(Wait::from))
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::task::{Context, Poll, Waker};

    use sutja_twenty48::Twenty48;

    use super::*;
    use crate::testing::record;

    #[test]
    fn a_link_comes_before_a_stored_game_and_that_before_the_form() {
        let query = Query::read("?game=AB");
        let linked = link::write(&record::<Twenty48>("seed: golden;", "LDR"));
        let opened = game_in_address(&query, &format!("#{linked}")).ok().unwrap();
        assert!(opened.summary.moves == 3 && !opened.is_own());
        let wait = |query| game_in_address(query, "").err();
        assert!(matches!(wait(&query), Some(Wait::ForStore(id)) if id == "ab"));
        assert!(matches!(wait(&Query::default()), Some(Wait::ForText)));
    }

    #[test]
    fn text_that_is_no_record_is_told_why() {
        let opening = pin!(game_in_text("hello", Elsewhere::NOTHING));
        let Poll::Ready(Some(Err(wait))) = opening.poll(&mut Context::from_waker(Waker::noop()))
        else {
            panic!("it is refused at once");
        };
        assert!(
            wait.problem(Lang::En)
                .unwrap()
                .contains("not a Sutja record")
        );
    }
}
