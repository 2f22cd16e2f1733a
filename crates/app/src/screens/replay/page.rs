#![cfg(target_family = "wasm")]

use super::state::Replay;
use crate::platform::browser::sleep;
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::shell::{dialog, opening, place, screen};

pub fn start() {
    let show = |game| {
        let mut replay = Replay::new(game);
        replay.seek(place::remembered().unwrap_or(replay.position));
        let this = Model::new(replay);
        let mut playing = Job::idle();
        screen::show(this, move |replay| {
            let millis = replay.pause_millis();
            playing.run(
                (replay.is_playing && !dialog::is_open()).then_some(replay.position),
                |_| async move {
                    sleep(millis).await;
                    this.update(Replay::advance);
                },
            );
        });
    };
    opening::view::start(show, opening::Elsewhere::NOTHING);
}
