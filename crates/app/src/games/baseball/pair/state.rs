use sutja_baseball::Rules;
use sutja_together::duel::Side;
use sutja_together::{Code, Nickname};

use super::bout::Bout;
use crate::games::baseball::keypad::state::{Entry, Guesser};
use crate::games::baseball::notes::state::{Notepad, Noter};
use crate::shell::session::state::Chance;
use crate::words::Lang;

pub struct Pair {
    pub bout: Option<Bout>,
    /// Who has lifted the cover. It is not stored, so a reload brings the cover back.
    pub viewer: Option<Side>,
    pub rules_to_start: Rules,
    pub names: [String; 2],
    pub secret: String,
    pub refusal: Option<Code>,
    pub entry: Entry,
    pub notepad: Notepad,
    pub wants_result: bool,
}

impl Pair {
    pub fn new(rules: Rules) -> Self {
        Self {
            bout: None,
            viewer: None,
            rules_to_start: rules,
            names: Default::default(),
            secret: String::new(),
            refusal: None,
            entry: Entry::default(),
            notepad: Notepad::default(),
            wants_result: false,
        }
    }

    /// Shows `bout` under its cover.
    pub fn open(&mut self, bout: Option<Bout>) {
        if let Some(bout) = &bout {
            self.rules_to_start = bout.duel.rules;
            self.names = bout.sides().map(|side| bout.name(side).into());
        }
        self.bout = bout;
        self.cover();
    }

    pub fn begin(&mut self, lang: Lang, chance: Chance) {
        let name = |player: usize| {
            let typed = Nickname::read(&self.names[player]).map_err(|problem| problem.code)?;
            let is_namesake = player == 1 && Nickname::read(&self.names[0]).as_ref() == Ok(&typed);
            if typed.as_str().is_empty() || is_namesake {
                return Ok(Nickname::read(&lang.player_numbered(player + 1)).unwrap_or_default());
            }
            Ok(typed)
        };
        match (name(0), name(1)) {
            (Ok(first), Ok(second)) => self.open(Some(Bout::between(
                [first, second],
                self.rules_to_start,
                chance,
            ))),
            (Err(code), _) | (_, Err(code)) => self.refusal = Some(code),
        }
    }

    pub fn rematch(&mut self, chance: Chance) {
        if let Some(Ok(next)) = self.bout.as_ref().map(|bout| bout.duel.successor()) {
            self.open(Some(Bout::of(next, chance)));
        }
    }

    /// Nothing that one player has typed or can take back is left for the other.
    pub fn cover(&mut self) {
        self.viewer = None;
        self.secret.clear();
        self.refusal = None;
        self.entry.clear();
        self.notepad.turn_page();
    }

    pub fn uncover(&mut self) {
        self.viewer = self.bout.as_ref().and_then(Bout::next);
        self.entry.wants_focus = true;
    }

    pub fn hide_secret(&mut self) {
        let (Some(bout), Some(side)) = (&mut self.bout, self.viewer) else {
            return;
        };
        match bout.duel.choose_secret(side, &self.secret) {
            Ok(()) => self.cover(),
            Err(problem) => self.refusal = Some(problem.code),
        }
    }

    pub fn resign(&mut self) {
        if let (Some(bout), Some(side)) = (&mut self.bout, self.viewer) {
            self.wants_result = bout.duel.resign(side).is_ok();
        }
    }

    pub fn is_viewers_turn(&self) -> bool {
        self.viewer.is_some() && self.viewer == self.bout.as_ref().and_then(Bout::next)
    }
}

impl Guesser for Pair {
    fn entry(&mut self) -> &mut Entry {
        &mut self.entry
    }

    fn submit(&mut self) {
        let typed = self.entry.text();
        if !self.is_viewers_turn() || typed.is_empty() {
            return;
        }
        let (Some(bout), Some(side)) = (&mut self.bout, self.viewer) else {
            return;
        };
        let turn = bout.duel.seat(side).guesses.len() as u32 + 1;
        match bout.duel.guess(side, turn, &typed) {
            Ok(_) => {
                self.entry.clear();
                self.wants_result = bout.duel.is_over();
            }
            Err(problem) => problem
                .code
                .refusal()
                .into_iter()
                .for_each(|refusal| self.entry.refuse(refusal)),
        }
    }
}

