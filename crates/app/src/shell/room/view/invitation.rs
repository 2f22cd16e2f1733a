//! The ways into a room: its code, its link and their QR code.

use maud::{Markup, html};
use sutja_together::room::View;

use crate::paths;
use crate::platform::ui::Handler;
use crate::shell::links::{is_loopback_only, public_root};
use crate::shell::room::spaced;
use crate::shell::room::state::Client;
use crate::shell::room::table::Table;
use crate::shell::sharing;
use crate::shell::sharing::state::Offer;
use crate::words::Lang;

pub fn view(lang: Lang, view: &View, send: Handler) -> Markup {
    let door = public_root() + paths::ROOM;
    let address = door.split_once("://").map_or(&*door, |(_, rest)| rest);
    html! {
        div #door {
            (sharing::qr::view(lang, &(public_root() + &paths::room(&view.code))))
            p #address { (address.trim_end_matches('/')) }
            (code(lang, view))
            button.button #invite data-click=(send) { (lang.invite()) }
            @if is_loopback_only() { details #loopback { summary { (lang.loopback_only()) } (lang.loopback_advice()) } }
        }
    }
}

pub fn code(lang: Lang, view: &View) -> Markup {
    html! {
        p #code {
            span.unseen { (lang.room_code()) " " } b { (spaced(&view.code)) }
            @if view.locked { " " small { (lang.room_is_locked()) } }
        }
    }
}

pub fn open_links<T: Table>(client: &Client<T>) {
    let link = |path: String| public_root() + &path;
    let view = &client.view;
    let mut offers = vec![
        Offer::new(
            Lang::invite,
            Lang::invite_to_room_means,
            link(paths::room(&view.code)),
        ),
        Offer::new(
            Lang::big_screen,
            Lang::big_screen_means,
            link(paths::room_screen(&view.id)),
        ),
    ];
    let private = client.seat.as_ref().map(|seat| link(seat.private_path()));
    offers
        .extend(private.map(|link| Offer::new(Lang::move_seat, Lang::move_room_seat_means, link)));
    sharing::view::show(offers);
}
