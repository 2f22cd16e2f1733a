use sutja_baseball::{Guess, Turn};
use sutja_baseball_engine::{Deduction, Ground, Inference, Step};

use super::Clues;
use crate::words::Lang;

impl Lang {
    words! {
        reasoning: "풀이 보기", "See the reasoning";
        step_number(number: usize, count: usize): "풀이 {number}/{count}", "Step {number} of {count}";
        by_last_left: "남은 것 찾기", "What is left";
        by_only_balls: "볼만 나온 수", "Only balls";
        by_only_strikes: "스트라이크만 나온 수", "Only strikes";
        by_all_hits: "맞은 숫자 찾기", "All hits";
        by_strike_left: "스트라이크 찾기", "Strike left";
        by_counting: "개수 세기", "Counting";
        by_comparing: "비교하기", "Comparing";
        by_supposing: "가정하기", "Suppose";

        guess_with_clue(guess: Guess, clue: &str): "{guess}({clue})", "{guess} ({clue})";
        secret_has(length: usize): "답은 숫자 {length}개예요.", "The secret has {length} digits.";
        one_digit_fits(place: &str):
            "앞의 풀이에서 하나씩 지우고 나니 {place} 자리에 올 숫자가 하나만 남았어요.", "The earlier steps leave only one digit that can be {place}.";
        one_place_fits(digit: &str):
            "{digit} 답에 있는데, 앞의 풀이에서 한 자리만 빼고 모두 지워졌어요.", "{digit} is in, and the earlier steps rule out all its places but one.";
        no_place_fits(digit: &str): "앞의 풀이에서 {digit} 들어갈 자리가 모두 지워졌어요.", "The earlier steps rule out every place for {digit}.";
        row_is_out(guess: &str): "{guess} 아웃이에요.", "{guess} is an out.";
        row_has_no_strike(guess: &str): "{guess} 스트라이크 없이 볼만 나왔어요.", "{guess} has no strike, only balls.";
        row_has_no_ball(guess: &str): "{guess} 볼 없이 스트라이크만 나왔어요.", "{guess} has no ball, only strikes.";
        all_must_move(guess: &str):
            "그래서 {guess}에서 제자리인 숫자는 하나도 없어요.", "So no digit of {guess} belongs where it stands.";
        stays_or_is_out(guess: &str):
            "그래서 {guess}의 숫자는 답에 있다면 바로 그 자리에 있어요.",
            "So any digit of {guess} that is in stays in its place.";
        row_holds(row: &str, hits: u8):
            "{row}에는 답의 숫자가 {hits}개 있어요.", "{row} holds {hits} of the secret's digits.";
        row_has_one_strike(guess: &str): "{guess} 스트라이크가 하나예요.", "{guess} has one strike.";
        row_has_strikes(guess: &str, strikes: u8): "{guess} 스트라이크가 {strikes}개예요.", "{guess} has {strikes} strikes.";
        rows_hold(first: &str, hits: u8, second: &str, other_hits: u8):
            "답의 숫자가 {first}에 {hits}개, {second}에 {other_hits}개 있어요.",
            "{first} holds {hits} of the secret's digits, and {second} holds {other_hits}.";
        that_is_all(length: usize): "이것으로 {length}개가 다 찼어요.", "That is all {length} of them.";
        that_leaves(left: usize, length: usize, others: &str):
            "{length}개 중 남은 {left}개는 {others}에서 나와야 해요.",
            "That leaves {left} of the {length} for the other digits: {others}.";
        together_at_most(most: u8): "합쳐도 많아야 {most}개예요.", "Together they hold at most {most}.";
        together_at_least(least: u8): "합치면 적어도 {least}개예요.", "Together they hold at least {least}.";
        both_have(shared: &str): "{shared} 양쪽에 다 있어요.", "Both have {shared}.";
        counts_twice(shared: &str): "{shared} 두 번 센 셈이에요.", "That counts {shared} twice.";
        may_count_twice(shared: &str): "두 번 셌을 수 있는 숫자는 {shared}뿐이에요.", "Only {shared} can have been counted twice.";
        none_counts_twice: "두 번 센 숫자는 없어요.", "No digit was counted twice.";
        other_digits(others: &str): "두 수에 없는 숫자는 {others}뿐이에요.", "Any others must come from {others}.";
        only_change(first: Guess, old: &str, second: Guess, new: &str):
            "{first}의 {old} 대신 {second}에는 {new} 들어간 것만 달라요.", "{second} has {new} in place of the {old} of {first}.";
        strikes_differ(first: &str, second: &str, places: &str):
            "{first}, {second}의 스트라이크를 비교해 봐요. 두 수는 {places} 자리만 달라요.",
            "Compare the strikes of {first} and {second}: only their {places} digits differ.";
        swap_gains_nothing(from: &str, to: &str):
            "{from}의 두 숫자 자리만 바꾼 {to}에서 스트라이크가 늘지 않았어요.",
            "Swapping two digits of {from} made {to}, and gained no strike.";
        we_know(facts: &str): "{facts}다는 건 이미 알아요.", "We know that {facts}.";
        so_far(facts: &str): "지금까지 보면 {facts}어요.", "So far, {facts}.";
        therefore(facts: &str): "그래서 {facts}어요.", "So {facts}.";

        suppose(fact: &str): "{fact}다고 해 봐요.", "Suppose that {fact}.";
        then_rows_show(rows: &str, facts: &str): "그러면 {rows} 때문에 {facts}어야 해요.", "Then, to fit {rows}, {facts}.";
        then_is_full(length: usize, facts: &str): "{length}개가 다 찼으니 {facts}어야 해요.", "That makes {length} digits, so {facts}.";
        then_all_are_needed(length: usize, facts: &str):
            "남은 숫자가 {length}개뿐이니 {facts}어야 해요.", "Only {length} digits are left, so {facts}.";
        then_one_digit(facts: &str): "그 자리에 올 다른 숫자가 없으니 {facts}어야 해요.", "With no other digit left for that place, {facts}.";
        then_one_place(facts: &str): "남은 자리가 하나뿐이니 {facts}어야 해요.", "With one place left for it, {facts}.";
        then_no_place(facts: &str): "들어갈 자리가 없으니 {facts}어야 해요.", "With no place left for it, {facts}.";
        but_then(conflict: &str): "그런데 이러면 {conflict}.", "But then {conflict}.";
        too_many_digits: "답의 숫자가 너무 많아져요", "the secret would have too many digits";
        too_few_digits: "답에 쓸 숫자가 모자라요", "too few digits would be left for the secret";
        place_is_crowded(place: &str): "{place} 자리에 숫자가 둘 와요", "two digits would be {place}";
        place_is_empty(place: &str): "{place} 자리에 올 숫자가 없어요", "no digit could be {place}";
        digit_is_doubled(digit: &str): "{digit} 두 자리에 들어가요", "{digit} would be in two places";
        digit_is_homeless(digit: &str): "{digit} 들어갈 자리가 없어요", "no place would be left for {digit}";
        too_many_hits(row: &str): "{row}에 답의 숫자가 너무 많아져요", "{row} would hold too many of the secret's digits";
        too_few_hits(row: &str): "{row}에 답의 숫자가 모자라요", "{row} would hold too few of the secret's digits";
        too_many_strikes(row: &str): "{row}의 스트라이크가 너무 많아져요", "{row} would have too many strikes";
        too_few_strikes(row: &str): "{row}의 스트라이크가 모자라요", "{row} would have too few strikes";
        too_many_others(row: &str): "{row}에 없는 숫자가 답에 너무 많아져요", "too many digits from outside {row} would be in";
        too_few_others(row: &str): "{row}에 없는 숫자가 답에 모자라요", "too few digits from outside {row} could be in";
        results_impossible(facts: &str): "{facts}다면 이런 결과는 나올 수 없어요.", "Those results are impossible if {facts}.";
    }

