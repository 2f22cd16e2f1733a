use std::mem::take;

use sutja_archive::{Address, DealChoice, Listed, Query, Summary};
use sutja_kit::text::{number, squeeze};
use sutja_kit::{Aid, Aids, Game, GameId, Moment, MoveError, Record, Seed, Setup};

use crate::game::GameUi;
use crate::words::Lang;

/// The note that says that a newcomer wants no more tips.
const TIPS: &str = "tips";

/// What a new game takes from outside.
pub struct Chance {
    pub id: GameId,
    pub seed: Seed,
    pub now: Moment,
}

/// A slot's game, and what is kept beside it.
pub type Held<G> = Option<(Record<G>, Query)>;

/// The state of a screen on which a game is played.
pub trait Player: 'static {
    type Game: Listed;

    fn session(&mut self) -> &mut Session<Self::Game>;

    fn session_in_view(&self) -> &Session<Self::Game>;

    /// Begins a new game at the session's address.
    fn begin(&mut self, chance: Chance);

    /// The session now shows what its slot holds, which may be no game.
    fn arrived(&mut self, chance: Chance);

    /// Begins a game of chance with `setup`. If that is at another address, and a game is under
    /// way there, it is resumed instead: the player was not asked about dropping that one.
    fn play_new(&mut self, setup: <Self::Game as Game>::Setup, chance: Chance) {
        let session = self.session();
        if session.is_at(&setup) {
            return self.begin(chance);
        }
        let choice = DealChoice::Any;
        *session = Session {
            loading: Some(Loading::ForNewGame),
            version: session.version + 1,
            ..Session::new(Address { setup, choice }, &Query::default())
        };
    }

    /// The slot was read, because the session waited for it or another tab had saved to it.
    fn loaded(&mut self, held: Held<Self::Game>, chance: Chance) {
        let session = self.session();
        let (record, notes) = held.unzip();
        session.record = record;
        session.notes = notes.unwrap_or_default();
        session.mark_if_seen();
        let wants_new_game = session.loading.take() == Some(Loading::ForNewGame);
        session.was_resumed = wants_new_game && session.is_under_way();
        if wants_new_game && !session.was_resumed {
            self.begin(chance);
        } else {
            self.arrived(chance);
        }
    }
}

pub struct Session<G: Game> {
    address: Address<G>,
    record: Option<Record<G>>,
    /// What is kept beside the record, such as marks on digits or a result to beat.
    notes: Query,
    /// What the address says of a friend's game.
    challenge: Query,
    /// Whether the player has seen what this address deals, so that a new game here is practice.
    pub(super) is_seen: bool,
    /// What the record is to take from the next [`Chance`].
    to_stamp: Option<Stamp>,
    pub(super) loading: Option<Loading>,
    /// The first move that has changed since the last save, if anything has.
    unsaved: Option<usize>,
    /// Counts changes, so that a slow read cannot undo a quicker move.
    pub(super) version: u32,
    /// Whether a game under way came in place of the new one that was asked for.
    pub(super) was_resumed: bool,
    /// Whether a move was refused for lack of room in the record.
    pub(super) was_full: bool,
    pub(super) has_moved: bool,
    /// Whether the player is known to have played no other game of this kind.
    is_first_game: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Loading {
    AsItIs,
    ForNewGame,
}

#[derive(Clone, Copy, PartialEq)]
enum Stamp {
    /// A game starts with its first move, not when it was dealt.
    Start,
    /// It goes on as a game of its own, and leaves the stored one as it is.
    Copy,
}

impl<G: Listed> Session<G> {
    /// A session that waits for its slot to be read.
    pub fn new(address: Address<G>, query: &Query) -> Self {
        Self {
            address,
            record: None,
            notes: Query::default(),
            challenge: challenge_in(query),
            is_seen: query.get("seen").is_some(),
            to_stamp: None,
            loading: Some(Loading::AsItIs),
            unsaved: None,
            version: 0,
            was_resumed: false,
            was_full: false,
            has_moved: false,
            is_first_game: false,
        }
    }

