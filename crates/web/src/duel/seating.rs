//! Keeping this browser's seat, and filing the duel in the history at its end.

use sutja_baseball::Baseball;
use sutja_kit::Record;
use wasm_bindgen_futures::spawn_local;

use super::known::Known;
use super::{Screen, invitation};
use crate::browser;
use crate::shell::notices::{self, Notice};
use crate::store::library;
use crate::store::seats::{Seat, Standing};
use crate::ui::Model;

impl Screen {
    /// Another tab may have taken the seat or changed it, so this comes before every use.
    pub(super) fn reload_seat(&mut self) {
        self.seat = self.id.as_deref().and_then(Seat::load).or(self.seat.take());
    }

    /// The server has accepted `token`.
    pub(super) fn take_seat(&mut self, duel: &str, token: &str) {
        if self.seat.as_ref().is_none_or(|seat| seat.token != token) {
            self.seat
                .insert(Seat::new(duel, token, Standing::TheirTurn))
                .keep();
        }
    }

    pub(super) fn change_seat(&mut self, change: impl FnOnce(&mut Seat)) {
        self.reload_seat();
        if let Some(seat) = &mut self.seat {
            change(seat);
            seat.keep();
        }
    }

    /// Keeps the seat up to date, and files an ended duel. Returns whether it had not been filed.
    pub(super) fn note_in_seat(&mut self, duel: &Known) -> bool {
        self.reload_seat();
        let (Some(seat), Some(you)) = (&mut self.seat, duel.view.you) else {
            return false;
        };
        seat.learn(&serde_json::to_string(&duel.view).unwrap_or_default());
        let is_kept = seat.keep();
        // Where nothing can be kept, the address is all that holds the seat across a reload.
        let fragment = (!is_kept).then(|| invitation::private_fragment(&seat.token));
        browser::replace_address(&browser::query(), &fragment.unwrap_or_default());

        let earlier = self
            .duel
            .as_ref()
            .filter(|earlier| earlier.view.you.is_some());
        if earlier.is_some_and(|earlier| earlier.is_over() == duel.is_over()) {
            return false;
        }
        browser::ask_to_persist(!duel.is_over());
        if !is_kept {
            notices::show(Notice::NotSaving);
        }
        let is_unfiled = seat.standing == Standing::Ended;
        if is_unfiled {
            spawn_local(file(self.this, duel.record(you).cloned()));
        }
        is_unfiled
    }
}

async fn file(screen: Model<Screen>, record: Option<Record<Baseball>>) {
    if let Some(record) = record
        && library::add(record).await.is_err()
    {
        return notices::show(Notice::NotSaving);
    }
    screen.update(|screen| screen.change_seat(|seat| seat.stand(Standing::Filed)));
}
