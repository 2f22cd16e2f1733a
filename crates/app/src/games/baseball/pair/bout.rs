//! A duel on one device, as a value and as its stored text.

use sutja_archive::{Address, Query};
use sutja_baseball::{Baseball, Guess, Rules};
use sutja_kit::text::number;
use sutja_kit::{Moment, Record};
use sutja_together::Nickname;
use sutja_together::duel::{Duel, Phase, Seat, Side, View};

use crate::games::baseball::shown_duel::ShownDuel;
use crate::shell::session::state::Chance;

/// Who holds a seat: the player named first, whose history this is, or the other.
const HOLDERS: [&str; 2] = ["owner", "guest"];
const SIDES: [&str; 2] = ["first", "second"];

#[derive(Clone, PartialEq)]
pub struct Bout {
    id: String,
    started: Moment,
    pub duel: Duel,
    /// Each side's marks on digits.
    pub marks: [String; 2],
    /// Whether it is over and in the history.
    pub is_filed: bool,
}

impl Bout {
    pub fn between(names: [Nickname; 2], rules: Rules, chance: Chance) -> Self {
        let mut duel = Duel::new(rules);
        for ((seat, holder), nickname) in duel.seats.iter_mut().zip(HOLDERS).zip(names) {
            seat.holder = Some(holder.into());
            seat.nickname = nickname;
        }
        Self::of(duel, chance)
    }

    pub fn of(duel: Duel, chance: Chance) -> Self {
        Self {
            id: chance.id.to_string(),
            started: chance.now,
            duel,
            marks: Default::default(),
            is_filed: false,
        }
    }

    pub fn filed(self) -> Self {
        Self {
            is_filed: true,
            ..self
        }
    }

    /// Who is to hide a secret or to guess.
    pub fn next(&self) -> Option<Side> {
        match self.duel.phase() {
            Phase::Waiting => Side::BOTH
                .into_iter()
                .find(|side| self.duel.seat(*side).secret.is_none()),
            Phase::Turn(side) => Some(side),
            Phase::Over(_) => None,
        }
    }

    pub fn name(&self, side: Side) -> &str {
        self.duel.seat(side).nickname.as_str()
    }

    /// The owner's first, which stays on the left through rematches.
    pub fn sides(&self) -> [Side; 2] {
        let owner = self.duel.side_of(HOLDERS[0]).unwrap_or(Side::First);
        [owner, owner.other()]
    }

    pub fn shown_to(&self, reader: Option<Side>) -> Option<ShownDuel> {
        let view = View::of(&self.duel, &self.id, 0, self.started, reader, self.started);
        ShownDuel::new(view, None)
    }

    /// The owner's game with both sides, once it is played out.
    pub fn record(&self) -> Option<Record<Baseball>> {
        let [owner, _] = self.sides();
        self.shown_to(Some(owner))?.record(owner)
    }

    pub fn write(&self) -> String {
        let duel = &self.duel;
        let mut query = Address::<Baseball>::setup_query(&duel.rules.into())
            .with("id", Some(&self.id))
            .with("started", Some(&self.started.to_string()))
            .with("draws", Some(&duel.draws.to_string()))
            .with("resigned", duel.resigned.map(|side| SIDES[side as usize]))
            .with("filed", self.is_filed.then_some("yes"));
        for ((side, seat), marks) in SIDES.iter().zip(&duel.seats).zip(&self.marks) {
            for (key, value) in [
                ("holder", seat.holder.clone()),
                ("name", Some(seat.nickname.as_str().into())),
                ("secret", seat.secret.map(|secret| secret.to_string())),
                (
                    "guesses",
                    Some(Vec::from_iter(seat.guesses.iter().map(Guess::to_string)).join(",")),
                ),
                ("wins", Some(seat.wins.to_string())),
                ("marks", Some(marks.clone())),
            ] {
                query = query.with(&format!("{side}-{key}"), value.as_deref());
            }
        }
        query.to_string()
    }

    pub fn read(text: &str) -> Option<Self> {
        let query = Query::read(text);
        let rules = *Address::<Baseball>::read_setup(&query).0.rules();
        let part = |side: &str, key: &str| query.get(&format!("{side}-{key}"));
        let guess = |text: &str| rules.read_guess(text).ok();
        let seat = |side| {
            let guesses = part(side, "guesses")
                .unwrap_or_default()
                .split_terminator(',');
            Some(Seat {
                holder: Some(part(side, "holder")?.into()),
                nickname: Nickname::read(part(side, "name")?).ok()?,
                secret: part(side, "secret").and_then(guess),
                guesses: guesses.map(guess).collect::<Option<Vec<Guess>>>()?,
                wins: number(part(side, "wins")?)?,
                here_until: None,
            })
        };
        let has_resigned = |side: &Side| query.get("resigned") == Some(SIDES[*side as usize]);
        let duel = Duel {
            seats: [seat(SIDES[0])?, seat(SIDES[1])?],
            resigned: Side::BOTH.into_iter().find(has_resigned),
            draws: number(query.get("draws")?)?,
            ..Duel::new(rules)
        };
        let [first, second] = Side::BOTH.map(|side| duel.seat(side).guesses.len());
        let is_in_turn = first.checked_sub(second)? <= 1 && first <= rules.tries();
        is_in_turn.then_some(Self {
            id: query.get("id")?.into(),
            started: Moment::read(query.get("started")?)?,
            duel,
            marks: SIDES.map(|side| part(side, "marks").unwrap_or_default().into()),
            is_filed: query.get("filed").is_some(),
        })
    }
}