    pub fn address(&self) -> &Address<G> {
        &self.address
    }

    pub fn record(&self) -> Option<&Record<G>> {
        self.record.as_ref()
    }

    pub fn game(&self) -> Option<&G> {
        self.record().map(Record::game)
    }

    pub fn is_loaded(&self) -> bool {
        self.loading.is_none()
    }

    pub fn is_daily(&self) -> bool {
        matches!(self.address.choice, DealChoice::Day(_))
    }

    pub fn allows_aids(&self) -> bool {
        self.record().is_none_or(|game| game.deal().allows_aids())
    }

    pub fn has_moves(&self) -> bool {
        self.record().is_some_and(|game| !game.moves().is_empty())
    }

    pub fn is_over(&self) -> bool {
        self.game().is_some_and(G::is_over)
    }

    pub fn is_under_way(&self) -> bool {
        self.has_moves() && !self.is_over()
    }

    /// The result of the friend whose challenge this is.
    pub fn result_to_beat(&self) -> Option<u64> {
        number(self.challenge().get("beat")?)
    }

    /// That result in words, with any help that the friend had.
    pub fn challenge_line(&self, lang: Lang) -> Option<String>
    where
        G: GameUi,
    {
        let result = G::challenge_line(lang, self.result_to_beat()?);
        Some(match self.friends_help(lang) {
            Some(help) => format!("{result} ({help})"),
            None => result,
        })
    }

    fn friends_help(&self, lang: Lang) -> Option<String> {
        Some(lang.aids(Aids::read(self.challenge().get("used")?)?))
    }

    fn challenge(&self) -> &Query {
        match self.challenge.get("beat") {
            Some(_) => &self.challenge,
            None => &self.notes,
        }
    }

    pub fn note(&self, key: &str) -> Option<&str> {
        self.notes.get(key)
    }

    pub fn set_note(&mut self, key: &str, value: &str) {
        self.notes = take(&mut self.notes).with(key, Some(value));
        self.change_from(usize::MAX);
    }

    /// Learns from all stored games whether this is the player's first.
    pub fn look_back(&mut self, games: &[Summary]) {
        let own = self.record().map(Record::id);
        let is_earlier =
            |game: &Summary| game.kind() == G::KIND && game.is_played() && Some(game.id) != own;
        self.is_first_game = !games.iter().any(is_earlier);
    }

    pub fn gives_tips(&self) -> bool {
        self.is_first_game && self.note(TIPS).is_none()
    }

    pub fn dismiss_tips(&mut self) {
        self.set_note(TIPS, "off");
    }

    /// The rules as a query, if they are the player's own choice and not a link's or a puzzle's.
    pub fn rules_to_remember(&self) -> Option<Query> {
        let Address { setup, choice } = &self.address;
        let is_own = *choice == DealChoice::Any && setup.get("position").is_none();
        is_own.then(|| self.address.query())
    }

    pub fn note_aid(&mut self, aid: Aid) {
        if self.record().is_some_and(|game| !game.aids().has(aid)) {
            self.help(|record| {
                record.note_aid(aid);
                Some(())
            });
        }
    }

    /// A result that was reached without help stays in the history, and a copy takes the help.
    fn help(&mut self, change: impl FnOnce(&mut Record<G>) -> Option<()>) -> Option<()> {
        let record = self.record.as_mut()?;
        let stands = Summary::of(record).stands_for_good();
        change(record)?;
        if stands {
            self.to_stamp = Some(Stamp::Copy);
        }
        self.change_from(if stands { 0 } else { usize::MAX });
        Some(())
    }

    /// Replaces the game at this address with a new one. The old one stays in the history.
    pub fn deal(&mut self, Chance { id, seed, now }: Chance) {
        self.notes = challenge_in(self.challenge());
        self.is_seen |= self.record.is_some() && !self.is_untouched();
        self.to_stamp = None;
        self.is_first_game = false;
        let setup = self.address.setup.clone();
        self.record = Some(Record::new(id, now, self.address.deal(seed), setup));
        self.change_from(0);
        self.mark_if_seen();
    }

