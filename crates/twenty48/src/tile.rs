use std::fmt;
use std::num::NonZeroU8;

/// A tile: a power of two from 2 up.
///
/// ```
/// use sutja_twenty48::Tile;
///
/// assert_eq!(Tile::new(2048), Some(Tile::GOAL));
/// assert_eq!(Tile::GOAL.exponent(), 11);
/// assert_eq!(Tile::new(12), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    feature = "internal-wire",
    derive(borsh::BorshSerialize, borsh::BorshDeserialize)
)]
pub struct Tile(NonZeroU8);

impl Tile {
    pub(crate) const TWO: Self = Self(NonZeroU8::MIN);
    pub(crate) const FOUR: Self = Self::TWO.doubled();
    /// The tile that wins: 2048.
    pub const GOAL: Self = Self(NonZeroU8::MIN.saturating_add(10));

    /// The tile with this value, if there is one.
    pub fn new(value: u64) -> Option<Self> {
        let exponent = value.is_power_of_two().then(|| value.trailing_zeros())?;
        NonZeroU8::new(exponent as u8).map(Self)
    }

    /// The number on the tile.
    pub fn value(self) -> u64 {
        1 << self.exponent()
    }

    /// 1 for the tile 2, 11 for 2048.
    pub fn exponent(self) -> u8 {
        self.0.get()
    }

    pub(crate) const fn doubled(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value().fmt(f)
    }
}
