use sutja_baseball::Baseball;
use sutja_kit::Record;
use sutja_together::duel::{Create, Join, Rematch};

use super::seat::HeldSeat;

/// What the page is to do next, in order.
pub enum Errand {
    /// Read the duel with the first of the client's tokens that holds a seat.
    Read,
    Create(Create),
    Join(Join),
    Rematch(Rematch),
    KeepNickname(String),
    KeepSeat,
    /// The seat is confirmed, or its duel has ended: make sure that it lasts.
    Secure {
        is_under_way: bool,
    },
    TakeUpRematch(HeldSeat),
    GoTo(HeldSeat),
    /// Put the duel in the history, unless it was called off.
    File(Option<Box<Record<Baseball>>>),
    DropStream,
    FocusSecret,
    CloseDialog,
}
