use sutja_archive::{AnyRecord, Kind, Summary};
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use super::Replay;
use crate::browser::{self, closest, sleep};
use crate::play::key_for_game;
use crate::ui::Model;

const SPEEDS: [u32; 4] = [1, 2, 5, 20];

/// A record and a place in it.
pub struct Player {
    pub record: AnyRecord,
    pub summary: Summary,
    /// Whether the game is stored here, and so can be resumed.
    pub is_own: bool,
    /// The moves played so far.
    pub position: usize,
    /// Whether the last change was one move forward, which is worth animating.
    pub has_stepped: bool,
    /// Names the playback that is running, so that an earlier one's timer stops.
    playback: Option<u64>,
    speed: usize,
}

impl Player {
    /// The player's own game opens at its end; someone else's at its start, to spoil nothing.
    pub fn new(record: AnyRecord, is_own: bool) -> Self {
        let summary = record.summary();
        Self {
            position: if is_own { summary.moves } else { 0 },
            record,
            summary,
            is_own,
            has_stepped: false,
            playback: None,
            speed: 0,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    pub fn seek(&mut self, position: usize) {
        self.playback = None;
        self.go_to(position);
    }

    pub fn toggle(&mut self, screen: Model<Replay>) {
        if self.playback.take().is_some() {
            return;
        }
        if self.position == self.summary.moves {
            self.go_to(0);
        }
        let playback = browser::random();
        self.playback = Some(playback);
        let mut pause = Some(self.pause_millis());
        spawn_local(async move {
            while let Some(millis) = pause {
                sleep(millis).await;
                pause = screen.update(|screen| screen.player()?.advance(playback));
            }
        });
    }

    /// One step of `playback`, and the pause before its next.
    fn advance(&mut self, playback: u64) -> Option<i32> {
        self.playback.filter(|running| *running == playback)?;
        self.go_to(self.position + 1);
        self.playback
            .take_if(|_| self.position == self.summary.moves);
        self.playback.map(|_| self.pause_millis())
    }

    fn go_to(&mut self, position: usize) {
        let position = position.min(self.summary.moves);
        self.has_stepped = position == self.position + 1;
        self.position = position;
    }

    fn pause_millis(&self) -> i32 {
        let unhurried = match self.summary.kind {
            Kind::Baseball => 900,
            Kind::Twenty48 => 320,
        };
        unhurried / self.speed() as i32
    }
}

pub(super) fn press_key(screen: Model<Replay>, event: Event) {
    // The slider and the text box have their own use for these keys.
    if closest(&event, "input, textarea").is_some() {
        return;
    }
    let Some(key) = key_for_game(event) else {
        return;
    };
    screen.update(|screen| {
        let player = screen.player()?;
        player.seek(match key.code().as_str() {
            "ArrowLeft" => player.position.saturating_sub(1),
            "ArrowRight" => player.position + 1,
            "Home" => 0,
            "End" => usize::MAX,
            _ => return None,
        });
        key.prevent_default();
        Some(())
    });
}
