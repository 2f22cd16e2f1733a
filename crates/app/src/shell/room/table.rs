//! What a game brings to a room.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sutja_kit::Game;
use sutja_together::Scored;
use sutja_together::room::{Line, Results, View};

use crate::game::GameUi;
use crate::words::Lang;

pub type Move<T> = <<T as Table>::Game as Game>::Move;
pub type Setup<T> = <<T as Table>::Game as Game>::Setup;

/// Moves that the server is not known to have.
pub struct Unsent {
    pub round: u32,
    /// How many come before them.
    pub from: usize,
    pub count: usize,
    pub text: String,
}

/// How a player stands, for the standings.
pub struct Lead {
    /// The length of the bar, out of 100.
    pub percent: u8,
    pub text: String,
}

/// The player's own game in the running round.
pub trait Table: Sized + 'static {
    type Game: GameUi;
    type Answer: DeserializeOwned;

    /// The call that takes moves, and how many at once.
    const CALL: &str;
    const MOST_IN_A_CALL: usize;
    /// For how long moves are gathered before they are sent.
    const GATHER_MILLIS: i64;

    /// Before the first move of `view`'s round.
    fn deal(setup: &Setup<Self>, view: &View) -> Self;

    /// Starts again from `moves`, of which the server has answered `guesses`.
    fn resume(&mut self, moves: &[Move<Self>], guesses: &[Scored]);

    fn call(unsent: &Unsent) -> impl Serialize;

    fn answered(&mut self, _answer: Self::Answer) {}

    fn lead(lang: Lang, setup: &Setup<Self>, line: &Line, view: &View) -> Lead;

    /// How the round is going, for all.
    fn tally(lang: Lang, view: &View) -> String;

    /// How it went, and a column for each tier with its count.
    fn summary(lang: Lang, results: &Results, view: &View) -> (String, Vec<(String, usize)>);

    /// How a round is won.
    fn aim(lang: Lang, view: &View) -> &'static str;
}

#[cfg(target_family = "wasm")]
pub use in_browser::TableView;

#[cfg(target_family = "wasm")]
mod in_browser {
    use maud::Markup;
    use web_sys::KeyboardEvent;

    use super::Table;
    use crate::platform::ui::Model;
    use crate::shell::room::state::Client;
    use crate::words::Lang;

    pub trait TableView: Table {
        /// Listens for the player's input, and gives the table's effect.
        fn listen(this: Model<Client<Self>>) -> impl FnMut(&mut Client<Self>) + 'static;

        fn press(client: &mut Client<Self>, key: &KeyboardEvent);

        fn view(lang: Lang, this: Model<Client<Self>>, client: &Client<Self>) -> Markup;

        fn help(lang: Lang) -> Markup;
    }
}

/// Moves as a record writes them, up to the first that is none.
pub fn read_moves<G: Game>(text: &str) -> Vec<G::Move> {
    match G::MOVE_SEPARATOR {
        Some(separator) => text.split(separator).map_while(G::read_move).collect(),
        None => text
            .split_inclusive(|_| true)
            .map_while(G::read_move)
            .collect(),
    }
}

pub fn write_moves<G: Game>(moves: &[G::Move]) -> String {
    let texts: Vec<String> = moves.iter().map(ToString::to_string).collect();
    texts.join(&String::from_iter(G::MOVE_SEPARATOR))
}
