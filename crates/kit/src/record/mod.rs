mod error;
mod read;
mod write;

use std::error::Error;
use std::fmt;

pub use error::{Cause, ReadError};

use crate::{Aid, Aids, Deal, Game, Moment};

/// The most moves that one game may have.
pub const MAX_MOVES: usize = 1_000_000;

/// The name of a record's first field, and the newest version of the format.
const FORMAT: (&str, u32) = ("sutja-record", 4);

/// Going back replays fewer moves than this, however long the game.
const CHECKPOINT_SPACING: usize = 64;

/// One game, whole: how it was set up and every move since.
///
/// A record is always legal, because moves enter it only through [`play`](Self::play). It
/// displays as, and parses from, the text of `docs/record.md`, which every later release reads.
///
/// ```
/// use sutja_kit::{Deal, Moment, Record};
/// use sutja_twenty48::{Direction, Twenty48};
///
/// let deal = Deal::Chosen("hello".parse()?);
/// let started = Moment::from_unix_millis(0);
/// let mut record = Record::<Twenty48>::new(7.into(), started, deal, Default::default());
/// record.play(Direction::Left)?;
///
/// let copy: Record<Twenty48> = record.to_string().parse()?;
/// assert_eq!(copy.game().board(), record.game().board());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Record<G: Game> {
    id: GameId,
    started: Moment,
    deal: Deal,
    setup: G::Setup,
    aids: Aids,
    against: Option<String>,
    moves: Vec<G::Move>,
    game: G,
    /// Entry `i` is the game after `i * CHECKPOINT_SPACING` moves.
    checkpoints: Vec<G>,
}

impl<G: Game> Record<G> {
    /// A game with no moves yet.
    pub fn new(id: GameId, started: Moment, deal: Deal, setup: G::Setup) -> Self {
        let game = G::start(&setup, deal.dice());
        Self {
            id,
            started,
            deal,
            setup,
            aids: Aids::default(),
            against: None,
            moves: Vec::new(),
            checkpoints: vec![game.clone()],
            game,
        }
    }

    /// Plays a move and notes it. A refused move changes nothing.
    pub fn play(&mut self, chosen: G::Move) -> Result<G::Effect, MoveError<G::Refusal>> {
        if self.moves.len() == MAX_MOVES {
            return Err(MoveError::RecordFull);
        }
        let effect = self.game.play(chosen).map_err(MoveError::Refused)?;
        self.moves.push(chosen);
        if self.moves.len().is_multiple_of(CHECKPOINT_SPACING) {
            self.checkpoints.push(self.game.clone());
        }
        Ok(effect)
    }

    /// Whether moves of this game may be taken back. A daily puzzle's may not.
    pub fn allows_undo(&self) -> bool {
        G::ALLOWS_UNDO && self.deal.allows_aids()
    }

    /// Takes back the last move, if there is one and the game allows it, and marks the record.
    pub fn undo(&mut self) -> Option<G::Move> {
        if !self.allows_undo() {
            return None;
        }
        let taken_back = self.moves.pop()?;
        self.note_aid(Aid::Undo);
        self.checkpoints
            .truncate(self.moves.len() / CHECKPOINT_SPACING + 1);
        self.game = self.game_after(self.moves.len());
        Some(taken_back)
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game as it stood after `count` moves, or after all if there are fewer.
    pub fn game_after(&self, count: usize) -> G {
        let count = count.min(self.moves.len());
        let checkpoint = count / CHECKPOINT_SPACING;
        let mut game = self.checkpoints[checkpoint].clone();
        for &earlier in &self.moves[checkpoint * CHECKPOINT_SPACING..count] {
            let replayed = game.play(earlier);
            debug_assert!(replayed.is_ok(), "a record holds only accepted moves");
        }
        game
    }

    /// The moves so far.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// What tells this game from all others, on any device.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// The same game under another id.
    pub fn with_id(self, id: GameId) -> Self {
        Self { id, ..self }
    }

    /// When the game began.
    pub fn started(&self) -> Moment {
        self.started
    }

    /// The same game, begun at another time. Internal.
    #[doc(hidden)]
    pub fn with_started(self, started: Moment) -> Self {
        Self { started, ..self }
    }

    /// Where the game's luck comes from.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The rule choices and the starting position.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// Whether a move was ever taken back.
    pub fn used_undo(&self) -> bool {
        self.aids.has(Aid::Undo)
    }

    /// Whether a hint was ever shown.
    pub fn used_hint(&self) -> bool {
        self.aids.has(Aid::Hint)
    }

    /// All the help that the game has had. Internal.
    #[doc(hidden)]
    pub fn aids(&self) -> Aids {
        self.aids
    }

    /// Marks the game for good. Internal.
    #[doc(hidden)]
    pub fn note_aid(&mut self, aid: Aid) {
        self.aids = self.aids.with(aid);
    }

    /// The other side of a game for two, as written. Internal.
    #[doc(hidden)]
    pub fn against(&self) -> Option<&str> {
        self.against.as_deref()
    }

    /// `against` holds no blank and no semicolon. Internal.
    #[doc(hidden)]
    pub fn with_against(self, against: String) -> Self {
        Self {
            against: Some(against),
            ..self
        }
    }
}

/// Why [`Record::play`] did not take a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError<R> {
    /// The rules refuse it.
    Refused(R),
    /// The game already has [`MAX_MOVES`].
    RecordFull,
}

impl<R: fmt::Display> fmt::Display for MoveError<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Refused(refusal) => refusal.fmt(f),
            Self::RecordFull => Cause::TooManyMoves.fmt(f),
        }
    }
}

impl<R: Error> Error for MoveError<R> {}

/// A game's id: 64 random bits, shown as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(u64);

impl GameId {
    /// Reads an id as it displays, in either letter case.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() != 16 {
            return None;
        }
        let bits = text.chars().try_fold(0, |bits: u64, digit| {
            Some(bits << 4 | u64::from(digit.to_digit(16)?))
        });
        bits.map(Self)
    }
}

impl From<u64> for GameId {
    fn from(bits: u64) -> Self {
        Self(bits)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
