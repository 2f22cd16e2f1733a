//! Facts about the secret, as clauses. In Korean each ends on the stem 있 or 없, so that the
//! sentence around it can add any ending.

use std::fmt::Display;

use sutja_baseball_engine::{Fact, Knowledge};

use crate::words::Lang;

impl Lang {
    words! {
        place_names: "첫째 둘째 셋째 넷째 다섯째", "first second third fourth fifth";
        last_of_list(others: &str, last: &str): "{others}, {last}", "{others} and {last}";
        last_of_choice(others: &str, last: &str): "{others}, {last}", "{others} or {last}";
        next_clause(others: &str, last: &str): "{others}고, {last}", "{others}, {last}";
        last_clause(others: &str, last: &str): "{others}고, {last}", "{others}, and {last}";
        one_is_in(digit: &str): "{digit} 답에 있", "{digit} is in";
        several_are_in(digits: &str): "{digits} 답에 있", "{digits} are in";
        one_is_not_in(digit: &str): "{digit} 답에 없", "{digit} is not in";
        several_are_not_in(digits: &str): "{digits} 답에 없", "{digits} are not in";
        is_at(digit: &str, place: &str): "{digit} {place} 자리에 있", "{digit} is {place}";
        is_not_at(digit: &str, places: &str): "{digit} {places} 자리에 없", "{digit} is not {places}";
    }

    /// `place` counts from 0.
    pub fn place_name(self, place: usize) -> &'static str {
        self.place_names().split(' ').nth(place).unwrap_or_default()
    }

    /// Such as `1, 2 and 3`.
    pub(super) fn listed(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        self.joined(&items, |_, a, b| format!("{a}, {b}"), Self::last_of_list)
    }

    /// All the facts in one clause. `mark` gives the digits their particle.
    pub fn facts_clause(self, knowledge: Knowledge, mark: fn(Self, String) -> String) -> String {
        let mut facts: Vec<Fact> = knowledge.facts().collect();
        let mut clauses = Vec::new();
        while let Some(&first) = facts.first() {
            let is_alike = |fact: &Fact| {
                fact.holds == first.holds
                    && fact.place.is_some() == first.place.is_some()
                    && (fact.place.is_none() || fact.digit == first.digit)
            };
            let alike: Vec<Fact> = facts.iter().copied().filter(is_alike).collect();
            facts.retain(|fact| !is_alike(fact));
            let digit = mark(self, first.digit.to_string());
            let digits = mark(self, self.listed(alike.iter().map(|fact| fact.digit)));
            let places = alike.iter().filter_map(|fact| fact.place);
            let places: Vec<_> = places.map(|at| self.place_name(at.into()).into()).collect();
            let places = self.joined(&places, |_, a, b| format!("{a}, {b}"), Self::last_of_choice);
            clauses.push(match (first.place, first.holds, alike.len()) {
                (Some(_), true, _) => self.is_at(&digit, &places),
                (Some(_), false, _) => self.is_not_at(&digit, &places),
                (None, true, 1) => self.one_is_in(&digit),
                (None, true, _) => self.several_are_in(&digits),
                (None, false, 1) => self.one_is_not_in(&digit),
                (None, false, _) => self.several_are_not_in(&digits),
            });
        }
        self.joined(&clauses, Self::next_clause, Self::last_clause)
    }

    fn joined(self, items: &[String], next: Join, last: Join) -> String {
        let mut text = items.first().cloned().unwrap_or_default();
        for (count, item) in (1..).zip(items).skip(1) {
            let join = if count == items.len() { last } else { next };
            text = join(self, &text, item);
        }
        text
    }
}

type Join = fn(Lang, &str, &str) -> String;
