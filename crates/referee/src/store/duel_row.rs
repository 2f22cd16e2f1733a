//! A duel as the columns of the `sutja_duels` table, which are the same in both databases.

use sqlx::query::Query;
use sqlx::{ColumnIndex, Database, Decode, Encode, Row, Type};
use sutja_baseball::{Guess, Rules};
use sutja_kit::Moment;
use sutja_together::duel::{Duel, Seat, Side, View};
use sutja_together::{Nickname, RuleValues};

/// No duel has this id.
pub const PROBE: &str = "probe";

pub const SELECT: &str = "SELECT * FROM sutja_duels WHERE id = $1";

const INSERT: &str = "
    INSERT INTO sutja_duels (
        id, version, created, changed, rules,
        first_holder, first_nickname, first_secret, first_guesses, first_wins, first_here_until,
        second_holder, second_nickname, second_secret, second_guesses, second_wins, second_here_until,
        resigned, rematch, draws
    ) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)
    ON CONFLICT DO NOTHING";

const UPDATE: &str = "
    UPDATE sutja_duels SET
        version = $2, created = $3, changed = $4, rules = $5,
        first_holder = $6, first_nickname = $7, first_secret = $8, first_guesses = $9,
        first_wins = $10, first_here_until = $11,
        second_holder = $12, second_nickname = $13, second_secret = $14, second_guesses = $15,
        second_wins = $16, second_here_until = $17,
        resigned = $18, rematch = $19, draws = $20
    WHERE id = $1 AND version = $2 - 1";

/// One version of one duel.
#[derive(Clone)]
pub struct Stored {
    pub id: String,
    /// From 1.
    pub version: u32,
    pub created: Moment,
    pub changed: Moment,
    pub duel: Duel,
}

impl Stored {
    /// A row that is written to see whether one can be, and deleted before its commit.
    pub(super) fn probe() -> Self {
        let never = Moment::from_unix_millis(0);
        Self {
            id: PROBE.into(),
            version: 1,
            created: never,
            changed: never,
            duel: Duel::new(Rules::default()),
        }
    }

    pub fn view(&self, reader: Option<Side>, now: Moment) -> View {
        View::of(
            &self.duel,
            &self.id,
            self.version,
            self.created,
            reader,
            now,
        )
    }

    /// The statement that writes this version over the one before it, and over no other.
    pub(super) fn write<'q, D: Database>(&self) -> Query<'q, D, D::Arguments<'q>>
    where
        String: Encode<'q, D> + Type<D>,
        i64: Encode<'q, D> + Type<D>,
        Option<String>: Encode<'q, D>,
        Option<i64>: Encode<'q, D>,
    {
        let rules = serde_json::to_string(&RuleValues::from(self.duel.rules));
        let mut query = sqlx::query(if self.version == 1 { INSERT } else { UPDATE })
            .bind(self.id.clone())
            .bind(i64::from(self.version))
            .bind(self.created.unix_millis())
            .bind(self.changed.unix_millis())
            .bind(rules.unwrap_or_default());
        for seat in &self.duel.seats {
            let guesses: Vec<String> = seat.guesses.iter().map(Guess::to_string).collect();
            query = query
                .bind(seat.holder.clone())
                .bind(seat.nickname.as_str().to_owned())
                .bind(seat.secret.map(|secret| secret.to_string()))
                .bind(guesses.join(","))
                .bind(i64::from(seat.wins))
                .bind(seat.here_until.map(Moment::unix_millis));
        }
        query
            .bind(self.duel.resigned.map(|side| side as i64))
            .bind(self.duel.rematch.clone())
            .bind(i64::from(self.duel.draws))
    }

    /// `None` if the row holds what this release would not have written.
    pub(super) fn read<R: Row>(row: &R) -> Option<Self>
    where
        for<'a> &'a str: ColumnIndex<R>,
        for<'a> String: Decode<'a, R::Database> + Type<R::Database>,
        for<'a> i64: Decode<'a, R::Database> + Type<R::Database>,
    {
        let text = |name: &str| row.try_get::<Option<String>, _>(name).ok();
        let number = |name: &str| row.try_get::<Option<i64>, _>(name).ok();
        let rules = serde_json::from_str::<RuleValues>(&text("rules")??).ok()?;
        let rules = rules.read().ok()?;
        let seat = |which: &str| {
            let name = |part: &str| format!("{which}_{part}");
            read_seat(&rules, |part| text(&name(part)), |part| number(&name(part)))
        };
        let resigned = match number("resigned")? {
            Some(index) => Some(u8::try_from(index).ok()?.try_into().ok()?),
            None => None,
        };
        Some(Self {
            id: text("id")??,
            version: number("version")??.try_into().ok()?,
            created: Moment::from_unix_millis(number("created")??),
            changed: Moment::from_unix_millis(number("changed")??),
            duel: Duel {
                rules,
                seats: [seat("first")?, seat("second")?],
                resigned,
                rematch: text("rematch")?,
                draws: number("draws")??.try_into().ok()?,
            },
        })
    }
}

fn read_seat(
    rules: &Rules,
    column: impl Fn(&str) -> Option<Option<String>>,
    number: impl Fn(&str) -> Option<Option<i64>>,
) -> Option<Seat> {
    let secret = column("secret")?;
    let guesses = column("guesses")??;
    let guesses = guesses
        .split_terminator(',')
        .map(|guess| rules.read_guess(guess));
    Some(Seat {
        holder: column("holder")?,
        nickname: Nickname::read(&column("nickname")??).ok()?,
        secret: secret
            .map(|secret| rules.read_guess(&secret))
            .transpose()
            .ok()?,
        guesses: guesses.collect::<Result<_, _>>().ok()?,
        wins: number("wins")??.try_into().ok()?,
        here_until: number("here_until")?.map(Moment::from_unix_millis),
    })
}
