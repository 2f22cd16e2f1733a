//! A duel as one side sees it, by link or on one device.

use maud::{Markup, html};
use sutja_archive::{Opponent, Rival, fingerprint};
use sutja_baseball::{Baseball, Rules, Turn, write_turns};
use sutja_kit::{Deal, Moment, Record, Secret, Verdict};
use sutja_together::State;
use sutja_together::duel::{Side, View};

use crate::words::Lang;

pub struct ShownDuel {
    pub view: View,
    pub rules: Rules,
    turns: [Vec<Turn>; 2],
}

impl ShownDuel {
    /// Events are for spectators, so the reader's seat and secret carry over from `earlier`.
    pub fn new(mut view: View, earlier: Option<&Self>) -> Option<Self> {
        if let Some(earlier) = earlier
            && let Some(side) = earlier.view.you
        {
            view.you.get_or_insert(side);
            let secret = &mut view.seats[side as usize].secret;
            if secret.is_none() {
                secret.clone_from(&earlier.view.seat(side).secret);
            }
        }
        let rules = view.rules.read().ok()?;
        let turns = |side| {
            let guesses = view.seat(side).guesses.iter();
            guesses
                .map(|scored| scored.turn(&rules))
                .collect::<Option<_>>()
        };
        Some(Self {
            turns: [turns(Side::First)?, turns(Side::Second)?],
            rules,
            view,
        })
    }

    pub fn turns(&self, side: Side) -> &[Turn] {
        &self.turns[side as usize]
    }

    pub fn is_over(&self) -> bool {
        self.view.state == State::Over
    }

    pub fn is_your_turn(&self) -> bool {
        self.view.you.is_some() && self.view.next == self.view.you
    }

    /// Whether the reader has a seat, or could take one, that has no secret yet.
    pub fn lacks_your_secret(&self) -> bool {
        match self.view.you {
            Some(you) => !self.view.seat(you).ready,
            None => !self.view.seat(Side::Second).taken,
        }
    }

    /// The reader's side first.
    pub fn sides(&self) -> [Side; 2] {
        let first = self.view.you.unwrap_or(Side::First);
        [first, first.other()]
    }

    pub fn name(&self, lang: Lang, side: Side) -> &str {
        match (self.view.you, &self.view.seat(side).nickname) {
            (Some(you), _) if you == side => lang.you(),
            (_, Some(nickname)) => nickname,
            (Some(_), None) => lang.opponent(),
            (None, None) => [lang.first_player(), lang.second_player()][side as usize],
        }
    }

    /// How `side` did, once the duel is over.
    pub fn verdict(&self, side: Side) -> Option<Verdict> {
        Some(match self.view.result?.winner {
            None => Verdict::Drawn,
            Some(winner) if winner == side => Verdict::Won,
            Some(_) => Verdict::Lost,
        })
    }

    /// How an ended duel came out, for its reader.
    pub fn headline(&self, lang: Lang) -> String {
        let own = self.view.you.and_then(|you| self.verdict(you));
        match (own, self.view.result.and_then(|result| result.winner)) {
            (Some(verdict), _) => lang.contest_verdict(verdict).into(),
            (None, Some(winner)) => lang.winner_is(self.name(lang, winner)),
            (None, None) => lang.drawn().into(),
        }
    }

    /// The wins of `sides`, once a rematch has made a series.
    pub fn series(&self, lang: Lang, sides: [Side; 2]) -> Markup {
        let [own, other] = sides.map(|side| self.view.seat(side).wins);
        let played = own.saturating_add(other).saturating_add(self.view.draws);
        html! {
            @if played > u32::from(self.is_over()) {
                p.series { (lang.series()) " " b { (own) ":" (other) } }
            }
        }
    }

    /// What `side` hides, as far as the reader may know.
    pub fn secret_to_find(&self, lang: Lang, side: Side) -> Markup {
        let unknown = "?".repeat(self.rules.length());
        html! { (lang.secret_to_find()) " " b { (self.view.seat(side).secret.as_ref().unwrap_or(&unknown)) } }
    }

    /// The head of the result card.
    pub fn outcomes(&self, lang: Lang, sides: [Side; 2]) -> Markup {
        html! {
            div #dialog-lead {
                div #outcomes {
                    @for side in sides {
                        div {
                            h3 { (self.name(lang, side)) }
                            p {
                                @if self.view.result.is_some_and(|result| result.resigned == Some(side)) {
                                    (lang.resigned())
                                } @else {
                                    (lang.side_ending(&self.rules, self.turns(side)))
                                }
                            }
                            small { (lang.secret_to_find()) }
                            p.headline { (self.view.seat(side.other()).secret.as_deref().unwrap_or_default()) }
                        }
                    }
                }
                (self.series(lang, sides))
            }
        }
    }

    /// Why a duel that was called off is not played, for its reader.
    pub fn why_called_off(&self, lang: Lang) -> &'static str {
        match self.view.declined_by() {
            Some(side) if self.view.you == Some(side) => lang.you_declined(),
            Some(_) if self.view.you.is_some() => lang.they_declined(),
            _ => lang.called_off(),
        }
    }

    /// `side`'s game, once it is played out, and the same on every device.
    ///
    /// A player's own record holds both sides. Any other holds one side's guesses alone.
    pub fn record(&self, side: Side) -> Option<Record<Baseball>> {
        let verdict = self.verdict(side).filter(|_| !self.view.was_called_off())?;
        let turns = self.turns(side);
        let other = self.view.seat(side.other());
        let id = fingerprint(&format!("{}/{}", self.view.id, side as u8));
        let deal = Deal::Secret(Secret::read(other.secret.as_ref()?)?);
        let started = Moment::read(&self.view.created)?;
        let mut record = Record::<Baseball>::new(id.into(), started, deal, self.rules.into());
        if !turns
            .iter()
            .all(|turn| record.play(turn.guess) == Ok(turn.clue))
        {
            return None;
        }
        if self.view.you != Some(side) {
            return Some(record);
        }
        let opponent = Opponent::Friend(other.nickname.clone().unwrap_or_default());
        Some(Rival { opponent, verdict }.noted_in(record, &write_turns(self.turns(side.other()))))
    }
}
