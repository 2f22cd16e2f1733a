//! What comes with the extras: hints, tips and sound.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_baseball::Baseball;

use super::state::Play;
use super::view::{EXTRAS, Extras};
use super::{hints, tips};
use crate::games::baseball::scoreboard;
use crate::platform::store::games;
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::shell::tips as shared_tips;
use crate::words::Lang;

pub fn effect(this: Model<Play>) -> impl FnMut(&mut Play) {
    EXTRAS.set(Some(Extras {
        hint: hints::panel,
        marking: hints::marking,
        tip,
    }));
    let mut hint = hints::effect(this);
    let mut sound = scoreboard::sound::effect();
    let mut looking_back = Job::idle();
    move |play| {
        hint(play);
        sound(&play.entry, play.session.game().map(Baseball::turns));
        looking_back.run(
            play.session.record().map(|game| game.id()),
            |_| async move {
                let games = games::read_summaries().await.unwrap_or_default();
                this.update(|play| play.session.look_back(&games));
            },
        );
    }
}

fn tip(lang: Lang, this: Model<Play>, play: &Play) -> Option<Markup> {
    let line = tips::line(lang, play)?;
    Some(shared_tips::view(lang, this, html! { (line) }))
}
