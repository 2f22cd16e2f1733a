//! The player's duels, as home and Together list them.

use std::cmp::Reverse;

use maud::{Markup, html};

use super::seat::{HeldSeat, Standing};
use crate::paths;
use crate::shell::icon::Icon;
use crate::words::Lang;

/// The most pressing comes first.
pub fn view(lang: Lang, seats: &[HeldSeat], link: &dyn Fn(&str) -> String) -> Markup {
    let mut open: Vec<&HeldSeat> = seats.iter().filter(|seat| seat.is_open()).collect();
    open.sort_unstable_by_key(|seat| (!is_unsent(seat), seat.standing, Reverse(seat.changed)));
    html! {
        @for seat in open {
            a.row.duel.waits[seat.standing >= Standing::TheirTurn && !is_unsent(seat)] id={ "duel-" (seat.duel) }
                href=(link(&paths::duel(&seat.duel))) {
                (Icon::PEOPLE)
                span { @if seat.rival.is_empty() { (lang.opponent()) } @else { (seat.rival) } } " "
                b { (standing(lang, seat)) } (Icon::FORWARD)
            }
        }
    }
}

fn is_unsent(seat: &HeldSeat) -> bool {
    seat.unsent.is_some() && seat.is_live()
}

fn standing(lang: Lang, seat: &HeldSeat) -> &'static str {
    match seat.standing {
        _ if is_unsent(seat) => lang.open_to_send(),
        Standing::LastTry => lang.standing_last_try(),
        Standing::YourTurn => lang.your_turn(),
        Standing::ChooseSecret => lang.rematch_offered(),
        Standing::Declined => lang.standing_declined(),
        Standing::CalledOff => lang.standing_called_off(),
        Standing::Expired => lang.standing_expired(),
        Standing::TheirTurn => lang.their_turn(),
        Standing::Inviting | Standing::Joining => lang.awaiting_friend(),
        Standing::Ended | Standing::Gone | Standing::Filed => lang.see_result(),
    }
}
