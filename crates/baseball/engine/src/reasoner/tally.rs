//! All that the rules and the rows say, as counts of true claims.

use borsh::{BorshDeserialize, BorshSerialize};
use sutja_baseball::{Pool, Turn};

use super::Deduction;
use super::knowledge::{Claims, Knowledge, at, digits_at, inside, places_of};

/// What a count rests on. A number is the index of a turn, and a hit is a strike or a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Ground {
    /// The secret has as many digits as places.
    Length,
    /// This place has one digit.
    Place(u8),
    /// This digit has one place if it is in, and else none.
    Digit(u8),
    /// The row is an out.
    Out(u8),
    /// The row has balls and no strike.
    OnlyBalls(u8),
    /// The row has strikes and no ball.
    OnlyStrikes(u8),
    /// The row's hits.
    Hits(u8),
    /// The row's strikes.
    Strikes(u8),
    /// What the row's hits leave for the other digits.
    Rest(u8),
    /// What the hits of two rows leave for the other digits.
    RestOfTwo(u8, u8),
    /// The hits of two rows that share a digit. The first has at least as many.
    HitsCompared(u8, u8),
    /// The strikes of two rows that share a digit's place. The first has at least as many.
    StrikesCompared(u8, u8),
    /// Swapping two digits of the first row made the second, and gained no strike.
    Swap(u8, u8),
}

impl Ground {
    /// The kind of step that it makes.
    pub fn deduction(self) -> Deduction {
        match self {
            Self::Length | Self::Place(_) | Self::Digit(_) => Deduction::LastLeft,
            Self::Out(_) => Deduction::Out,
            Self::OnlyBalls(_) => Deduction::OnlyBalls,
            Self::OnlyStrikes(_) => Deduction::OnlyStrikes,
            Self::Hits(_) => Deduction::AllHits,
            Self::Strikes(_) => Deduction::StrikeLeft,
            Self::Rest(_) | Self::RestOfTwo(..) => Deduction::Counting,
            Self::HitsCompared(..) | Self::StrikesCompared(..) | Self::Swap(..) => {
                Deduction::Comparing
            }
        }
    }

    /// The turns that it reads.
    pub fn rows(self) -> impl Iterator<Item = usize> {
        let rows = match self {
            Self::Length | Self::Place(_) | Self::Digit(_) => [None; 2],
            Self::Out(row)
            | Self::OnlyBalls(row)
            | Self::OnlyStrikes(row)
            | Self::Hits(row)
            | Self::Strikes(row)
            | Self::Rest(row) => [Some(row), None],
            Self::RestOfTwo(first, second)
            | Self::HitsCompared(first, second)
            | Self::StrikesCompared(first, second)
            | Self::Swap(first, second) => [Some(first), Some(second)],
        };
        rows.into_iter().flatten().map(usize::from)
    }
}

/// What a count shows, given some facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Inference {
    /// The count.
    pub ground: Ground,
    /// Whether the given facts fill the count, or leave only just enough for it. In a conflict,
    /// whether they give it too much, or leave too little.
    pub is_full: bool,
    /// The known facts that it needs.
    pub given: Knowledge,
    /// What follows: nothing, in a conflict.
    pub proves: Knowledge,
}

/// The true claims of `plus` outnumber those of `minus` by `total`.
pub(super) struct Tally {
    pub ground: Ground,
    plus: Claims,
    minus: Claims,
    total: i32,
}

impl Tally {
    /// `None` if it neither proves something new nor conflicts with what is known.
    pub fn infer(&self, known: Knowledge) -> Option<Inference> {
        let count = |claims: Claims| claims.count_ones() as i32;
        let open = !(known.yes | known.no);
        // How far `rising` can get ahead of `falling`, beyond what it has to.
        let side = |is_full, rising: Claims, falling: Claims, lead: i32| {
            let slack = count(rising & !known.no) - count(falling & known.yes) - lead;
            let open = if slack < 0 { 0 } else { open };
            (slack < 0 || slack == 0 && (rising | falling) & open != 0).then_some(Inference {
                ground: self.ground,
                is_full,
                given: Knowledge {
                    yes: falling & known.yes,
                    no: rising & known.no,
                },
                proves: Knowledge {
                    yes: rising & open,
                    no: falling & open,
                },
            })
        };
        side(true, self.minus, self.plus, -self.total)
            .or_else(|| side(false, self.plus, self.minus, self.total))
    }
}

