use std::fmt;

use sutja_kit::text::number;
use sutja_kit::{Aid, Aids, Day, Deal, GameId, Kept, Moment, Outcome, Record, Seed, Setup};

use crate::{Address, AnySetup, Kind, Listed, Query, Rating, Rival, fingerprint};

/// What lists and statistics need of a record, cached beside it so that they replay nothing.
///
/// One that does not read is rebuilt from its record, so its text may change in any release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub started: Moment,
    /// The setup, without its position.
    pub rules: AnySetup,
    pub day: Option<Day>,
    /// A [fingerprint](Self::deal_of) of the seed. The first release's summaries have none.
    pub deal: Option<u64>,
    pub aids: Aids,
    pub has_set_position: bool,
    pub outcome: Outcome,
    pub is_over: bool,
    pub moves: usize,
    /// The guesses used, or the points scored.
    pub result: u64,
    pub highest_tile: u64,
    /// Once the coach has reviewed these very moves.
    pub rating: Option<Rating>,
    pub rival: Option<Rival>,
    /// Whether this game went more than one way, and another record of it is the one that counts.
    /// Only a [`Library`](crate::Library) knows.
    pub is_branch: bool,
}

impl Summary {
    pub fn of<G: Listed>(record: &Record<G>) -> Self {
        let game = record.game();
        let rules = Address::<G>::setup_query(record.setup()).with("position", None);
        let rival = Rival::of(record).map(|(rival, _)| rival);
        Self {
            id: record.id(),
            started: record.started(),
            rules: G::ANY_SETUP(Address::<G>::read_setup(&rules).0),
            day: record.deal().day(),
            deal: match record.deal() {
                Deal::Drawn(seed) | Deal::Chosen(seed) => {
                    Some(Self::deal_of::<G>(seed, record.setup()))
                }
                _ => None,
            },
            aids: record.aids(),
            has_set_position: record.setup().get("position").is_some(),
            // The other side can end a game for two.
            outcome: match game.outcome() {
                Outcome::Undecided if rival.is_some() => Outcome::Lost,
                outcome => outcome,
            },
            is_over: game.is_over() || rival.is_some(),
            moves: record.moves().len(),
            result: game.result(),
            highest_tile: game.highest_tile(),
            rating: None,
            rival,
            is_branch: false,
        }
    }

    /// The same for all games that give away each other's secret or tiles.
    pub fn deal_of<G: Listed>(seed: &Seed, setup: &G::Setup) -> u64 {
        let mut deal = [G::NAME, seed.as_str()].join(";");
        deal.extend(G::DEAL_KEYS.iter().filter_map(|key| setup.get(key)));
        fingerprint(&deal)
    }

    pub fn kind(&self) -> Kind {
        self.rules.kind()
    }

    /// Whether the game is counted apart from those played from the start without help.
    pub fn is_aided(&self) -> bool {
        !self.aids.is_empty() || self.has_set_position
    }

    /// The same, without the cost of a whole summary.
    pub fn is_aided_record<G: Listed>(record: &Record<G>) -> bool {
        !record.aids().is_empty() || record.setup().get("position").is_some()
    }

    /// A game won or lost without help: no later help changes or replaces it.
    pub fn stands_for_good(&self) -> bool {
        self.outcome != Outcome::Undecided && !self.is_aided()
    }

    /// Whether it is listed and backed up. The other side can end a game before its first move.
    pub fn is_played(&self) -> bool {
        self.moves > 0 || self.rival.is_some()
    }

    /// Whether a review would give away what only a hint may, as the game can be played on.
    pub fn would_review_be_a_hint(&self) -> bool {
        !self.is_over && (self.day.is_some() || with_game!(self.kind(), G => G::REVIEW_SPOILS_PLAY))
    }

    /// The engine's games and games for two stay out of statistics and best scores.
    pub fn is_counted(&self) -> bool {
        self.moves > 0 && !self.aids.has(Aid::Autoplay) && self.rival.is_none() && !self.is_branch
    }

    /// Reads a summary as it displays.
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut word = || words.next();
        let id = word()?;
        let kind = Kind::read(word()?)?;
        let started = word()?;
        let rules = word()?;
        let deal = word()?;
        let flags = word()?.as_bytes();
        let has = |flag: u8| flags.contains(&flag);
        let summary = Self {
            id: GameId::read(id)?,
            started: Moment::from_unix_millis(number(started)?),
            rules: AnySetup::read(kind, &Query::read(rules)),
            day: Day::read(deal),
            deal: number(deal),
            aids: Aid::ALL
                .into_iter()
                .filter(|aid| has(initial(*aid).as_bytes()[0]))
                .fold(Aids::default(), Aids::with),
            has_set_position: has(b'p'),
            outcome: match (has(b'w'), has(b'o')) {
                (true, _) => Outcome::Won,
                (false, true) => Outcome::Lost,
                (false, false) => Outcome::Undecided,
            },
            is_over: has(b'o'),
            moves: number(word()?)?,
            result: number(word()?)?,
            highest_tile: number(word()?)?,
            rating: word().and_then(|word| Rating::read(word, rating_scale(kind))),
            rival: match word() {
                Some(rival) => Some(Rival::read(rival)?),
                None => None,
            },
            is_branch: false,
        };
        word().is_none().then_some(summary)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = self.kind().name();
        let started = self.started.unix_millis() as u64;
        let day = self.day.map(|day| day.to_string());
        let deal = day
            .or(self.deal.map(|deal| deal.to_string()))
            .unwrap_or_default();
        write!(
            f,
            "{} {kind} {started} {} {deal} ",
            self.id,
            self.rules.query()
        )?;
        self.aids
            .iter()
            .try_for_each(|aid| f.write_str(initial(aid)))?;
        for (flag, raised) in [
            ("p", self.has_set_position),
            ("w", self.outcome == Outcome::Won),
            ("o", self.is_over),
        ] {
            f.write_str(if raised { flag } else { "" })?;
        }
        write!(f, " {} {} {}", self.moves, self.result, self.highest_tile)?;
        if self.rating.is_some() || self.rival.is_some() {
            f.write_str(" ")?;
        }
        if let Some(rating) = &self.rating {
            rating.write(f, rating_scale(self.kind()))?;
        }
        self.rival
            .iter()
            .try_for_each(|rival| write!(f, " {rival}"))
    }
}

fn rating_scale(kind: Kind) -> u8 {
    with_game!(kind, G => G::RATING_SCALE)
}

fn initial(aid: Aid) -> &'static str {
    &aid.name()[..1]
}