impl Noter for Pair {
    fn notepad(&mut self) -> &mut Notepad {
        &mut self.notepad
    }

    fn rules_in_play(&self) -> Rules {
        self.bout
            .as_ref()
            .map_or(self.rules_to_start, |bout| bout.duel.rules)
    }

    fn marks(&self) -> &str {
        match (&self.bout, self.viewer) {
            (Some(bout), Some(side)) => &bout.marks[side as usize],
            _ => "",
        }
    }

    fn set_marks(&mut self, marks: &str) {
        if let (Some(bout), Some(side)) = (&mut self.bout, self.viewer) {
            bout.marks[side as usize] = marks.into();
        }
    }
}

#[cfg(test)]
mod tests {
    use sutja_archive::{Opponent, Rival};
    use sutja_kit::Verdict;

    use super::*;
    use crate::games::baseball::notes::state::Spot;
    use crate::testing::{chance, golden_part};

    fn hide(pair: &mut Pair, secrets: [&str; 2]) {
        for secret in secrets {
            pair.uncover();
            pair.secret = secret.into();
            pair.hide_secret();
            assert_eq!((pair.viewer, pair.secret.as_str()), (None, ""));
        }
    }

    fn with_secrets() -> Pair {
        let mut pair = Pair::new(Rules::default());
        pair.names = ["민지".into(), String::new()];
        pair.begin(Lang::En, chance(1));
        hide(&mut pair, ["1234", "９８７６"]);
        pair
    }

    fn take_turn(pair: &mut Pair, guess: &str) {
        pair.cover();
        pair.uncover();
        pair.entry.read(guess, 0);
        pair.submit();
    }

    #[test]
    fn each_has_one_guess_and_their_own_notes() {
        let mut pair = with_secrets();
        take_turn(&mut pair, "5678");
        pair.mark(Spot::anywhere(5));
        let marks = pair.marks().to_owned();
        pair.entry.read("5679", 0);
        pair.submit();
        assert_eq!(pair.bout.as_ref().unwrap().duel.seats[0].guesses.len(), 1);

        take_turn(&mut pair, "5678");
        pair.take_back_mark();
        assert_eq!((pair.viewer, pair.marks()), (Some(Side::Second), ""));
        pair.cover();
        pair.uncover();
        assert!(!marks.is_empty() && pair.marks() == marks);
    }

    #[test]
    fn a_rematch_swaps_the_order_and_the_history_stays_the_first_players() {
        let mut pair = with_secrets();
        for guess in ["9876", "5678"] {
            take_turn(&mut pair, guess);
        }
        assert!(pair.wants_result);
        pair.rematch(chance(2));
        hide(&mut pair, ["1357", "2468"]);
        for guess in ["2468", "1358"] {
            take_turn(&mut pair, guess);
        }
        let bout = pair.bout.unwrap();
        assert_eq!(
            bout.sides()
                .map(|side| (bout.name(side), bout.duel.wins(side))),
            [("민지", 1), ("Player 2", 1)]
        );
        let rival = Rival {
            opponent: Opponent::Friend("Player 2".into()),
            verdict: Verdict::Lost,
        };
        assert_eq!(
            Rival::of(&bout.record().unwrap()),
            Some((rival, "2468=4S0B"))
        );
        assert!(Bout::read(&bout.write()) == Some(bout));
    }

    #[test]
    fn a_stored_bout_opens_whole_and_a_damaged_one_not_at_all() {
        let stored = golden_part("pair");
        let bout = Bout::read(&stored).unwrap();
        assert_eq!(
            (bout.write(), bout.next()),
            (stored.clone(), Some(Side::Second))
        );
        for (whole, damaged) in [
            ("first-guesses=", "first-guesses=1"),
            ("second-guesses=", "second-guesses=1235,1236,"),
        ] {
            assert!(
                Bout::read(&stored.replace(whole, damaged)).is_none(),
                "{damaged}"
            );
        }
    }
}
