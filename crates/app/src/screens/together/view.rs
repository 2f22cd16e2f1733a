#![cfg(target_family = "wasm")]

use maud::Markup;

use super::Together;
use crate::games::baseball::duel::news;
use crate::platform::server;
use crate::platform::ui::Model;
use crate::shell::links;
use crate::shell::screen::{self, Screen};
use crate::words::Lang;

pub fn start() {
    let this = Model::new(Together {
        has_referee: server::exists(),
        ..Together::default()
    });
    news::await_seats(move |seats| this.update(|together| together.seats = seats));
    screen::show(this, |_| {});
}

pub fn attach_extras() {
    screen::extend(|this: Model<Together>| {
        news::keep_asking(move |seats| this.update(|together| together.seats = seats));
        |_| {}
    });
}

impl Screen for Together {
    fn view(&self, _: Model<Self>, lang: Lang) -> Markup {
        self.cards(lang, &links::link)
    }
}
