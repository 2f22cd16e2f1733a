#![cfg(target_family = "wasm")]

use std::cell::RefCell;
use std::mem::take;

use super::bout::Bout;
use super::state::Pair;
use super::view;
use crate::games::baseball::keypad::input;
use crate::games::baseball::{rule_choices, scoreboard};
use crate::platform::store::list::PAIR;
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::shell::{screen, storage};

thread_local! {
    /// The bout as it was last read or written from here.
    static STORED: RefCell<Option<Bout>> = const { RefCell::new(None) };
}

pub fn start() {
    let this = Model::new(Pair::new(rule_choices::in_address()));
    this.update(load);
    PAIR.follow(move || this.update(load));
    input::listen_around(this);
    let mut filing = Job::idle();
    let mut sound = scoreboard::sound::effect();
    screen::show(this, move |pair| {
        if STORED.replace(pair.bout.clone()) != pair.bout {
            storage::report_saving(PAIR.set(pair.bout.as_ref().map(Bout::write).as_deref()));
        }
        input::follow(&mut pair.entry);
        let turns = pair
            .bout
            .as_ref()
            .zip(pair.viewer)
            .map(|(bout, side)| bout.duel.turns(side));
        sound(&pair.entry, turns.as_deref());
        let unfiled = pair
            .bout
            .clone()
            .filter(|bout| bout.duel.is_over() && !bout.is_filed);
        filing.run(unfiled, |bout| file(this, bout));
        if take(&mut pair.wants_result) {
            view::open_result(this, pair);
        }
    });
}

fn load(pair: &mut Pair) {
    let stored = PAIR.get().and_then(|text| {
        let bout = Bout::read(&text);
        if bout.is_none() {
            storage::file_damaged(PAIR, text);
        }
        bout
    });
    STORED.set(stored.clone());
    pair.open(stored);
}

/// Should the page close first, the next visit files it.
async fn file(this: Model<Pair>, bout: Bout) {
    if let Some(record) = bout.record()
        && storage::file(&record).await
    {
        this.update(|pair| pair.bout = Some(bout.filed()));
    }
}
