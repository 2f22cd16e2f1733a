use sutja_baseball_engine::{Fact, GuessReview, Reason, Review};
use sutja_kit::Grade;

use crate::words::{Grouped, Hundredths, Lang};

impl Lang {
    words! {
        skill: "실력", "Skill";
        luck_means: "운은 50이 보통이고, 높을수록 좋았다는 뜻이에요.", "Luck is a percentile: 50 is usual, and more is luckier.";
        play_and_luck(play: &str, luck: &str): "{play}, {luck}.", "{play}, and {luck}.";
        all_were_best: "모든 수가 최선이었고", "Every guess was the best";
        none_was_weak: "아쉬운 수 없이 잘 풀었고", "No guess was weak";
        cost_the_most(ordinal: &str): "{ordinal} 수에서 가장 손해를 봤고", "The {ordinal} guess cost the most";
        gave_up_sure_win(ordinal: &str): "{ordinal} 수에서 확실한 승리를 놓쳤고", "The {ordinal} guess gave up a sure win";
        gave_up_chance(ordinal: &str): "{ordinal} 수에서 이길 확률이 떨어졌고", "The {ordinal} guess lowered the chance of winning";
        luck_in_top(percent: u8): "운은 상위 {percent}%로 좋았어요", "the luck was good: in the top {percent}% of games";
        luck_in_bottom(percent: u8): "운은 하위 {percent}%로 나빴어요", "the luck was bad: in the bottom {percent}% of games";
        luck_was_usual: "운은 보통이었어요", "the luck was about average";
        review_details: "자세히", "Details";
        loss_ignores_limits:
            "실력 점수는 얼마나 빨리 맞히는지만 따져요. 각 수의 평가는 이길 확률을 먼저 봐요.",
            "Skill measures only how quickly you solve. Each guess is graded first by its chance of winning.";
        chances_not_exact:
            "≥ 표시가 있는 확률은 경우가 많아 다 따지지 못한 최솟값이에요.",
            "A chance marked ≥ had too many cases to be exact, and may be higher.";
        given_clues: "주어진 단서", "Given clues";
        secret_was_new: "답은 이 단서에 맞게 새로 뽑은 것이에요.", "The secret was drawn anew to fit them.";
        retry_draws_anew:
            "다시 던질 때는 앞선 단서에 맞는 답을 새로 뽑아요.", "A retry keeps the earlier clues, and draws a new secret that fits them.";
        known_before: "던지기 전에 알 수 있던 것", "Known before this guess";
        overlooked_step: "놓친 단서", "Overlooked";
        could_have_known(fact: &str): "{fact}다는 걸 알 수 있었어요.", "The clues had shown that {fact}.";
        guesses_used(count: usize): "시도 {count}번", "Guesses {count}";
        still_expected(amount: Hundredths): "앞으로 예상 {amount}번", "still expected {amount}";
        adds_up(used: &str, optimal: Hundredths, loss: Hundredths, luck: &str):
            "{used} = 최선의 평균 {optimal} + 손해 {loss} {luck}",
            "{used} = best play {optimal} + lost {loss} {luck}";
        less_good_luck(amount: Hundredths): "− 행운 {amount}", "− good luck {amount}";
        plus_bad_luck(amount: Hundredths): "+ 불운 {amount}", "+ bad luck {amount}";
        partly_estimated: "≈ 표시가 있는 값은 추정치예요.", "Figures marked ≈ are estimates.";
        secrets_narrowed(before: Grouped, after: Grouped): "후보 {before} → {after}", "Left {before} → {after}";
        guesses_lost(amount: &str): "손해 {amount}", "Lost {amount}";
        luck_of_clue(amount: &str): "운 {amount}", "Luck {amount}";
        retry: "다시 던져 보기", "Retry";
        retry_guess(ordinal: &str): "{ordinal} 수 다시 던져 보기", "Retry the {ordinal} guess";
        whose_guesses: "누구의 수", "Whose guesses";

        only_secret: "남은 답이 이것 하나였어요.", "It was the only secret left.";
        last_try: "마지막 기회에 답일 수 있는 수를 던졌어요.", "The last try went to a possible secret, as it should.";
        last_try_wasted(clue: &str):
            "마지막 기회였는데, {clue} 결과를 보면 답일 수 없는 수였어요.",
            "It was the last try, and the {clue} clue had already ruled this guess out.";
        missed_only_secret(clue: &str):
            "답이 하나만 남아 있었어요. 이 수는 {clue} 결과와 맞지 않아요.",
            "Only one secret was left, and this guess does not fit the {clue} clue.";
        first_guess: "첫 수는 무엇을 던져도 똑같아요.", "All first guesses are equally good.";
        nothing_new: "결과가 이미 정해져 있어서 새로 알게 된 게 없어요.", "Its result was already known, so it told you nothing.";
        risked_third_out: "세 번째 아웃이 될 수도 있었어요.", "It could have been your third out.";
        avoided_third_out: "아웃이 나오지 않는 수 중에서 최선이에요.", "The best of the guesses that could not be a third out.";
        none_better: "이보다 좋은 수는 없어요.", "No guess was better.";
        none_found_better:
            "경우가 많아 다 따지지는 못했지만, 더 좋은 수는 찾지 못했어요.",
            "The coach found no better guess, though there were too many cases to try all.";
        played_to_win: "이길 확률이 가장 높은 수예요.", "No guess had a better chance of winning.";
        lower_chance(wins: Grouped, secrets: Grouped, best: &str):
            "이 수로는 후보 {secrets}개 중 {wins}개를 기회 안에 맞힐 수 있어요. 최선의 수로는 {best}개예요.",
            "After it, {wins} of the {secrets} secrets can be found in time; after the best guess, {best}.";
        no_fewer_than(count: Grouped): "적어도 {count}", "at least {count}";
        could_not_be_secret(clue: &str):
            "{clue} 결과와 맞지 않아서 답일 수 없는 수였어요.",
            "It does not fit the {clue} clue, so it could not win.";
        larger_group(largest: Grouped, best: Grouped):
            "운이 나쁘면 후보가 {largest}개 남아요. 최선의 수는 많아야 {best}개예요.",
            "At worst it leaves {largest} secrets, where the best guess leaves {best}.";
        fewer_clues(clues: u32, best: u32):
            "후보를 {clues}갈래로 나눠요. 최선의 수는 {best}갈래로 나눠요.",
            "It splits the secrets {clues} ways, where the best guess splits them {best}.";
        harder_groups: "남는 후보끼리 구별하기가 더 어려워요.", "The secrets that it leaves are harder to tell apart.";
        was_better(guess: &str): "{guess} 더 좋았어요.", "{guess} was better.";
    }

