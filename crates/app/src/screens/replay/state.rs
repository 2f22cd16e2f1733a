use sutja_archive::{Address, DealChoice, with_game, with_inner};

use crate::game::GameUi;
use crate::shell::opened::Opened;

const SPEEDS: [i32; 4] = [1, 2, 5, 20];

/// A record and a place in it.
pub struct Replay {
    pub game: Opened,
    /// Whether any move has been in view.
    has_looked: bool,
    /// The address that deals the same game, if it is someone else's, and whether it has a seed.
    same_game: Option<(String, bool)>,
    /// The moves played so far.
    pub position: usize,
    /// Whether the last change was one move forward, which is worth animating.
    pub has_stepped: bool,
    pub is_playing: bool,
    speed: usize,
}

impl Replay {
    /// The player's own game opens at its end; someone else's at its start, to spoil nothing.
    pub fn new(game: Opened) -> Self {
        let same_game = || {
            with_inner!(AnyRecord, &game.record, record => {
                let address = Address::challenging(record);
                (address.slot(), address.choice != DealChoice::Any)
            })
        };
        Self {
            same_game: (!game.is_own()).then(same_game),
            has_looked: false,
            position: if game.is_own() { game.summary.moves } else { 0 },
            game,
            has_stepped: false,
            is_playing: false,
            speed: 0,
        }
    }

    /// Where to try someone else's game. After a look at its moves, that is practice.
    pub fn path_to_try(&self) -> Option<String> {
        let (path, is_same_deal) = self.same_game.as_ref()?;
        Some(
            [
                path.as_str(),
                if *is_same_deal && self.has_looked {
                    "&seen=yes"
                } else {
                    ""
                },
            ]
            .concat(),
        )
    }

    pub fn speed(&self) -> i32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    pub fn pause_millis(&self) -> i32 {
        with_game!(self.game.summary.kind(), G => G::PLAYBACK_MILLIS) / self.speed()
    }

    pub fn seek(&mut self, position: usize) {
        let position = position.min(self.game.summary.moves);
        self.has_stepped = position == self.position + 1;
        self.has_looked |= position > 0;
        self.position = position;
        self.is_playing = false;
    }

    /// From the end, playing starts over.
    pub fn toggle(&mut self) {
        let plays = !self.is_playing;
        if plays && self.position == self.game.summary.moves {
            self.seek(0);
        }
        self.is_playing = plays && self.game.summary.moves > 0;
    }

    pub fn advance(&mut self) {
        self.seek(self.position + 1);
        self.is_playing = self.position < self.game.summary.moves;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::any_record;

    #[test]
    fn playing_from_the_end_starts_over_and_stops_at_the_end() {
        let game = || any_record(1, "game: 2048; drawn: golden;", "LD");
        let mut foreign = Replay::new(Opened::foreign(game()));
        assert_eq!(
            (foreign.position, foreign.path_to_try().as_deref()),
            (0, Some("2048/?seed=golden"))
        );
        foreign.seek(1);
        foreign.seek(0);
        assert_eq!(foreign.path_to_try().unwrap(), "2048/?seed=golden&seen=yes");

        let mut replay = Replay::new(Opened::own(game()));
        replay.toggle();
        replay.advance();
        assert_eq!(
            (replay.position, replay.is_playing, replay.has_stepped),
            (1, true, true)
        );
        replay.advance();
        assert_eq!((replay.position, replay.is_playing), (2, false));
        replay.toggle();
        replay.seek(99);
        assert_eq!(
            (replay.position, replay.is_playing, replay.has_stepped),
            (2, false, false)
        );
    }
}
