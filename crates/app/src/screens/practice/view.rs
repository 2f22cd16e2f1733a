#![cfg(target_family = "wasm")]

use maud::Markup;

use crate::game::tools_in_use;
use crate::platform::browser::{document, listen, today};
use crate::platform::store::list::PRACTICE;
use crate::platform::ui::{self, Model};
use crate::shell::links;
use crate::shell::practice::stored;
use crate::shell::screen::{self, Screen};
use crate::words::Lang;

struct Practice;

pub fn start() {
    PRACTICE.follow(ui::redraw);
    // The day may have turned.
    listen(&document(), "visibilitychange", |_| ui::redraw());
    screen::show(Model::new(Practice), |_| {});
}

impl Screen for Practice {
    fn view(&self, _: Model<Self>, lang: Lang) -> Markup {
        super::all(&super::Around {
            lang,
            link: &links::link,
            today: Some(today()),
            progress: stored::read,
            in_use: &tools_in_use(),
        })
    }
}