    pub fn deduction(self, deduction: Deduction) -> &'static str {
        match deduction {
            Deduction::LastLeft => self.by_last_left(),
            Deduction::Out => self.out(),
            Deduction::OnlyBalls => self.by_only_balls(),
            Deduction::OnlyStrikes => self.by_only_strikes(),
            Deduction::AllHits => self.by_all_hits(),
            Deduction::StrikeLeft => self.by_strike_left(),
            Deduction::Counting => self.by_counting(),
            Deduction::Comparing => self.by_comparing(),
            Deduction::Suppose => self.by_supposing(),
        }
    }

    pub fn step_sentence(self, step: &Step, clues: Clues) -> String {
        let (argument, conclusion) = self.step_parts(step, clues);
        format!("{argument} {conclusion}")
    }

    /// A step's argument, and its conclusion.
    pub(super) fn step_parts(self, step: &Step, clues: Clues) -> (String, String) {
        let mut conclusion = self.therefore(&self.facts_clause(step.proves(), Self::topic));
        let mut argument = Vec::new();
        match step {
            Step::Direct(inference) => {
                argument.push(self.observation(inference, clues));
                let guess = |row| clues.turn(row).guess.to_string();
                let given = self.facts_clause(inference.given, Self::topic);
                match inference.ground {
                    Ground::OnlyBalls(row) => conclusion = self.all_must_move(&guess(row)),
                    Ground::OnlyStrikes(row) => conclusion = self.stays_or_is_out(&guess(row)),
                    // The observation has said it.
                    Ground::Place(_) | Ground::Digit(_) | Ground::RestOfTwo(..) => {}
                    _ if given.is_empty() => {}
                    _ => argument.push(self.we_know(&given)),
                }
            }
            Step::Suppose {
                supposed,
                chain,
                conflict,
            } => {
                argument.push(self.suppose(&self.facts_clause((*supposed).into(), Self::subject)));
                argument.extend(chain.iter().map(|link| self.link(link, clues)));
                argument.push(self.conflict(conflict, clues));
            }
        }
        (argument.join(" "), conclusion)
    }

    /// One consequence of a supposition.
    fn link(self, link: &Inference, clues: Clues) -> String {
        let facts = self.facts_clause(link.proves, Self::topic);
        let length = clues.pool.length();
        match (link.ground, link.proves.facts().any(|fact| fact.holds)) {
            (Ground::Length, false) => self.then_is_full(length, &facts),
            (Ground::Length, true) => self.then_all_are_needed(length, &facts),
            (Ground::Place(_), _) => self.then_one_digit(&facts),
            (Ground::Digit(_), true) => self.then_one_place(&facts),
            (Ground::Digit(_), false) => self.then_no_place(&facts),
            (ground, _) => self.then_rows_show(&self.rows(ground, clues), &facts),
        }
    }

    /// What the rules or the rows say.
    fn observation(self, inference: &Inference, clues: Clues) -> String {
        let length = clues.pool.length();
        let guess = |row| self.topic(clues.turn(row).guess);
        let row = |row| self.row(clues.turn(row));
        let digits = |row| clues.turn(row).guess.digit_set();
        let hits = |row| clues.turn(row).clue.strikes() + clues.turn(row).clue.balls();
        let both = |a, b| self.rows_hold(&row(a), hits(a), &row(b), hits(b));
        let listed = |set| self.digits_listed(set, clues);
        let rest = |hits: u8, counted: u16| match length.saturating_sub(hits.into()) {
            0 => self.that_is_all(length),
            left => self.that_leaves(left, length, &listed(!counted)),
        };
        match inference.ground {
            Ground::Length => self.secret_has(length),
            Ground::Place(place) => self.one_digit_fits(self.place_name(place.into())),
            Ground::Digit(digit) if inference.proves.facts().any(|fact| fact.holds) => {
                self.one_place_fits(&self.topic(digit))
            }
            Ground::Digit(digit) => self.no_place_fits(&self.subject(digit)),
            Ground::Out(a) => self.row_is_out(&guess(a)),
            Ground::OnlyBalls(a) => self.row_has_no_strike(&guess(a)),
            Ground::OnlyStrikes(a) => self.row_has_no_ball(&guess(a)),
            Ground::Hits(a) => self.row_holds(&row(a), hits(a)),
            Ground::Strikes(a) => match clues.turn(a).clue.strikes() {
                1 => self.row_has_one_strike(&guess(a)),
                strikes => self.row_has_strikes(&guess(a), strikes),
            },
            Ground::Rest(a) => self.row_holds(&row(a), hits(a)) + " " + &rest(hits(a), digits(a)),
            Ground::RestOfTwo(a, b) => {
                let sum = hits(a) + hits(b);
                let [shared, counted] = [digits(a) & digits(b), digits(a) | digits(b)];
                let given = self.facts_clause(inference.given, Self::topic);
                let mut parts = vec![both(a, b)];
                parts.extend((shared != 0).then(|| self.both_have(&self.topic(listed(shared)))));
                parts.extend((!given.is_empty()).then(|| self.so_far(&given)));
                if shared == 0 {
                    parts.push(rest(sum, counted));
                } else {
                    parts.extend(self.overlap(inference, sum, [shared, counted], clues));
                }
                parts.join(" ")
            }
            Ground::HitsCompared(a, b) => {
                let new = self.subject(listed(digits(b) & !digits(a)));
                let [first, second] = [a, b].map(|row| clues.turn(row).guess);
                both(a, b)
                    + " "
                    + &self.only_change(first, &listed(digits(a) & !digits(b)), second, &new)
            }
            Ground::StrikesCompared(a, b) => {
                let [first, second] = [a, b].map(|row| clues.turn(row).guess);
                let places = (0..length).filter(|&at| first.digits()[at] != second.digits()[at]);
                let places = self.listed(places.map(|place| self.place_name(place)));
                self.strikes_differ(&row(a), &row(b), &places)
            }
            Ground::Swap(a, b) => self.swap_gains_nothing(&row(a), &row(b)),
        }
    }

    /// What the `hits` of two rows come to, where some of the digits `counted` are `shared`.
    fn overlap(
        self,
        inference: &Inference,
        hits: u8,
        [shared, counted]: [u16; 2],
        clues: Clues,
    ) -> Vec<String> {
        let length = clues.pool.length();
        let listed = |set| self.digits_listed(set, clues);
        let mut parts = Vec::new();
        // A full count is given the shared digits that are out, and any other those that are in.
        let settled = (inference.given.facts()).fold(0, |set, fact| set | 1 << fact.digit);
        let twice = shared & if inference.is_full { !settled } else { settled };
        let together = hits.saturating_sub(twice.count_ones() as u8);
        parts.extend(match (inference.is_full, twice) {
            (true, 0) => Some(self.none_counts_twice().into()),
            (true, _) => Some(self.may_count_twice(&listed(twice))),
            (false, 0) => None,
            (false, _) => Some(self.counts_twice(&self.topic(listed(twice)))),
        });
        parts.push(if inference.is_full {
            self.together_at_least(together)
        } else {
            self.together_at_most(together)
        });
        let others = listed(!counted);
        if inference.is_full && usize::from(together) == length {
            parts.push(self.that_is_all(length));
        } else {
            parts.push(self.secret_has(length));
            parts.extend((!others.is_empty()).then(|| self.other_digits(&others)));
        }
        parts
    }

    fn digits_listed(self, set: u16, clues: Clues) -> String {
        self.listed(clues.pool.digits().filter(|digit| set >> digit & 1 == 1))
    }

    fn conflict(self, conflict: &Inference, clues: Clues) -> String {
        let rows = self.rows(conflict.ground, clues);
        self.but_then(&match (conflict.ground, conflict.is_full) {
            (Ground::Length, true) => self.too_many_digits().into(),
            (Ground::Length, false) => self.too_few_digits().into(),
            (Ground::Place(at), true) => self.place_is_crowded(self.place_name(at.into())),
            (Ground::Place(at), false) => self.place_is_empty(self.place_name(at.into())),
            (Ground::Digit(digit), true) => self.digit_is_doubled(&self.subject(digit)),
            (Ground::Digit(digit), false) => self.digit_is_homeless(&self.subject(digit)),
            (Ground::Out(_) | Ground::OnlyStrikes(_), _) | (Ground::Hits(_), true) => {
                self.too_many_hits(&rows)
            }
            (Ground::Hits(_), false) => self.too_few_hits(&rows),
            (Ground::OnlyBalls(_), _) | (Ground::Strikes(_), true) => self.too_many_strikes(&rows),
            (Ground::Strikes(_), false) => self.too_few_strikes(&rows),
            (Ground::Rest(_), true) => self.too_many_others(&rows),
            (Ground::Rest(_), false) => self.too_few_others(&rows),
            (Ground::RestOfTwo(..), is_full) => {
                let excess = if is_full {
                    self.too_many_digits()
                } else {
                    self.too_few_digits()
                };
                return self.observation(conflict, clues) + " " + &self.but_then(excess);
            }
            (Ground::HitsCompared(..) | Ground::StrikesCompared(..) | Ground::Swap(..), _) => {
                let given = self.facts_clause(conflict.given, Self::subject);
                return self.observation(conflict, clues) + " " + &self.results_impossible(&given);
            }
        })
    }

    fn rows(self, ground: Ground, clues: Clues) -> String {
        self.listed(ground.rows().map(|row| self.row(clues.turns[row])))
    }

    fn row(self, turn: Turn) -> String {
        self.guess_with_clue(turn.guess, &self.short_clue(turn.clue))
    }
}

impl Clues<'_> {
    fn turn(&self, row: u8) -> Turn {
        self.turns[usize::from(row)]
    }
}
