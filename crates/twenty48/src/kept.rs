use sutja_kit::Kept;

use crate::{Setup, Size, Tile, Twenty48};

#[doc(hidden)]
impl Kept for Twenty48 {
    const DEAL_KEYS: &[&str] = &["size"];
    const RATING_SCALE: u8 = 2;

    fn result(&self) -> u64 {
        self.score()
    }

    fn highest_tile(&self) -> u64 {
        self.board().highest().map_or(0, Tile::value)
    }

    fn has_coach(setup: &Setup) -> bool {
        setup.size() == Size::default()
    }
}
