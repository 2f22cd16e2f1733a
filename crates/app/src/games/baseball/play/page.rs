#![cfg(target_family = "wasm")]

use sutja_kit::Record;
use web_sys::Element;

use super::dialogs;
use super::state::{Phase, Play};
use crate::games::baseball::keypad::input;
use crate::platform::browser::{by_id, sleep};
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::shell::session::keeping;
use crate::shell::{extras, screen};

const CHOOSING_MILLIS: i32 = 800;

pub fn start() {
    let this = Model::new(Play::new(keeping::open()));
    input::listen_around(this);
    let mut keep = keeping::keep(this);
    let mut await_extras = extras::load_when_awaited();
    let mut choosing = Job::idle();
    let mut scrolling = Job::idle();
    screen::show(this, move |play| {
        keep(play);
        input::follow(&mut play.entry);
        await_extras(play.to_open.is_some() || play.hinting.awaits_advice());
        let record = play.session.record();
        let being_chosen = if play.phase == Phase::Choosing {
            record
        } else {
            None
        };
        choosing.run(being_chosen.map(Record::id), |_| async move {
            sleep(CHOOSING_MILLIS).await;
            this.update(|play| play.phase = Phase::Playing);
        });
        // The newest guess is at the top.
        scrolling.run(record.map(|record| record.moves().len()), |_| async {
            by_id::<Element>("guesses").inspect(|list| list.set_scroll_top(0));
        });
    });
    extras::load_when_idle();
}

pub fn attach_extras() {
    screen::extend(super::extras::effect);
    screen::extend(dialogs::effect);
}
