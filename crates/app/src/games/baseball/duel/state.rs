//! The duel page's client: what it knows, and what it wants the page to do about it.

use sutja_baseball::Rules;
use sutja_kit::Moment;
use sutja_together::duel::{Create, Join, Rematch, View};
use sutja_together::{Code, Seated, State, Typed};

use super::errand::Errand;
use super::failure::Failure;
use super::form::Form;
use super::seat::{HeldSeat, Standing};
use super::unsent::Unsent;
use crate::games::baseball::keypad::state::{Entry, Guesser};
use crate::games::baseball::notes::state::{Notepad, Noter};
use crate::games::baseball::shown_duel::ShownDuel;
use crate::paths::read_key;

pub const WRONG_TOKEN: Failure = Failure::Refused(Code::WrongToken);
const DUEL_FULL: Failure = Failure::Refused(Code::DuelFull);

pub struct Client {
    /// `None` on the page that makes a duel.
    pub id: Option<String>,
    /// Only the server's view says whether its token is good.
    pub seat: Option<HeldSeat>,
    /// Whether storage failed to take the seat, and so holds an older one.
    pub is_seat_unkept: bool,
    /// A private link's token, until it has been tried.
    linked_token: Option<String>,
    pub duel: Option<ShownDuel>,
    /// Tells an answer that an event has overtaken from one that is current.
    pub changes_heard: u32,
    /// Why the duel could not be read, the last time that was tried.
    pub outage: Option<Failure>,
    /// Why the player's last action was not taken.
    pub refusal: Option<Failure>,
    pub form: Form,
    pub entry: Entry,
    pub notepad: Notepad,
    /// Whether what is unsent has waited for long enough to be shown.
    pub is_held_up: bool,
    /// What was taken back or replaced, and may have reached the server all the same.
    pub withdrawn: Vec<Unsent>,
    pub shows_secret: bool,
    /// The result opens with the extras, and waits for them.
    pub wants_result: bool,
    pub errands: Vec<Errand>,
}