    /// How the game was played, and how lucky it was. `None` before the first guess.
    pub fn story_of_guesses(self, review: &Review) -> Option<String> {
        let luck = match review.luck_percentile? {
            percentile @ ..35 => self.luck_in_bottom(percentile),
            percentile @ 66.. => self.luck_in_top(100 - percentile),
            _ => self.luck_was_usual().into(),
        };
        let worst = (review.guesses.iter()).find(|guess| Some(guess.row) == review.retry);
        let play = worst.map_or(self.all_were_best().into(), |worst| {
            let ordinal = self.ordinal(worst.row + 1);
            match worst.lowered_chance() {
                false if worst.grade == Grade::Good => self.none_was_weak().into(),
                false => self.cost_the_most(&ordinal),
                true if worst.best_chance.is_sure() => self.gave_up_sure_win(&ordinal),
                true => self.gave_up_chance(&ordinal),
            }
        });
        Some(self.play_and_luck(&play, &luck))
    }

    /// What the figures of this review would be misread without.
    pub fn caveats(self, review: &Review) -> impl Iterator<Item = &'static str> {
        let any = |is: fn(&GuessReview) -> bool| review.guesses.iter().any(is);
        let defies_skill =
            any(|guess| guess.lowered_chance() || guess.grade == Grade::Best && guess.loss > 0.0);
        let has_floors =
            any(|guess| !guess.chance.exact || guess.lowered_chance() && !guess.best_chance.exact);
        let caveats = [
            defies_skill.then(|| self.loss_ignores_limits()),
            has_floors.then(|| self.chances_not_exact()),
            (!review.exact).then(|| self.partly_estimated()),
        ];
        caveats.into_iter().flatten()
    }

    /// The luck of a whole game, rounded so that the sum shown is true to its last digit.
    fn luck_of_game(review: &Review) -> Hundredths {
        let [optimal, loss, to_go] = [review.optimal, review.loss, review.still_expected]
            .map(|part| Hundredths::from(part).0);
        Hundredths(optimal + loss - to_go - 100 * review.guesses.len() as i32)
    }

    pub fn sum_of_game(self, review: &Review) -> String {
        let mut used = self.guesses_used(review.guesses.len());
        if review.still_expected > 0.0 {
            used = format!(
                "{used} + {}",
                self.still_expected(review.still_expected.into())
            );
        }
        let luck = match Self::luck_of_game(review) {
            Hundredths(luck @ ..0) => self.plus_bad_luck(Hundredths(-luck)),
            luck => self.less_good_luck(luck),
        };
        self.adds_up(&used, review.optimal.into(), review.loss.into(), &luck)
    }

    /// The secrets left and, unless a win stayed sure, the chance of one.
    pub fn guess_outlook(self, guess: &GuessReview) -> Vec<String> {
        let [before, after] = [guess.secrets_before, guess.secrets_after].map(u64::from);
        let mut parts = vec![self.secrets_narrowed(Grouped(before), Grouped(after))];
        let [own, best] = [guess.chance, guess.best_chance].map(|chance| {
            let floor = if chance.exact { "" } else { "≥" };
            format!("{floor}{}", Self::chance_in_percent(chance))
        });
        if guess.lowered_chance() {
            parts.push(self.win_chance(&format!("{best} → {own}")));
        } else if !guess.chance.is_sure() {
            parts.push(self.win_chance(&own));
        }
        parts
    }

    fn overlooked_fact(self, fact: Fact) -> String {
        self.could_have_known(&self.facts_clause(fact.into(), Self::subject))
    }

    /// The guesses lost and the luck.
    pub fn guess_figures(self, guess: &GuessReview) -> [String; 2] {
        let about = if guess.exact { "" } else { "≈" };
        [
            self.guesses_lost(&format!("{about}{}", Hundredths::from(guess.loss))),
            self.luck_of_clue(&format!("{about}{}", Hundredths::from(guess.luck).signed())),
        ]
    }

    /// Why a guess got its grade and, unless it was as good as any, what was better.
    pub fn guess_reason(self, guess: &GuessReview) -> String {
        match guess.grade {
            Grade::Best => self.why_so_graded(guess),
            _ => self.why_so_graded(guess) + " " + &self.was_better(&self.subject(guess.best)),
        }
    }

    pub fn why_so_graded(self, guess: &GuessReview) -> String {
        let clue = |row: usize| self.ordinal(row + 1);
        let reason = match guess.reason {
            Reason::OnlySecret => self.only_secret().into(),
            Reason::LastTry => self.last_try().into(),
            Reason::LastTryCouldNotWin { row } => self.last_try_wasted(&clue(row)),
            Reason::MissedOnlySecret { row } => self.missed_only_secret(&clue(row)),
            Reason::FirstGuess => self.first_guess().into(),
            Reason::NothingNew => self.nothing_new().into(),
            Reason::RiskedThirdOut => self.risked_third_out().into(),
            Reason::Best | Reason::PlayedToWin if !guess.best_chance.exact => {
                self.none_found_better().into()
            }
            Reason::AvoidedThirdOut => self.avoided_third_out().into(),
            Reason::Best => self.none_better().into(),
            Reason::NearlyBest => self.nearly_best().into(),
            Reason::PlayedToWin => self.played_to_win().into(),
            Reason::LowerChance => {
                let counts = [
                    guess.chance.wins,
                    guess.secrets_before,
                    guess.best_chance.wins,
                ];
                let [wins, secrets, best] = counts.map(|count| Grouped(count.into()));
                let best = if guess.best_chance.exact {
                    best.to_string()
                } else {
                    self.no_fewer_than(best)
                };
                self.lower_chance(wins, secrets, &best)
            }
            Reason::CannotBeSecret { row } => self.could_not_be_secret(&clue(row)),
            Reason::LargerGroup {
                largest,
                best_largest,
            } => self.larger_group(Grouped(largest.into()), Grouped(best_largest.into())),
            Reason::FewerClues { clues, best_clues } => self.fewer_clues(clues, best_clues),
            Reason::HarderGroups => self.harder_groups().into(),
        };
        match guess.overlooked {
            Some(missed) => reason + " " + &self.overlooked_fact(missed.fact),
            None => reason,
        }
    }
}