    fn is_untouched(&self) -> bool {
        self.record()
            .is_some_and(|game| game.moves().is_empty() && game.aids().is_empty())
    }

    fn mark_if_seen(&mut self) {
        if self.is_seen && self.is_untouched() && self.address.choice != DealChoice::Any {
            self.note_aid(Aid::Repeat);
        }
    }

    /// `None` if there is no game, or it can take no more moves.
    pub fn play(&mut self, chosen: G::Move) -> Option<Result<G::Effect, G::Refusal>> {
        let record = self.record.as_mut()?;
        let first_changed = record.moves().len();
        match record.play(chosen) {
            Ok(effect) => {
                if first_changed == 0 && !record.used_undo() {
                    self.to_stamp = Some(Stamp::Start);
                }
                self.change_from(first_changed);
                self.has_moved = true;
                Some(Ok(effect))
            }
            Err(MoveError::Refused(refusal)) => Some(Err(refusal)),
            Err(MoveError::RecordFull) => {
                self.was_full = true;
                None
            }
        }
    }

    pub fn undo(&mut self) -> Option<()> {
        self.help(|record| record.undo().map(drop))
    }

    /// What a new game with `setup` would do to the game under way.
    pub fn warning_for(&self, lang: Lang, setup: &G::Setup) -> Option<&'static str> {
        let warning = if self.is_at(setup) {
            lang.abandons_game()
        } else {
            lang.leaves_game()
        };
        self.is_under_way().then_some(warning)
    }

    /// The line under the game's heading, where its address makes it special.
    pub fn context(&self, lang: Lang) -> Option<String> {
        let is_practice = self
            .record()
            .is_some_and(|game| game.aids().has(Aid::Repeat));
        match (&self.address.choice, self.friends_help(lang)) {
            (DealChoice::Day(day), _) => Some(lang.puzzle_of_day(*day)),
            _ if is_practice => Some(lang.aid(Aid::Repeat).into()),
            (_, Some(help)) => Some(lang.friend_had(&help)),
            _ if self.address.setup.get("position").is_some() => Some(lang.set_position().into()),
            (DealChoice::Seed(_), None) => Some(lang.seeded_game().into()),
            (DealChoice::Any, None) => None,
        }
    }

    /// The record, its first changed move and its notes, once after each change.
    pub fn take_unsaved(&mut self, chance: fn() -> Chance) -> Option<(&Record<G>, usize, &Query)> {
        let first_changed = self.unsaved.take()?;
        if let Some(stamp) = self.to_stamp.take() {
            let Chance { id, now, .. } = chance();
            let record = self.record.take()?.with_started(now);
            self.record = Some(match stamp {
                Stamp::Start => record,
                Stamp::Copy => record.with_id(id),
            });
        }
        Some((self.record.as_ref()?, first_changed, &self.notes))
    }

    fn is_at(&self, setup: &G::Setup) -> bool {
        self.address.choice == DealChoice::Any && self.address.setup == *setup
    }

    /// A `first_move` past the end stands for a change to the head alone.
    fn change_from(&mut self, first_move: usize) {
        let moves = self.record().map_or(0, |record| record.moves().len());
        self.unsaved = Some(self.unsaved.unwrap_or(moves).min(first_move).min(moves));
        self.version += 1;
    }
}

/// The keys of a challenge, if `query` has a result to beat.
fn challenge_in(query: &Query) -> Query {
    let to_beat = query
        .get("beat")
        .and_then(|text| number::<u64>(&squeeze(text)));
    to_beat.map_or(Query::default(), |result| {
        Query::default()
            .with("beat", Some(&result.to_string()))
            .with("used", query.get("used"))
    })
}

#[cfg(test)]
mod tests;
