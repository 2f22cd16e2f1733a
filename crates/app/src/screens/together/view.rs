#![cfg(target_family = "wasm")]

use std::cmp::Reverse;

use maud::Markup;
use sutja_together::room::IDLE_DAYS;

use super::Together;
use crate::games::baseball::duel::news;
use crate::platform::browser::now;
use crate::platform::server;
use crate::platform::store::list::ROOMS;
use crate::platform::ui::Model;
use crate::shell::links;
use crate::shell::room::seat::RoomSeat;
use crate::shell::screen::{self, Screen};
use crate::words::Lang;

pub fn start() {
    let this = Model::new(Together {
        has_referee: server::exists(),
        ..Together::default()
    });
    this.update(list_rooms);
    ROOMS.follow(move || this.update(list_rooms));
    news::await_seats(move |seats| this.update(|together| together.seats = seats));
    screen::show(this, |_| {});
}

fn list_rooms(together: &mut Together) {
    /// Long after it is listed, as others may have kept its room open.
    const DAYS_UNTIL_FORGOTTEN: i64 = 90;
    let mut rooms = RoomSeat::all();
    // Its own page has yet to hear of one that was just made or joined.
    rooms.retain(|seat| seat.heard > 0);
    let stale = rooms
        .iter()
        .filter(|seat| seat.days_unheard(now()) > DAYS_UNTIL_FORGOTTEN);
    stale.for_each(RoomSeat::forget);
    rooms.retain(|seat| seat.days_unheard(now()) <= IDLE_DAYS);
    rooms.sort_unstable_by_key(|seat| Reverse(seat.heard));
    together.rooms = rooms;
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
