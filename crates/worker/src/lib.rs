//! What a page can ask an engine, and the coaches that answer in a Web Worker. Internal to Sutja.
//!
//! A question holds only what the player sees: never the secret, never the coming tiles. A page
//! and its worker are of one release, so the bytes between them need no version.

/// Gives each of a game's questions its tag and its answer's type.
macro_rules! questions {
    ($game:ty; $($tag:literal: $question:ty => $answer:ty;)*) => {$(
        impl Question for $question {
            const GAME: &str = <$game>::NAME;
            const TAG: u8 = $tag;
            type Answer = $answer;
        }
    )*};
}

pub mod baseball;
pub mod twenty48;

use borsh::{BorshDeserialize, BorshSerialize};

pub trait Question: BorshSerialize + BorshDeserialize + 'static {
    /// The name of the game whose worker it goes to.
    const GAME: &str;
    /// What tells it from that worker's other questions.
    const TAG: u8;

    type Answer: BorshSerialize + BorshDeserialize + 'static;

    fn write(&self) -> Vec<u8> {
        borsh::to_vec(&(Self::TAG, self)).unwrap_or_default()
    }

    fn read_answer(bytes: &[u8]) -> Option<Self::Answer> {
        borsh::from_slice(bytes).ok()
    }
}

fn reply<Q: Question>(body: &[u8], think: impl FnOnce(Q) -> Q::Answer) -> Option<Vec<u8>> {
    try_reply(body, |question| Some(think(question)))
}

fn try_reply<Q: Question>(
    body: &[u8],
    think: impl FnOnce(Q) -> Option<Q::Answer>,
) -> Option<Vec<u8>> {
    borsh::to_vec(&think(borsh::from_slice(body).ok()?)?).ok()
}
