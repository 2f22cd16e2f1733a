use borsh::{BorshDeserialize, BorshSerialize};
use sutja_baseball::Guess;

use crate::codes::MAX_LENGTH;

/// A set of claims. Bit `10 * place + digit` says that the digit is at the place, and the ten
/// bits after the last place say that a digit is in the secret.
pub(super) type Claims = u64;

const DIGITS: Claims = (1 << 10) - 1;
/// That a digit is in, for each digit.
const ANYWHERE: Claims = DIGITS << (10 * MAX_LENGTH);

pub(super) fn at(digit: u8, place: usize) -> Claims {
    1 << (10 * place + usize::from(digit))
}

/// That each of a set of digits is in.
pub(super) fn inside(digits: u16) -> Claims {
    Claims::from(digits) << (10 * MAX_LENGTH)
}

/// That `digit` is at a place, for each place.
pub(super) fn places_of(digit: u8) -> Claims {
    (0..MAX_LENGTH).map(|place| at(digit, place)).sum()
}

/// That a digit is at `place`, for each digit.
pub(super) fn digits_at(place: usize) -> Claims {
    DIGITS << (10 * place)
}

fn each(mut claims: Claims) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (claims != 0).then(|| claims.trailing_zeros() as usize);
        claims &= claims.wrapping_sub(1);
        lowest
    })
}

/// One thing that is known of the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Fact {
    /// The digit that it is about.
    pub digit: u8,
    /// From 0 at the left. `None` is anywhere in the secret.
    pub place: Option<u8>,
    /// Whether the digit is there, or is not.
    pub holds: bool,
}

impl Fact {
    /// Whether it would be true if `secret` were the secret.
    pub fn is_true_of(self, secret: Guess) -> bool {
        let digits = secret.digits();
        let is_there = match self.place {
            Some(place) => digits.get(usize::from(place)) == Some(&self.digit),
            None => digits.contains(&self.digit),
        };
        is_there == self.holds
    }

    /// Whether it says more than that a digit is not at some place.
    pub fn settles(self) -> bool {
        self.holds || self.place.is_none()
    }

    pub(super) fn opposite(self) -> Self {
        Self {
            holds: !self.holds,
            ..self
        }
    }
}

/// A set of facts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Knowledge {
    pub(super) yes: Claims,
    pub(super) no: Claims,
}

impl From<Fact> for Knowledge {
    fn from(fact: Fact) -> Self {
        let claim = at(fact.digit, fact.place.map_or(MAX_LENGTH, usize::from));
        let (yes, no) = if fact.holds { (claim, 0) } else { (0, claim) };
        Self { yes, no }
    }
}

impl Knowledge {
    /// Those that hold come first, and in each half the places come before "anywhere".
    pub fn facts(self) -> impl Iterator<Item = Fact> {
        let half = |claims, holds| {
            each(claims).map(move |bit| Fact {
                digit: (bit % 10) as u8,
                place: (bit / 10 < MAX_LENGTH).then_some((bit / 10) as u8),
                holds,
            })
        };
        half(self.yes, true).chain(half(self.no, false))
    }

    /// Whether it has no fact.
    pub fn is_empty(self) -> bool {
        self.yes | self.no == 0
    }

    /// The facts of both.
    pub fn and(self, other: Self) -> Self {
        Self {
            yes: self.yes | other.yes,
            no: self.no | other.no,
        }
    }

    /// Its facts that `other` lacks.
    pub fn without(self, other: Self) -> Self {
        Self {
            yes: self.yes & !other.yes,
            no: self.no & !other.no,
        }
    }

    /// With what goes without saying: a placed digit is in, at no other place and alone at its
    /// own, and a digit that is out is at no place.
    pub fn spelled_out(mut self) -> Self {
        for bit in each(self.yes & !ANYWHERE) {
            let digit = (bit % 10) as u8;
            self.yes |= inside(1 << digit);
            self.no |= (places_of(digit) | digits_at(bit / 10)) ^ 1 << bit;
        }
        self.no |= (self.no >> (10 * MAX_LENGTH) & DIGITS) * places_of(0);
        self
    }

    /// With "is out" for "is not at this place", wherever that is `known`.
    pub(super) fn put_plainly(mut self, known: Self) -> Self {
        for bit in each(known.no & ANYWHERE) {
            let places = places_of((bit % 10) as u8);
            if self.no & places != 0 {
                self.no = self.no & !places | 1 << bit;
            }
        }
        self
    }

    /// Every fact that it neither has nor denies.
    pub(super) fn open(self) -> impl Iterator<Item = Fact> {
        let open = !(self.yes | self.no);
        let either = Self {
            yes: open,
            no: open,
        };
        either.facts()
    }

    pub(super) fn shared_with(self, other: Self) -> Self {
        self.without(self.without(other))
    }

    /// Its facts that [settle](Fact::settles) something.
    pub(super) fn settled(self) -> Self {
        Self {
            yes: self.yes,
            no: self.no & ANYWHERE,
        }
    }
}
