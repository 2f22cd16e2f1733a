//! The duel's links: the public one with its QR code, and the private one that moves a seat.

use maud::{Markup, html};

use super::{ask_to_resign, trouble};
use crate::games::baseball::duel::state::Client;
use crate::games::baseball::shown_duel::ShownDuel;
use crate::paths;
use crate::platform::ui::{Model, on};
use crate::shell::sharing::state::Offer;
use crate::shell::sharing::view::Sending;
use crate::shell::{links, sharing};
use crate::words::Lang;

thread_local! {
    static SENDING: Sending = Sending::nothing_yet();
}

fn public_link(duel: &ShownDuel) -> String {
    links::public_root() + &paths::duel(&duel.view.id)
}

pub fn view(lang: Lang, this: Model<Client>, client: &Client, duel: &ShownDuel) -> Markup {
    let link = public_link(duel);
    let sending = SENDING.with(Clone::clone);
    html! {
        h2 { (lang.invite_friend()) }
        p.muted { (lang.invitation_means()) }
        (sharing::qr::view(lang, &link))
        input.field #invitation type="text" readonly value=(link) aria-label=(lang.invitation_link());
        button.button.primary #send-link data-click=(on(move || sending.send(link.clone()))) { (lang.invite()) }
        (sending.view(lang))
        (trouble::view(lang, this, client))
        button.link #call-off data-click=(ask_to_resign(this)) { (lang.call_off()) }
    }
}

pub fn open_links(client: &Client) {
    let Some(link) = client.duel.as_ref().map(public_link) else {
        return;
    };
    let private = client
        .confirmed_seat()
        .map(|seat| link.clone() + &paths::seat(&seat.token));
    let mut offers = vec![Offer::new(Lang::share_duel, Lang::share_duel_means, link)];
    offers.extend(private.map(|link| Offer::new(Lang::move_seat, Lang::move_seat_means, link)));
    sharing::view::show(offers);
}