/// What the tallies need of a turn.
struct Row {
    index: u8,
    /// That each digit is in.
    digits: Claims,
    /// That each digit is where it was guessed.
    places: Claims,
    /// That a digit is at any other place.
    elsewhere: Claims,
    hits: i32,
    strikes: i32,
}

impl Row {
    fn new((index, turn): (u8, &Turn)) -> Self {
        let digits = turn.guess.digits().iter().copied();
        let places: Claims = (digits.clone().zip(0..))
            .map(|(digit, place)| at(digit, place))
            .sum();
        Self {
            index,
            digits: inside(turn.guess.digit_set()),
            places,
            elsewhere: digits.map(places_of).sum::<Claims>() ^ places,
            hits: (turn.clue.strikes() + turn.clue.balls()).into(),
            strikes: turn.clue.strikes().into(),
        }
    }
}

/// What is known before the first row.
pub(super) fn ruled_out(pool: Pool) -> Knowledge {
    Knowledge {
        yes: 0,
        no: !possible(pool),
    }
}

/// The claims that the rules leave open.
fn possible(pool: Pool) -> Claims {
    let digits = pool.digits().map(|digit| 1 << digit).sum();
    let places = (0..pool.length()).map(|place| Claims::from(digits) << (10 * place));
    (inside(digits) | places.sum::<Claims>()) & !Claims::from(pool.bars_leading_zero())
}

/// Every tally, the easiest first.
pub(super) fn tallies(pool: Pool, turns: &[Turn]) -> Vec<Tally> {
    let possible = possible(pool);
    let length = pool.length() as i32;
    let all = inside(u16::MAX >> 6);
    let mut tallies = Vec::new();
    let mut add = |ground, plus: Claims, minus: Claims, total| {
        tallies.push(Tally {
            ground,
            plus: plus & !minus & possible,
            minus: minus & !plus & possible,
            total,
        });
    };
    add(Ground::Length, all, 0, length);
    for digit in pool.digits() {
        add(
            Ground::Digit(digit),
            places_of(digit),
            inside(1 << digit),
            0,
        );
    }
    for place in 0..pool.length() {
        add(Ground::Place(place as u8), digits_at(place), 0, 1);
    }
    let rows: Vec<Row> = (0..=u8::MAX).zip(turns).map(Row::new).collect();
    for row in &rows {
        if row.hits == 0 {
            add(Ground::Out(row.index), row.digits, 0, 0);
            continue;
        }
        add(Ground::Hits(row.index), row.digits, 0, row.hits);
        add(Ground::Rest(row.index), all, row.digits, length - row.hits);
        match row.strikes {
            0 => add(Ground::OnlyBalls(row.index), row.places, 0, 0),
            strikes => add(Ground::Strikes(row.index), row.places, 0, strikes),
        }
        if row.strikes == row.hits {
            add(Ground::OnlyStrikes(row.index), row.elsewhere, 0, 0);
        }
        for earlier in rows[..row.index.into()].iter().filter(|row| row.hits > 0) {
            add(
                Ground::RestOfTwo(earlier.index, row.index),
                all & !(earlier.digits | row.digits),
                earlier.digits & row.digits,
                length - earlier.hits - row.hits,
            );
            let by = |count: fn(&Row) -> i32| {
                if count(row) > count(earlier) {
                    (row, earlier)
                } else {
                    (earlier, row)
                }
            };
            if earlier.digits & row.digits != 0 {
                let (more, fewer) = by(|row| row.hits);
                let ground = Ground::HitsCompared(more.index, fewer.index);
                add(ground, more.digits, fewer.digits, more.hits - fewer.hits);
            }
            if earlier.places & row.places != 0 {
                let (more, fewer) = by(|row| row.strikes);
                let lead = more.strikes - fewer.strikes;
                let ground = Ground::StrikesCompared(more.index, fewer.index);
                add(ground, more.places, fewer.places, lead);
            }
            if earlier.digits == row.digits && (earlier.places ^ row.places).count_ones() == 4 {
                // A strike on either swapped digit rules out both of the other order.
                for (from, to) in [(earlier, row), (row, earlier)] {
                    if to.strikes <= from.strikes {
                        let ground = Ground::Swap(from.index, to.index);
                        add(ground, to.places & !from.places, 0, 0);
                    }
                }
            }
        }
    }
    // Within a kind, the fewer claims a tally has, the easier it is to see.
    tallies.sort_by_key(|tally| match tally.ground.deduction() {
        kind @ (Deduction::Counting | Deduction::Comparing) => {
            (kind, tally.minus.count_ones(), tally.plus.count_ones())
        }
        kind => (kind, 0, 0),
    });
    tallies
}
