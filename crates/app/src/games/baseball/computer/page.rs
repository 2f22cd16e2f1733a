#![cfg(target_family = "wasm")]

use std::mem::take;

use wasm_bindgen_futures::spawn_local;

use super::contest::Contest;
use super::state::{Chore, Computer};
use super::view::ANSWER_ID;
use super::{dialogs, stored};
use crate::games::baseball::keypad::input;
use crate::games::baseball::{rule_choices, scoreboard};
use crate::platform::browser::sleep;
use crate::platform::store::library;
use crate::platform::store::list::{CONTEST, TALLIES};
use crate::platform::task::Job;
use crate::platform::ui::{self, Model};
use crate::platform::workers;
use crate::shell::{extras, screen, storage};

/// The player's own clue lights up before the computer's guess takes the scoreboard.
const LAMPS_MILLIS: i32 = 800;

pub fn start() {
    let this = Model::new(Computer::new(rule_choices::in_address()));
    this.update(load);
    CONTEST.follow(move || this.update(load));
    input::listen_around(this);
    let mut thinking = Job::idle();
    let mut sound = scoreboard::sound::effect();
    let mut await_extras = extras::load_when_awaited();
    screen::show(this, move |computer| {
        for chore in take(&mut computer.chores) {
            carry_out(this, computer, chore);
        }
        input::follow(&mut computer.entry);
        await_extras(computer.wants_result);
        let contest = computer.game.as_ref().map(|(contest, _)| contest);
        sound(
            &computer.entry,
            contest.map(|contest| contest.record.game().turns()),
        );
        thinking.run(computer.question(), |question| async move {
            let lamps = sleep(LAMPS_MILLIS);
            let guess = workers::ask(question).await;
            lamps.await;
            this.update(|computer| computer.hear(guess));
        });
    });
    extras::load_when_idle();
}

/// The result.
pub fn attach_extras() {
    screen::extend(|this: Model<Computer>| {
        move |computer| {
            if take(&mut computer.wants_result) {
                dialogs::open_result(this, computer);
            }
        }
    });
}

fn carry_out(this: Model<Computer>, computer: &Computer, chore: Chore) {
    match chore {
        Chore::Save => {
            let text = computer.game.as_ref().map(|(contest, _)| contest.write());
            storage::report_saving(CONTEST.set(text.as_deref()));
        }
        Chore::Count(strength, verdict, change) => {
            let tally = stored::tally(strength).with(verdict, change);
            // If this fails, so does saving the contest, which says so.
            let _ = TALLIES.set_at(strength, Some(&tally.to_string()));
        }
        Chore::File(record) => spawn_local(async move {
            if storage::file(&record).await {
                this.update(|computer| computer.filed(record.id()));
            }
        }),
        Chore::Unfile(id) => spawn_local(async move {
            storage::or_notice(library::delete(&id.to_string()).await);
        }),
        Chore::FocusAnswer => ui::focus(ANSWER_ID),
    }
}

fn load(computer: &mut Computer) {
    let Some(text) = CONTEST.get() else {
        return;
    };
    match Contest::read(&text) {
        Some(contest) => computer.show(contest),
        None => storage::file_damaged(CONTEST, text),
    }
}
