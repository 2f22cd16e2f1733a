#![cfg(target_family = "wasm")]

use sutja_kit::Record;

use super::state::Play;
use super::{coaching, dialogs};
use crate::games::twenty48::board::input;
use crate::platform::browser::after_paint;
use crate::platform::store::games;
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::shell::session::keeping;
use crate::shell::{extras, screen};

pub fn start() {
    let this = Model::new(Play::new(keeping::open()));
    input::listen_for_swipes(this);
    let mut keep = keeping::keep(this);
    let mut await_extras = extras::load_when_awaited();
    let mut comparing = Job::idle();
    screen::show(this, move |play| {
        keep(play);
        await_extras(play.to_open.is_some() || play.awaits_coach());
        comparing.run(play.session.record().map(Record::id), |_| async move {
            after_paint().await;
            let summaries = games::read_summaries().await.unwrap_or_default();
            this.update(|play| play.compare_with(&summaries));
        });
    });
    extras::load_when_idle();
}

pub fn attach_extras() {
    screen::extend(coaching::effect);
    // Before the dialogs, which take the news of a win.
    screen::extend(super::extras::effect);
    screen::extend(dialogs::effect);
}