impl Client {
    /// `id` and `linked_token` are as the address has them.
    pub fn new(id: Option<&str>, linked_token: Option<&str>, form: Form) -> Self {
        Self {
            id: id.map(read_key),
            seat: None,
            is_seat_unkept: false,
            linked_token: linked_token.map(read_key),
            duel: None,
            changes_heard: 0,
            outage: None,
            refusal: None,
            form,
            entry: Entry::default(),
            notepad: Notepad::default(),
            is_held_up: false,
            withdrawn: Vec::new(),
            shows_secret: false,
            wants_result: false,
            errands: Vec::new(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.duel
            .as_ref()
            .map_or(self.form.rules, |duel| duel.rules)
    }

    /// The seat, once the server has accepted it.
    pub fn confirmed_seat(&self) -> Option<&HeldSeat> {
        self.duel.as_ref()?.view.you.and(self.seat.as_ref())
    }

    /// The held seat's first, so that no link can cost the player that.
    pub fn tokens(&self) -> Vec<String> {
        let held = self.seat.as_ref().map(|seat| seat.token.clone());
        held.into_iter().chain(self.linked_token.clone()).collect()
    }

    /// Whether the server takes the player to be here, for as long as a rival may care.
    pub fn is_seen_here(&self) -> Option<bool> {
        let view = &self.duel.as_ref().filter(|_| self.expects_more())?.view;
        Some(view.seat(view.you?).here)
    }

    pub fn expects_more(&self) -> bool {
        let is_final = |duel: &ShownDuel| duel.view.rematch.is_some() || duel.view.was_called_off();
        match self.outage {
            Some(outage) => outage.is_passing(),
            None => !self.duel.as_ref().is_some_and(is_final),
        }
    }

    /// Takes the answer to an [`Errand::Read`] that was begun at `changes_before`, and the token
    /// that the server accepted.
    pub fn read(&mut self, view: View, token: Option<&str>, changes_before: u32, now: Moment) {
        // A join that never arrived leaves a token that is rightly unknown.
        let is_sure_of = |seat: &HeldSeat| seat.standing != Standing::Joining;
        let expected_seat = self.linked_token.take().is_some()
            || self.duel.is_none() && self.seat.as_ref().is_some_and(is_sure_of);
        match token {
            Some(token) if self.seat.as_ref().is_none_or(|seat| seat.token != token) => {
                self.seat = Some(HeldSeat::new(&view.id, token, Standing::TheirTurn, now));
                self.errands.push(Errand::KeepSeat);
            }
            None if expected_seat => self.refusal = Some(WRONG_TOKEN),
            _ => {}
        }
        // An older version is news only if nothing overtook it: a backup was restored.
        let is_newest = |duel: &ShownDuel| duel.view.version <= view.version;
        if self.changes_heard == changes_before || self.duel.as_ref().is_none_or(is_newest) {
            self.show(view, now);
        }
    }

    pub fn lose_touch(&mut self, failure: Failure, now: Moment) {
        self.outage = Some(failure);
        self.errands.push(Errand::DropStream);
        if failure.is_gone() && self.seat.as_ref().is_some_and(HeldSeat::is_open) {
            self.change_seat(|seat| seat.set_standing(Standing::Gone, now));
        }
    }

    /// The network is back, so a form no longer says that it is not.
    pub fn regain_touch(&mut self) {
        self.refusal.take_if(|refusal| refusal.is_passing());
    }

    /// Takes an event, which is a spectator's view.
    pub fn hear(&mut self, view: View, now: Moment) {
        let knows_seat = |known: &View| known.you.is_some() && known.state != State::Waiting;
        match self.duel.as_ref().map(|duel| &duel.view) {
            Some(known) if view.version <= known.version => {}
            Some(known) if self.seat.is_none() || knows_seat(known) => self.show(view, now),
            // Only an answer can say whose seat this is, and which secret it has.
            _ => self.errands.push(Errand::Read),
        }
    }

    pub fn show(&mut self, view: View, now: Moment) {
        let Some(duel) = ShownDuel::new(view, self.duel.as_ref()) else {
            self.outage = Some(Failure::Refused(Code::DamagedDuel));
            return;
        };
        let earlier = self.duel.as_ref();
        let has_moved_on = earlier.is_some_and(|earlier| earlier.view.next != duel.view.next);
        let has_new_state = earlier.is_some_and(|earlier| earlier.view.state != duel.view.state);
        // An open question may no longer mean what it says: calling off would now be resigning.
        if has_new_state {
            self.errands.push(Errand::CloseDialog);
        }
        self.entry.wants_focus |=
            duel.is_your_turn() && !earlier.is_some_and(ShownDuel::is_your_turn);
        if earlier.is_none() {
            self.entry.show_again();
        }
        let was_invited = match earlier {
            Some(earlier) => earlier.lacks_your_secret(),
            None => self
                .seat
                .as_ref()
                .is_some_and(|seat| seat.standing == Standing::Joining),
        };
        self.refusal.take_if(|refusal| {
            has_moved_on && !refusal.outlasts_the_turn()
                || *refusal == DUEL_FULL && duel.view.you.is_some()
        });
        if was_invited && duel.view.you.is_none() && !duel.lacks_your_secret() {
            self.refusal = Some(DUEL_FULL);
        }
        if self.outage.take().is_some() {
            self.regain_touch();
        }
        self.changes_heard += 1;
        let was_unfiled = self.note_in_seat(&duel, now);
        if duel.is_over() && !duel.view.was_called_off() && (has_new_state || was_unfiled) {
            self.wants_result = true;
        }
        self.settle_unsent(&duel.view);
        self.duel = Some(duel);
    }

    /// Keeps the seat up to date, and files an ended duel. Returns whether it had not been filed.
    fn note_in_seat(&mut self, duel: &ShownDuel, now: Moment) -> bool {
        let (Some(seat), Some(you)) = (&mut self.seat, duel.view.you) else {
            return false;
        };
        self.errands
            .extend(seat.learn(&duel.view, now).map(Errand::TakeUpRematch));
        self.errands.push(Errand::KeepSeat);
        let is_no_news =
            |earlier: &ShownDuel| earlier.view.you.is_some() && earlier.is_over() == duel.is_over();
        if self.duel.as_ref().is_some_and(is_no_news) {
            return false;
        }
        self.errands.push(Errand::Secure {
            is_under_way: !duel.is_over(),
        });
        let is_unfiled = duel.is_over() && seat.standing != Standing::Filed;
        if is_unfiled {
            self.errands
                .push(Errand::File(duel.record(you).map(Box::new)));
        }
        is_unfiled
    }

    pub fn filed(&mut self, now: Moment) {
        self.change_seat(|seat| seat.set_standing(Standing::Filed, now));
    }

    fn change_seat(&mut self, change: impl FnOnce(&mut HeldSeat)) {
        if let Some(seat) = &mut self.seat {
            change(seat);
            self.errands.push(Errand::KeepSeat);
        }
    }

    pub fn unsent(&self) -> Option<&Unsent> {
        self.seat.as_ref()?.unsent.as_ref()
    }

    /// Nothing is sent during an outage: the duel is read first, as it may have moved on.
    pub fn to_send(&self) -> Option<Unsent> {
        let seat = self.confirmed_seat().filter(|_| self.outage.is_none())?;
        seat.unsent.clone()
    }

    /// Sends `unsent` in place of whatever waits.
    fn send(&mut self, unsent: Unsent) {
        self.withdrawn.extend(self.unsent().cloned());
        self.withdrawn.retain(|withdrawn| *withdrawn != unsent);
        self.refusal = None;
        self.change_seat(|seat| seat.unsent = Some(unsent));
    }

    /// Gives the duel up or, before it has begun, calls it off.
    pub fn resign(&mut self) {
        self.send(match self.duel.as_ref().map(|duel| duel.view.state) {
            Some(State::Playing) => Unsent::Resignation,
            _ => Unsent::CallOff,
        });
    }

    pub fn withdraw(&mut self) {
        self.withdrawn.extend(self.unsent().cloned());
        self.stop_sending();
        self.entry.wants_focus = true;
    }

    /// A guess goes back to the input, unless another is being typed there.
    fn stop_sending(&mut self) {
        if let Some(Unsent::Guess { digits, .. }) = self.unsent().cloned()
            && self.entry.text().is_empty()
        {
            self.entry.read(&digits, digits.len());
        }
        self.change_seat(|seat| seat.unsent = None);
    }

    /// Says so if what waits can no longer count, or what was withdrawn did.
    fn settle_unsent(&mut self, view: &View) {
        let Some(you) = view.you else {
            return;
        };
        if let Some(Err(failure)) = self.unsent().map(|unsent| unsent.has_arrived(view, you)) {
            self.stop_sending();
            self.refusal = Some(failure);
        }
        self.withdrawn.retain(|withdrawn| {
            let has_arrived = withdrawn.has_arrived(view, you);
            if has_arrived == Ok(true) {
                self.refusal = Some(Failure::TooLateToWithdraw);
            }
            has_arrived == Ok(false)
        });
    }

    /// Takes the failure of what [`Self::to_send`] gave.
    pub fn not_delivered(&mut self, failure: Failure, now: Moment) {
        if failure.is_passing() {
            return self.lose_touch(failure, now);
        }
        self.stop_sending();
        self.refusal = Some(failure);
        self.errands.push(Errand::Read);
    }

    pub fn edit_form(&mut self, change: impl FnOnce(&mut Form)) {
        change(&mut self.form);
        self.form.token = None;
        self.refusal = None;
    }

    /// The secret and the nickname, unless they are refused or already on their way.
    fn begin_sending(&mut self) -> Option<(Typed, Option<String>)> {
        let read = self.form.read(&self.rules());
        self.refusal = read.as_ref().err().cloned().map(Failure::from);
        match read {
            Err(problem) if problem.code.refusal().is_some() => {
                self.errands.push(Errand::FocusSecret)
            }
            Ok((secret, nickname)) if !self.form.is_sending => {
                self.form.is_sending = true;
                self.errands
                    .push(Errand::KeepNickname(nickname.as_str().into()));
                return Some((secret, Some(nickname.as_str().into())));
            }
            _ => {}
        }
        None
    }

    pub fn create(&mut self, new_token: &str) {
        if let Some((secret, nickname)) = self.begin_sending() {
            let rules = Some(self.form.rules.into());
            let token = Some(self.form.token.get_or_insert(new_token.into()).clone());
            self.errands.push(Errand::Create(Create {
                secret,
                rules,
                nickname,
                token,
            }));
        }
    }

    /// The seat is kept first, with `new_token`, so that a join whose answer is lost does not lose it.
    pub fn join(&mut self, new_token: &str, now: Moment) {
        let (Some((secret, nickname)), Some(id)) = (self.begin_sending(), &self.id) else {
            return;
        };
        let new_seat = || HeldSeat::new(id, new_token, Standing::Joining, now);
        let token = Some(self.seat.get_or_insert_with(new_seat).token.clone());
        self.errands.push(Errand::KeepSeat);
        self.errands.push(Errand::Join(Join {
            secret,
            nickname,
            token,
        }));
    }

    pub fn offer_rematch(&mut self) {
        if let Some((secret, _)) = self.begin_sending() {
            self.errands.push(Errand::Rematch(Rematch { secret }));
        }
    }

    /// Takes the answer to a form. A seat in another duel begins with `standing`.
    pub fn seated(&mut self, answer: Result<Seated, Failure>, standing: Standing, now: Moment) {
        match answer {
            // The form stays busy, as it is still in view while the next page loads.
            Ok(Seated { id, token }) if self.id.as_ref() != Some(&id) => {
                let seat = HeldSeat::new(&id, &token, standing, now);
                return self.errands.push(Errand::GoTo(seat));
            }
            Ok(_) => {}
            Err(failure) => self.refusal = Some(failure),
        }
        self.form.is_sending = false;
        self.errands.push(Errand::Read);
    }
}

impl Guesser for Client {
    fn entry(&mut self) -> &mut Entry {
        &mut self.entry
    }

    fn submit(&mut self) {
        let Some(duel) = &self.duel else {
            return;
        };
        let Some(you) = duel.view.you else {
            return;
        };
        if self.entry.text().is_empty() {
            return;
        }
        let turns = duel.turns(you);
        self.refusal = None;
        match duel.rules.read_next_guess(turns, &self.entry.text()) {
            Err(refusal) => self.entry.refuse(refusal),
            Ok(_) if duel.view.state == State::Waiting => {
                self.refusal = Some(Failure::Refused(Code::NotStarted));
            }
            Ok(_) if !duel.is_your_turn() => self.refusal = Some(Failure::Refused(Code::OutOfTurn)),
            Ok(guess) => {
                self.send(Unsent::Guess {
                    turn: turns.len() as u32 + 1,
                    digits: guess.to_string(),
                });
                self.entry.clear();
            }
        }
    }
}

impl Noter for Client {
    fn notepad(&mut self) -> &mut Notepad {
        &mut self.notepad
    }

    fn rules_in_play(&self) -> Rules {
        self.rules()
    }

    fn marks(&self) -> &str {
        self.confirmed_seat().map_or("", |seat| &seat.marks)
    }

    fn set_marks(&mut self, marks: &str) {
        self.change_seat(|seat| seat.marks = marks.into());
    }
}

#[cfg(test)]
mod tests;
